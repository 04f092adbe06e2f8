"""The three networks and their losses.

`games/shengji-ai/src/net/` runs the same layers, and `train/` beside it explains the examples.
"""

from collections.abc import Callable
from dataclasses import dataclass

import jax
import jax.numpy as jnp
from jax import Array
from jax.nn import relu

Layers = list[Array]

# How much a value's target takes from the outcome, where the rest comes from the next forecast.
LAMBDA = 0.6
# How much the error of each of the value network's outputs counts.
VALUE_WEIGHTS = (1.0, 0.1, 0.5, 0.1)
# Candidates count by a softmax of their worths, at this temperature in points. Each has this share besides.
TEMPERATURE = 3.0
LEAST_SHARE = 0.03


def above(below: Array, layer: Array) -> Array:
    """The sums of a layer that reads another. Its first row is the bias."""
    return layer[0] + relu(below) @ layer[1:]


def read(rows: Array, layer: Array) -> Array:
    """The sums of a layer that reads inputs, of which the first is the bias."""
    return rows[..., : len(layer)] @ layer


def value_loss(layers: Layers, rows: Array, numbers: Array) -> Array:
    """The squared error against TD(λ). A batch is positions in the order of play."""
    plain, trumps, middle, top, out = layers
    suits = jnp.concatenate([relu(read(rows[:, :4], plain)).sum(axis=1), read(rows[:, 4], trumps)], axis=1)
    outputs = above(above(above(suits, middle), top), out)
    side, is_last, won, to_come, took, extra = numbers.T
    margin, error, last, last_extra = outputs.T
    forecasts = jnp.stack([margin * side, last * side, last_extra], axis=1)
    rewards = jnp.stack([won, is_last * (took - 0.5), extra], axis=1)
    following = jnp.roll(forecasts, -1, axis=0) * (1 - is_last[:, None])
    # The batch's last position has none after it.
    surprises = (rewards + following - forecasts).at[-1].multiply(is_last[-1])
    hand = jnp.cumsum(is_last) - is_last
    places = jnp.arange(len(hand))
    decay = jnp.triu(LAMBDA ** jnp.clip(places[None, :] - places[:, None], 0, 40))
    targets = jax.lax.stop_gradient(forecasts + (decay * (hand[:, None] == hand[None, :])) @ surprises)
    missed = jax.lax.stop_gradient(jnp.abs(to_come - forecasts[:, 0]))
    errors = forecasts - targets
    squares = jnp.stack([errors[:, 0], error - missed, errors[:, 1], errors[:, 2]]) ** 2
    return squares.mean(axis=1) @ jnp.array(VALUE_WEIGHTS)


def policy_loss(layers: Layers, rows: Array, numbers: Array) -> Array:
    """The squared error of the differences between a decision's candidates."""
    context, play, top, out = layers
    is_there, base, found = numbers.reshape(len(numbers), -1, 3).transpose(2, 0, 1)
    worths = base + relu(above(read(rows[:, :1], context) + read(rows[:, 1:], play), top)) @ out[1:, 0]
    shares = jax.nn.softmax(jax.lax.stop_gradient(worths) / TEMPERATURE, where=is_there > 0) + LEAST_SHARE * is_there
    shares /= shares.sum(axis=1, keepdims=True)
    errors = worths - found
    errors -= (shares * errors).sum(axis=1, keepdims=True)
    return jnp.mean(jnp.sum(shares * errors**2, axis=1))


def belief_loss(layers: Layers, rows: Array, numbers: Array) -> Array:
    """The bits that it takes to tell the true deal from one with an exchange."""
    first, middle, out = layers
    hidden = read(rows, first)
    odds = above(jnp.concatenate([hidden, above(hidden, middle)], axis=-1), out).reshape(len(rows), -1)
    changed = jnp.take_along_axis(odds, numbers.astype(int), axis=1).reshape(len(rows), -1, 6, 2)
    return jax.nn.softplus((changed[..., 0] - changed[..., 1]).sum(axis=-1)).mean() / jnp.log(2)


@dataclass(frozen=True)
class Network:
    loss: Callable[[Layers, Array, Array], Array]
    # Each layer's inputs and outputs, given the number of inputs in each row of an example.
    shapes: Callable[[list[int]], list[tuple[int, int]]]
    batch: int
    rate: float


NETWORKS = {
    "value": Network(
        value_loss, lambda sizes: [(sizes[0], 128), (sizes[4], 128), (257, 64), (65, 32), (33, 4)], 512, 0.001
    ),
    "policy": Network(policy_loss, lambda sizes: [(sizes[0], 64), (sizes[1], 64), (65, 32), (33, 1)], 512, 0.003),
    "belief": Network(belief_loss, lambda sizes: [(sizes[0], 128), (129, 128), (257, 64)], 128, 0.0015),
}

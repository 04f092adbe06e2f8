"""A Tractor policy that learns from the reward alone. Run this file to train it, and then seat it like any bot."""

import argparse
from collections import deque
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from jax import Array
from numpy.typing import NDArray
from paizhuo_bot import points

from paizhuo_env import ACTIONS, OBSERVATION_VERSION, Batch, State, unpack
from paizhuo_env.bot import PolicyBot

FILE = Path(__file__).with_name(f"policy-v{OBSERVATION_VERSION}.npz")
TABLES = 128
HORIZON = 16  # how many later choices a choice is judged by
WIDTH = 32
LAMBDA = 0.8
TRUMPS = 4
CARDS = 54
POINTS = np.array([points([card]) / 10 for card in ACTIONS[:CARDS]])

Weights = dict[str, Array]
Inputs = tuple[Array, Array]


@jax.jit
def describe(field: dict[str, Any]) -> Inputs:
    """Numbers for each card, and for the table. None names a suit, so what is learned of one holds for all."""
    hand, chosen, unseen, suit, step = (field[name] for name in ("hand", "chosen", "unseen", "suit", "step"))
    suits = jax.nn.one_hot(suit, 5)

    def in_suit(by_suit: Array) -> Array:
        return (suits * by_suit[:, None]).sum(2)

    higher = (suit[:, None] == suit[..., None]) & (step[:, None] > step[..., None])
    above = (higher * unseen[:, None]).sum(2)
    # Trumps rank above the suit that was led, and the other suits below it.
    rank = step + 36 * (suit == TRUMPS) - 18 * (in_suit(field["led"]) == 0)
    beats = (rank > (rank * (field["to_beat"] > 0)).max(1, keepdims=True)) & field["to_beat"].any(1, keepdims=True)
    cards = [hand, chosen, hand > 1, unseen, step / 12, suit == TRUMPS, POINTS, above == 0, above / 8, beats]
    cards += [in_suit((suits * held[..., None]).sum(1)) / 8 for held in (hand, unseen)]
    cards += [in_suit(field["void"][:, seat]) for seat in (1, 2, 3)]
    table = [field["ask"], field["winning"][:, :4], field["leader"][:, :4], field["bankers"][:, :2]]
    table += [field["led"][:, TRUMPS], field["counts"][:, 0] / 25, chosen.sum(1) / 2, field["missing"] / 4]
    table += [field["points"] * (1 - 2 * field["bankers"][:, 0]) / 40, field["trick"].sum(1) @ POINTS]
    table += [field["bankers"][:, 0] * (unseen @ POINTS) / 10, unseen @ POINTS / 10, hand @ POINTS / 5]
    return jnp.stack(jnp.broadcast_arrays(*cards), 2), jnp.column_stack(table)


def new_weights(rng: np.random.Generator, inputs: Inputs) -> Weights:
    sizes = {"card": (inputs[0].shape[-1], WIDTH), "table": (inputs[1].shape[-1], WIDTH), "deep": (WIDTH, WIDTH)}
    sizes |= {"whole": (2 * WIDTH + inputs[1].shape[-1], 2 * WIDTH)}
    outputs = {"score": (WIDTH,), "other": (2 * WIDTH, len(ACTIONS) - CARDS), "value": (2 * WIDTH,)}
    hidden = {name: jnp.array(rng.normal(0, size[0] ** -0.5, size)) for name, size in sizes.items()}
    return hidden | {name: jnp.zeros(size) for name, size in outputs.items()}


@jax.jit
def network(weights: Weights, inputs: Inputs, masks: Array) -> tuple[Array, Array]:
    """Each action's log probability, and the expected reward. The same weights score every card."""
    cards, table = inputs
    hidden = jax.nn.relu(cards @ weights["card"] + (table @ weights["table"])[:, None])
    hidden = jax.nn.relu(hidden @ weights["deep"])
    hand, chosen = jnp.einsum("tck,tcw->ktw", cards[..., :2], hidden)
    whole = jax.nn.relu(jnp.hstack([hand / 10, chosen / 2, table]) @ weights["whole"])
    # The factor lets the policy move faster than the layers that it shares with the value.
    scores = jnp.hstack([8 * hidden @ weights["score"], whole @ weights["other"]])
    return jax.nn.log_softmax(jnp.where(masks, scores, -1e9)), whole @ weights["value"]


def loss(weights: Weights, inputs: Inputs, masks: Array, actions: Array, returns: Array) -> Array:
    """Fits the value to the returns, and favours the actions that did better than it expected."""
    logs, values = network(weights, inputs, masks)
    taken = jnp.take_along_axis(logs, actions[:, None], 1)[:, 0]
    entropy = -(jnp.exp(logs) * logs).sum(1)
    advantages = returns - jax.lax.stop_gradient(values)
    return jnp.mean(0.5 * (values - returns) ** 2 - advantages * taken - 0.003 * entropy)


def train(steps: int, seed: int) -> Weights:
    """Advantage actor-critic. Partners share their reward, so a table's choices count as those of one player."""
    rng = np.random.default_rng(seed)
    batch = Batch(TABLES, "tractor", players=[None, "random", None, "random"], seed=seed)
    step = batch.observe()
    weights = new_weights(rng, describe(unpack(step.observations)))
    optimizer = optax.chain(optax.clip_by_global_norm(1), optax.adam(optax.linear_schedule(0.002, 0, steps)))
    moments = optimizer.init(weights)

    @jax.jit
    def improve(weights: Weights, moments: Any, *choices: Any) -> Any:
        changes, moments = optimizer.update(jax.grad(loss)(weights, *choices), moments)
        return optax.apply_updates(weights, changes), moments

    won: list[float] = []
    recent: deque[Any] = deque(maxlen=HORIZON)
    for number in range(1, steps + 1):
        inputs, masks = describe(unpack(step.observations)), step.masks
        logs, values = map(np.asarray, network(weights, inputs, masks))
        if len(recent) == HORIZON:
            # The oldest choices are learned from now, by their λ-return.
            returns = later = values
            for _, earlier, rewards, dones in reversed(recent):
                returns = np.where(dones, rewards, LAMBDA * returns + (1 - LAMBDA) * later)
                later = earlier
            weights, moments = improve(weights, moments, *recent[0][0], returns)
        actions = (logs + rng.gumbel(size=logs.shape)).argmax(1)
        step = batch.step(actions)
        recent.append(((inputs, masks, actions), values, step.rewards[:, 0], step.dones))
        won.extend(step.rewards[step.dones, 0])
        if number % 1000 == 0:
            print(f"step {number}: {len(won)} hands, lately {np.mean(won[-2000:]):+.2f} levels a hand", flush=True)
    return weights


class Policy(PolicyBot):
    def __init__(self) -> None:
        if not FILE.exists():
            raise SystemExit(f"there are no weights in {FILE} yet: to train them, run `python {__file__}`")
        self.weights = jax.device_put(dict(np.load(FILE)))
        # JAX compiles at the first call, which is better spent off the clock.
        state = State(seed=0)
        self.act(state.observe(), state.mask())

    def act(self, observation: NDArray[np.int16], mask: NDArray[np.int8]) -> int:
        logs, _ = network(self.weights, describe(unpack(observation[None])), mask[None])
        return int(np.argmax(np.asarray(logs)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help=f"each is a choice at each of {TABLES} tables")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    np.savez(FILE, allow_pickle=False, **train(options.steps, options.seed))
    print(f"saved {FILE}")

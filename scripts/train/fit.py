"""Fitting one network to examples, and the files of `games/shengji-ai/src/net/weights.rs`."""

from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]

from examples import Examples, Floats
from networks import Layers, Network

MAGIC = b"paizhuo"
SCALE = 4096
# The share of the examples that is kept out of the fit, to measure it.
HELD_OUT = 0.02


def load(file: Path, version: int, shapes: list[tuple[int, int]], rng: np.random.Generator) -> Layers:
    """The weights in `file`, or small random ones if it has none."""
    header = MAGIC + bytes([version])
    stored = file.read_bytes()
    if not stored.startswith(header):
        raise SystemExit(f"{file} isn't a file of weights of version {version}")
    ends = np.cumsum([rows * columns for rows, columns in shapes])
    weights = np.frombuffer(stored[len(header) :], "<i2") / SCALE
    if len(weights) not in (0, ends[-1]):
        raise SystemExit(f"{file} has {len(weights)} weights, and the network has {ends[-1]}")
    layers = np.split(weights if len(weights) else rng.uniform(-0.08, 0.08, ends[-1]), ends[:-1])
    return [jnp.array(layer.reshape(shape), jnp.float32) for layer, shape in zip(layers, shapes, strict=True)]


def save(file: Path, version: int, layers: Layers) -> None:
    weights = np.concatenate([np.ravel(layer) for layer in layers]) * SCALE
    file.write_bytes(MAGIC + bytes([version]) + weights.round().clip(-32768, 32767).astype("<i2").tobytes())


def fit(network: Network, examples: Examples, file: Path, passes: float, seed: int) -> None:
    """Goes on from the weights in `file`, and rewrites it."""
    rng = np.random.default_rng(seed)
    layers = load(file, examples.version, network.shapes(examples.sizes), rng)
    size = min(network.batch, examples.count // 3)
    learned = examples.count - max(size, int(HELD_OUT * examples.count))
    steps = max(10, int(passes * learned / size))
    rise = optax.linear_schedule(0, network.rate, steps // 30 + 1)
    rate = optax.join_schedules([rise, optax.linear_schedule(network.rate, 0, steps)], [steps // 30 + 1])
    optimizer = optax.adamw(rate, weight_decay=0.01)
    loss = jax.jit(network.loss)

    @jax.jit
    def step(layers: Layers, state: optax.OptState, rows: Floats, numbers: Floats) -> tuple[Layers, optax.OptState]:
        updates, state = optimizer.update(jax.grad(network.loss)(layers, rows, numbers), state, layers)
        return optax.apply_updates(layers, updates), state

    def held_out_loss() -> float:
        firsts = range(learned, examples.count - size + 1, size)
        return float(np.mean([loss(layers, *examples.batch(first, size)) for first in firsts]))

    before = held_out_loss()
    state = optimizer.init(layers)
    for first in rng.integers(learned - size + 1, size=steps):
        layers, state = step(layers, state, *examples.batch(first, size))
    print(
        f"{file.name}: on {examples.count} examples, the held-out loss went from {before:.4f} to {held_out_loss():.4f}"
    )
    save(file, examples.version, layers)

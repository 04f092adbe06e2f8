"""Measures paizhuo-env beside RLCard: python3 scripts/bench/environment.py. It needs both packages."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator

import numpy as np
import rlcard  # type: ignore[import-untyped,import-not-found,unused-ignore]
from numpy.typing import NDArray
from paizhuo_env import Batch, State, env

ROUNDS = 5

Work = Iterator[dict[str, int]]
"""Each item does a little work, and counts it."""

rng = np.random.default_rng(1)


def any_legal(masks: NDArray[np.int8]) -> NDArray[np.intp]:
    actions: NDArray[np.intp] = ((1 + rng.random(masks.shape, np.float32)) * masks).argmax(axis=-1)
    return actions


def batched(tables: int, players: list[str | None] | None = None) -> Work:
    batch = Batch(tables, "tractor", players=players, seed=1)
    step = batch.observe()
    # The tables begin together. They are counted once they have drifted apart, so that hands end at a steady rate.
    for _ in range(1000):
        step = batch.step(any_legal(step.masks))
    while True:
        step = batch.step(any_legal(step.masks))
        yield {"hands": int(step.dones.sum()), "steps": tables}


def pettingzoo() -> Work:
    table = env("tractor")
    table.reset(seed=1)
    while True:
        steps = 0
        for _ in table.agent_iter():
            observation, _, over, _, _ = table.last()
            assert observation is not None
            table.step(None if over else int(any_legal(observation["action_mask"])))
            steps += not over
        table.reset()
        yield {"hands": 1, "steps": steps}


def dou_dizhu() -> Work:
    """RLCard's step encodes the next observation and lists the legal moves, as ours does."""
    table = rlcard.make("doudizhu", {"seed": 1})
    while True:
        state, _ = table.reset()
        steps = 0
        while not table.is_over():
            legal = list(state["legal_actions"])
            state, _ = table.step(legal[rng.integers(len(legal))])
            steps += 1
        yield {"hands": 1, "steps": steps}


def moments() -> list[State]:
    """Every choice of ten random hands."""
    states = []
    for seed in range(10):
        state = State("tractor", seed=seed)
        while not state.done:
            states.append(state.copy())
            state.step(int(any_legal(state.mask())))
    return states


def copies(states: list[State]) -> Work:
    while True:
        yield {"calls": len([state.copy() for state in states])}


def samples(states: list[State]) -> Work:
    while True:
        yield {"calls": len([state.sample(seed=int(rng.integers(2**32))) for state in states])}


def count(work: Work, seconds: float) -> Counter[str]:
    """What is done in about `seconds` of CPU time, and under `ns` just how long it took."""
    done: Counter[str] = Counter()
    began = time.process_time_ns()
    while done["ns"] < seconds * 1e9:
        done.update(next(work))
        done["ns"] = time.process_time_ns() - began
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="the CPU time for each measure")
    seconds = parser.parse_args().seconds / ROUNDS
    states = moments()
    works = {
        "Batch of 64": batched(64),
        "Batch of 1,024": batched(1024),
        "Batch of 64, with normal in two seats": batched(64, [None, "normal", None, "normal"]),
        "PettingZoo": pettingzoo(),
        f"RLCard {rlcard.__version__}, Dou Dizhu": dou_dizhu(),
        "State.copy": copies(states),
        "State.sample": samples(states),
    }
    # The measures take turns, because a shared machine's speed drifts. The first round only warms up.
    rounds = [{name: count(work, seconds) for name, work in works.items()} for _ in range(1 + ROUNDS)][1:]
    for name in works:
        total = sum((counts[name] for counts in rounds), Counter[str]())
        spent = total.pop("ns") / 1e9
        print(f"{name}:", ", ".join(f"{number / spent:,.0f} {unit} a second" for unit, number in total.items()))


main()

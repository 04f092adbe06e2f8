"""The tables that the tests play at, and random play."""

import random

import numpy as np
import pytest

from paizhuo_env import State

GAMES = ["classic", "forty", "tractor", "friends", "sandaha"]
TABLES = {game: (game, {}) for game in GAMES} | {
    "tractor-8": ("tractor", {"seats": 8}),
    "tractor-retake": ("tractor", {"retake": True, "twos": True, "kitty": "power", "throw_penalty": "per_card"}),
    "friends-7": ("friends", {"seats": 7, "decks": 3, "calls": "any"}),
    "sandaha-3": ("sandaha", {"seats": 3}),
}
at_every_table = pytest.mark.parametrize(("game", "rules"), TABLES.values(), ids=TABLES)


def pick(mask, rng):
    legal = np.flatnonzero(mask)
    # Only `random()` gives the same numbers in every version of Python.
    return int(legal[int(rng.random() * len(legal))])


def moments(game, rules, seed):
    """One state, at each choice of a random hand and at its end."""
    state, rng = State(game, rules, seed=seed), random.Random(seed)
    while not state.done:
        yield state
        state.step(pick(state.mask(), rng))
    yield state


def finished(game, rules, seed):
    *_, state = moments(game, rules, seed)
    return state

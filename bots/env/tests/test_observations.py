"""What an observation holds, and what it never does."""

import hashlib
import json
import math
import os
from pathlib import Path

import numpy as np
import pytest
from playing import TABLES, at_every_table, moments

from paizhuo_env import ACTIONS, FIELDS, OBSERVATION_SIZE, OBSERVATION_VERSION, Batch, unpack


@at_every_table
def test_moving_the_cards_that_a_seat_cannot_see_changes_nothing_that_it_gets(game, rules):
    phases, moved = set(), set()
    for seed in range(3):
        last = None
        for number, state in enumerate(moments(game, rules, seed)):
            phase = state.view(0)["phase"]
            if state.done or (phase == last and number % 13):
                continue
            last = phase
            phases.add(phase)
            for seat in {state.seat, number % state.seats}:
                other = state.sample(seat, seed=number)
                np.testing.assert_array_equal(other.observe(seat), state.observe(seat), f"{seed} {number} {seat}")
                if seat == state.seat:
                    np.testing.assert_array_equal(other.mask(), state.mask())
                neighbour = (seat + 1) % state.seats
                if other.view(neighbour)["hand"] != state.view(neighbour)["hand"]:
                    moved.add(phase)
    assert moved == phases >= {"burying", "playing"}


def test_the_fields_cover_an_observation_once():
    parts = unpack(np.arange(OBSERVATION_SIZE))
    assert np.concatenate([part.ravel() for part in parts.values()]).tolist() == list(range(OBSERVATION_SIZE))
    assert sum(math.prod(shape) for _, shape in FIELDS.values()) == OBSERVATION_SIZE


def test_unpack_gives_views_and_keeps_the_leading_axes():
    observations = Batch(6, seed=1).observe().observations.reshape(2, 3, -1)
    for name, part in unpack(observations).items():
        assert part.shape == (2, 3, *FIELDS[name][1])
        assert np.shares_memory(part, observations)
        np.testing.assert_array_equal(part[1, 2], unpack(observations[1, 2])[name])
    for wrong in (observations.T, 3, []):
        with pytest.raises(ValueError, match=f"has {OBSERVATION_SIZE} numbers"):
            unpack(wrong)


def test_a_version_keeps_its_actions_fields_and_numbers():
    def digest(game, rules):
        hashed = hashlib.sha256()
        for seed in range(4):
            for state in moments(game, rules, seed):
                hashed.update(state.observe(0).astype("<i2").tobytes())
                if not state.done:
                    hashed.update(state.observe().astype("<i2").tobytes() + state.mask().tobytes())
        return hashed.hexdigest()

    lines = [f"actions: {json.dumps(ACTIONS)}"]
    lines += [f"field {name}: {json.dumps(place)}" for name, place in FIELDS.items()]
    lines += [f"digest {name}: {digest(*table)}" for name, table in TABLES.items()]
    file = Path(__file__).with_name("golden") / f"version-{OBSERVATION_VERSION}.txt"
    if os.environ.get("PAIZHUO_BLESS") and not file.exists():
        file.write_text("\n".join(lines) + "\n")
    assert lines == file.read_text().splitlines(), "trained policies would misread this: raise the version, and bless"

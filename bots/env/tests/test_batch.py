"""Many tables in one call."""

import random
import sys
import threading

import numpy as np
import pytest
from playing import at_every_table, pick

from paizhuo_env import ACTIONS, OBSERVATION_SIZE, Batch, _native


def steps(batch, hands):
    """Each random step until so many hands have ended."""
    rng, step = random.Random(0), batch.observe()
    while hands > 0:
        step = batch.step([pick(mask, rng) for mask in step.masks])
        hands -= step.dones.sum()
        yield step


@at_every_table
def test_each_table_plays_as_a_single_state_does(game, rules):
    batch, rng, hands = Batch(3, game, rules, seed=1), random.Random(1), 0
    step, states = batch.observe(), [batch.state(table) for table in range(3)]
    while hands < 4:
        for table, state in enumerate(states):
            assert step.seats[table] == state.seat
            assert np.array_equal(step.observations[table], state.observe())
            assert np.array_equal(step.masks[table], state.mask())
        actions = [pick(mask, rng) for mask in step.masks]
        step = batch.step(actions)
        for table, state in enumerate(states):
            state.step(actions[table])
            assert (step.dones[table], step.rewards[table].tolist()) == (state.done, state.rewards)
            if state.done:
                states[table] = batch.state(table)
                hands += 1


def test_observe_and_step_give_the_same_shapes_and_types():
    batch = Batch(3, "friends", seed=1)
    for step in (batch.observe(), next(steps(batch, 1))):
        assert [(array.shape, array.dtype.name) for array in step] == [
            ((3, OBSERVATION_SIZE), "int16"),
            ((3, len(ACTIONS)), "int8"),
            ((3,), "int64"),
            ((3, 5), "float32"),
            ((3,), "bool"),
        ]


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("tractor", [None, "random", None, "normal"]),
        ("friends", ["easy", "normal", "random", "normal", None]),
        ("sandaha", ["normal", None, None, "random"]),
        ("classic", ["hard", "easy", None, "random"]),
    ],
)
def test_built_in_players_take_any_seats(game, players):
    asked = {seat for step in steps(Batch(2, game, players=players, seed=1), 2) for seat in step.seats}
    assert asked == {seat for seat, player in enumerate(players) if player is None}


def test_a_seed_repeats_and_the_tables_differ():
    def run(seed):
        return np.stack([step.observations for step in steps(Batch(2, "classic", seed=seed), 4)])

    assert np.array_equal(run(1), run(1))
    assert not np.array_equal(run(1), run(2))
    assert not np.array_equal(run(1)[:, 0], run(1)[:, 1])


def test_any_array_of_integers_will_do():
    actions = Batch(3, seed=1).observe().masks.argmax(1)
    expected = Batch(3, seed=1).step(actions)
    for form in (actions.tolist(), tuple(actions), actions.astype("i4"), actions.astype("u1"), actions.repeat(2)[::2]):
        np.testing.assert_equal(Batch(3, seed=1).step(form), expected)


@pytest.mark.parametrize("method", ["step", "observe"])
def test_another_thread_runs_during_a_call(method):
    """No thread is made to give way here, so the other one runs only if the call lets go of the GIL."""
    batch, gate, ran = _native.Batch(64, seed=1), threading.Lock(), []
    gate.acquire()
    thread = threading.Thread(target=lambda: ran.append(gate.acquire()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(3600)
    try:
        thread.start()
        gate.release()
        for _ in range(100_000):
            actions = [batch.state(table).mask().tolist().index(1) for table in range(64)]
            assert not ran
            batch.step(actions) if method == "step" else batch.observe()
            if ran:
                break
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()

"""Samples, as a search uses them."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from playing import moments

from paizhuo_env import ACTIONS, State, _native, unpack


def test_threads_search_from_one_state():
    state = State("sandaha", seed=1)

    def search(seed):
        return state.observe().tolist(), state.sample(seed=seed).view(1)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, range(100))) == list(map(search, range(100)))


def test_another_seats_sample_forgets_the_move_so_far():
    state = next(state for state in moments("tractor", {}, 1) if unpack(state.observe())["missing"] == 5)
    guess = state.sample((state.seat + 1) % state.seats, seed=1)
    assert (guess.seat, unpack(guess.observe())["missing"]) == (state.seat, 8)


def test_done_makes_the_move_where_a_sample_leaves_no_choice():
    state = State(seed=1)
    guesses = (state.sample((state.seat + 1) % state.seats, seed) for seed in range(100))
    guess = next(guess for guess in guesses if guess.mask().sum() == 1)
    assert (guess.seat, np.flatnonzero(guess.mask()).tolist()) == (state.seat, [ACTIONS.index("done")])
    guess.step(ACTIONS.index("done"))
    assert guess.mask().sum() > 1


def test_a_built_in_player_declares_out_of_turn_in_a_timed_deal():
    state = State(seed=1)
    seat, card = state.seat, ACTIONS[state.mask().argmax()]
    while state.seat == seat:
        state.step(ACTIONS.index("done"))
    prompt = {"turn": 0, "ask": "declare", "options": [[], [card]], "complete": True, "default": []}
    question = _native.Question("tractor", state.rules, state.view(seat), state.events(seat), prompt)
    answers = set()
    for seed in range(20):
        guess = question.sample(seed)
        guess.step_as("random")
        answers |= {(event["type"], event.get("seat")) for event in guess.events(seat)[len(state.events(seat)) :][:1]}
    assert ("declared", seat) in answers

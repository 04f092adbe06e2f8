"""Wrong input gives an ordinary exception. A panic is no `Exception`, so it fails any of these tests."""

import json
import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from harness import arena
from playing import at_every_table, finished, pick

from paizhuo_env import ACTIONS, Batch, State, _native, env

ORDINARY = (ValueError, TypeError, IndexError, OverflowError)


@pytest.mark.parametrize("make", [State, env, lambda **settings: Batch(2, **settings)], ids=["State", "env", "Batch"])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "bridge"}, "bridge"),
        ({"game": 3}, "str"),
        ({"rules": {"deks": 2}}, "deks"),
        ({"rules": {"decks": 99}}, "decks"),
        ({"rules": {"seats": 5}}, "seats"),
        ({"rules": {"throws": "yes"}}, "throws"),
        ({"rules": {"first_banker": 7}}, "first_banker"),
        ({"rules": {"decks": object()}}, "object"),
        ({"rules": {"decks": float("nan")}}, "float"),
        ({"rules": [1]}, "rules"),
        ({"players": [None, "expert", None, None]}, "expert"),
        ({"players": "normal"}, "players: .*expected a sequence"),
        ({"players": [None]}, "4 seats"),
        ({"players": ["easy"] * 4}, "None"),
        ({"players": [None] * 300}, "300"),
        ({"players": [1, 2, 3, 4]}, "str"),
    ],
)
def test_wrong_settings(make, settings, cause):
    with pytest.raises(ORDINARY, match=cause):
        make(**settings)


@pytest.mark.parametrize("action", [-1, len(ACTIONS), 2**70, 1.0, "done", None, [1], ACTIONS.index("bid 75")])
def test_a_wrong_action_changes_nothing(action):
    state = State(seed=1)
    with pytest.raises(ORDINARY):
        state.step(action)
    assert np.array_equal(state.observe(), State(seed=1).observe())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda legal: legal[:2],
        lambda legal: legal[:, None],
        lambda legal: legal[0],
        lambda legal: legal.astype(float),
        lambda legal: legal.astype(str),
        lambda legal: legal.astype(bool),
        lambda legal: [*legal[:2], -1],
        lambda legal: [*legal[:2], 2**70],
        lambda legal: [*legal[:2], None],
        lambda legal: [*legal[:2], ACTIONS.index("surrender")],
        lambda _: [],
        lambda _: None,
    ],
)
def test_wrong_actions_change_no_table(spoil):
    batch = Batch(3, seed=1)
    before = batch.observe()
    with pytest.raises(ORDINARY):
        batch.step(spoil(before.masks.argmax(1)))
    np.testing.assert_equal(batch.observe(), before)


def test_an_illegal_action_names_its_table():
    batch = Batch(3, seed=1)
    with pytest.raises(ValueError, match="table 2.*surrender"):
        batch.step([*batch.observe().masks.argmax(1)[:2], ACTIONS.index("surrender")])


@pytest.mark.parametrize("number", [-1, 4, 256, 2**70, 0.5, "0"])
def test_a_wrong_seat_or_table(number):
    state = State(seed=1)
    for method in (state.observe, state.view, state.events, state.sample, Batch(4).state):
        with pytest.raises(ORDINARY):
            method(number)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Batch(0),
        lambda: Batch(-1),
        lambda: Batch(10**12),
        lambda: State(seed=-1),
        lambda: State(seed=2**64),
        lambda: State().record(),
        lambda: State().step_as("expert"),
        lambda: State().play_out("expert"),
        lambda: finished("classic", {}, 1).step(0),
        lambda: finished("classic", {}, 1).step_as("easy"),
        lambda: finished("classic", {}, 1).observe(),
    ],
)
def test_other_wrong_calls(call):
    with pytest.raises(ORDINARY):
        call()


def mutated(document, rng):
    """A copy in which one part is dropped, doubled, or replaced by a like part or an odd value."""
    document, places = json.loads(json.dumps(document)), []

    def visit(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            places.append((node, key))
            if isinstance(node[key], dict | list):
                visit(node[key])

    visit(document)
    node, key = rng.choice(places)
    match rng.randrange(5):
        case 0:
            del node[key]
        case 1 if isinstance(node, list):
            node[key:key] = [node[key]] * rng.choice([1, 1, 5, 300])
        case 2:
            node[key] = rng.choice([None, -1, 0, 7, 9, 255, 2**31 - 1, "", "JK", [], {}, True])
        case _:
            node[key] = rng.choice([other[at] for other, at in places if type(other[at]) is type(node[key])])
    return document


@at_every_table
def test_damaged_records(game, rules):
    rng, record, refused = random.Random(1), finished(game, rules, 1).record(), 0
    for _ in range(60):
        try:
            _, masks, actions, _, _ = _native.record_examples(mutated(record, rng))
        except ORDINARY:
            refused += 1
        else:
            assert masks[np.arange(len(actions)), actions].all()
    assert refused > 20


SAVES_ITS_QUESTIONS = """
import json, random
from paizhuo_env import bot, _native

def question(*arguments):
    print(json.dumps(arguments))
    return _native.Question(*arguments)

bot.Question = question

class Mine(bot.PolicyBot):
    def act(self, observation, mask):
        return random.choice(mask.nonzero()[0])
"""


@pytest.mark.parametrize(
    ("game", "rules"), [("tractor", "retake=true"), ("friends", "seats=4"), ("sandaha", "seats=3")]
)
def test_damaged_questions(game, rules):
    Path("mine.py").write_text(SAVES_ITS_QUESTIONS)
    arena("mine.py", game, rules=rules)
    by_ask, rng, answered = {}, random.Random(1), 0
    for log in sorted(Path("arena-logs").iterdir()):
        for arguments in (json.loads(line) for line in log.read_text().splitlines() if line.startswith("[")):
            by_ask.setdefault(arguments[-1]["ask"], []).append(arguments)
    for _ in range(200):
        arguments = list(rng.choice(rng.choice(list(by_ask.values()))))
        part = rng.randrange(1, 5)
        arguments[part] = mutated(arguments[part], rng)
        with suppress(*ORDINARY):
            question = _native.Question(*arguments)
            with suppress(*ORDINARY):
                question.sample(1).play_out("random")
            while question.answer is None:
                question.observe()
                question.step(pick(question.mask(), rng))
            answered += 1
    assert 0 < answered < 200

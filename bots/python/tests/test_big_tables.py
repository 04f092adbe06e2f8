"""Finding Friends, and tables of other than four seats or of more than two decks."""

import json
import sys
from pathlib import Path

import pytest
from harness import EXAMPLES, arena, deck, documented, write_bot

from paizhuo_bot import Result, points

TABLES = [("friends", 5), ("friends", 8), ("tractor", 6), ("sandaha", 3)]


@pytest.fixture
def documented_bot(monkeypatch):
    """The Python program of docs/bots.md, which doesn't use the package."""
    Path("bot.py").write_text(documented("bots.md", "Python"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return "bot.py"


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_documented_bot_plays_every_seat_of_a_room(documented_bot, new_room, run_bot, game, seats):
    host = new_room(game=game, seats=seats)
    bots = [run_bot(documented_bot, host.url, runner=sys.executable) for _ in range(seats)]
    host.start(bots=seats)
    host.finish()
    assert host.view["fouls"] == [0] * seats
    assert len(host.seen("called")) == (game == "friends")
    assert [(bot.process.wait(), bot.output()) for bot in bots] == [(0, "")] * seats


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_documented_bot_plays_in_the_arena(documented_bot, game, seats):
    assert arena(documented_bot, game, rules=f"seats={seats}", runner=sys.executable)["fouls"] == [0, 0]
    assert [log.read_text() for log in Path("arena-logs").iterdir()] == [""]


def test_the_example_plays_friends_without_a_method_for_calling():
    assert arena(EXAMPLES / "mybot.py", "friends", rules="decks=3")["fouls"] == [0, 0]


def test_a_bot_calls_copies_and_is_told_the_calls_the_sides_and_the_result(new_room, run_bot):
    file = write_bot(
        "def call(self, turn): return [Call('大王', 3), 'jk', 'jk']",
        "def play(self, turn):",
        "    view = turn.view",
        "    assert sum(view.captured) == sum(points(play.cards) for trick in turn.tricks for play in trick)",
        "    played = [event for event in turn.history if event['type'] == 'call_played']",
        "    assert {call for call in view.calls if call.by is not None} == {",
        "        Call(event['card'], event['nth'], event['seat']) for event in played}",
        "    side = {7} | {event['seat'] for event in played}",
        "    known = side if view.seat in side else set(range(8)) - side if len(played) == 3 else set()",
        "    assert set(turn.partners) == known - {view.seat} and turn.partner == [*turn.partners, view.seat][0]",
        "    return max(turn.options, key=lambda cards: cards[0] in ('jk', 'JK'))",
        "def on_hand_scored(self, result):",
        "    print('result', [result.seat, int(result.won), result.total, result.bankers], result.history[0]['type'])",
    )
    host = new_room(game="friends", seats=8, calls="any", first_banker=7)
    bots = [run_bot(file, host.url, "--seat", seat) for seat in range(8)]
    host.start(bots=8)
    host.finish()
    calls = [{"card": "JK", "nth": 3}, {"card": "jk", "nth": 1}, {"card": "jk", "nth": 2}]
    assert host.seen("called")[0]["calls"] == calls
    [scored] = host.seen("hand_scored")
    for seat, bot in enumerate(bots):
        won = (seat in scored["bankers"]) == scored["held"]
        assert json.loads(bot.says("result (.*) hand_started")[1]) == [seat, won, scored["total"], scored["bankers"]]
        assert "Traceback" not in bot.output()


def test_a_bad_call_is_no_foul_and_the_default_is_called(new_room, run_bot):
    host = new_room(game="friends")
    bot = run_bot(write_bot("def call(self, turn): return Call(turn.default[0], 3)"), host.url)
    host.start()
    host.finish()
    assert "was refused (bad_call)" in bot.output()
    assert (host.seen("called")[0]["calls"][0]["nth"], host.seen("foul")) == (1, [])


def test_the_arena_waits_for_the_end_of_each_hand_and_a_team_of_three_has_two_partners():
    file = write_bot(
        "def play(self, turn):",
        "    assert turn.partners == [(turn.view.seat + step) % 6 for step in (2, 4)]",
        "    return turn.default",
        "def on_hand_scored(self, result): raise KeyError('scored')",
    )
    result = arena(file, "tractor", rules="seats=6")
    assert ["6 × exception: KeyError: 'scored'" in note for note in result["notes"]] == [True]


@pytest.mark.parametrize(("held", "bankers"), [(True, [1, 3]), (False, [0, 2])])
def test_a_result_has_the_bankers_even_if_the_server_does_not_name_them(held, bankers):
    result = Result.from_json([{"next_banker": 3, "held": held, "total": 0, "levels": [], "kitty": []}], 1)
    assert (result.bankers, result.won) == (bankers, True)


def test_four_decks_are_counted():
    assert points(deck() * 4) == 400

"""Retakes and take-backs."""

import json
from pathlib import Path

from harness import arena, eventually, write_bot
from spy import Spy


def test_a_bot_retakes_and_then_buries():
    file = write_bot(
        "def declare(self, turn): assert turn.view.phase == 'dealing'",
        "def retake(self, turn):",
        "    self.shown = max(turn.options, key=len)",
        "    return self.shown",
        "def bury(self, turn):",
        "    if turn.view.seat != turn.view.banker:",
        "        assert turn.view.raw['declaration'] == {'seat': turn.view.seat, 'cards': self.shown}",
        "        assert turn.view.kitty == turn.history[-1]['cards'] and turn.order.is_trump('S2')",
        "        print('an attacker buries')",
        "    return turn.default",
    )
    assert arena(file, "tractor", pairs=16, rules="retake=true,twos=true")["fouls"] == [0, 0]
    assert "an attacker buries" in "".join(log.read_text() for log in Path("arena-logs").iterdir())


def take_back_the_first_trick(host):
    """The host banks among three AI players, and wins the first trick with its best trump."""
    host.do("sit", seat=0)
    host.do("start")
    while host.until(lambda: host.prompt)["ask"] != "play":
        host.do("default", turn=host.prompt["turn"])
    host.do("play", cards=host.view["hand"][:1])
    assert host.until(lambda: host.seen("trick_won"))[0]["seat"] == 0
    host.do("take_back")
    assert len(host.until(lambda: host.seen("taken_back"))[0]["plays"]) == 4


def test_bots_that_take_over_after_a_take_back_are_told_only_the_plays_that_stand(new_room, run_bot):
    host = new_room(take_backs=True)
    take_back_the_first_trick(host)
    file = write_bot(
        "def play(self, turn):",
        "    assert len(turn.tricks) == 12 - len(turn.view.hand)",
        "    return turn.default",
        "def on_hand_scored(self, result): print('history', __import__('json').dumps(result.history))",
    )
    spy = Spy("legacy")
    bots = []
    for seat, source in [(1, spy.file), (2, file)]:
        bots.append(run_bot(source, host.url))
        [watcher] = host.until(lambda: [one for one in host.room["spectators"] if one["kind"] == "bot"])
        host.do("give", seat=seat, player=watcher["player"])
    host.do("stand")
    [record] = host.finish()

    def tricks(events):
        return [event for event in events if event["type"] in ("played", "trick_won", "taken_back")]

    assert tricks(json.loads(bots[1].says("history (.*)\n")[1])) == tricks(record)
    assert "Traceback" not in bots[1].output()
    expected = spy.expected([record], 1)
    eventually(lambda: spy.calls()[-len(expected) :] == expected, spy.calls)

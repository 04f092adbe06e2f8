"""Existing myPlayer.py bots, including badly behaved ones."""

import shlex
import subprocess
from pathlib import Path

import pytest
from harness import EXAMPLES, TIMEOUT
from spy import Spy

FORMS = [("positional", "class"), ("named", "module"), ("named", "class"), ("positional", "module")]


def test_each_dialect_and_form_gets_every_call_in_order(new_room, run_bot):
    host = new_room(max_hands=2, first_banker=None)
    spies = [Spy(f"bot{seat}", *form) for seat, form in enumerate(FORMS)]
    bots = [run_bot(spy.file, host.url, "--seat", seat) for seat, spy in enumerate(spies)]
    host.start(bots=4)
    hands = host.finish()
    assert len(hands) == 2
    assert not host.seen("foul")
    for seat, spy in enumerate(spies):
        spy.await_calls(spy.expected(hands, seat))
        assert "lost track" not in bots[seat].output()
    assert bots[0].output().count("built as East") == bots[2].output().count("built as West") == 1


def test_a_slow_bot_declares_in_a_paced_deal_and_misses_no_call(new_room, run_bot):
    host = new_room(pace="brisk")
    spy = Spy("bot", extra_line="time.sleep(0.8 * (name == 'add_card_and_is_snatch' and count == 3))")
    run_bot(spy.file, host.url, "--seat", 0)
    for seat, file in enumerate(["named/myPlayer.py", "mybot.py", "positional/myPlayer.py"], 1):
        run_bot(EXAMPLES / file, host.url, "--seat", seat)
    host.start(bots=4)
    spy.await_calls(spy.expected(host.finish(), 0))
    assert host.seen("declared") == [{"type": "declared", "seat": 0, "cards": ["D2"]}]
    assert not host.seen("foul")


def test_declaring_again_or_wrongly_does_no_harm(new_room, run_bot):
    host = new_room()
    spy = Spy("bot", extra_line="answer = arguments[0] if name == 'add_card_and_is_snatch' else answer")
    bot = run_bot(spy.file, host.url)
    host.start()
    spy.await_calls(spy.expected(host.finish(), 0))
    assert [event["cards"] for event in host.seen("declared")] == [["D2"]]
    assert bot.output().count("bad_declaration") == 2


RENEGE = """if playing and counts['player_init'] == 1 and given[1] and inner.suit(answer) == inner.suit(given[1][0]):
        answer = next((card for card in inner.hand if inner.suit(card) != inner.suit(answer)), answer)"""


@pytest.mark.parametrize(
    ("extra_line", "fouls", "message"),
    [
        (RENEGE, ["must_follow_suit"], r"play \w\w was refused \(must_follow_suit\): \w+"),
        ("if playing and count == 2: answer = 'S2'", ["not_in_hand"], r"refused \(not_in_hand\)"),
        ("if playing and count == 2: answer = None", [], "TypeError: expected cards"),
        ("if playing and count == 2: raise SystemExit(3)", [], "SystemExit: 3"),
        ("if name == 'finish_one_round' and count == 2: 1 / 0", [], "ZeroDivisionError"),
    ],
    ids=["renege", "stray card", "no card", "exit", "exception between turns"],
)
def test_a_fault_costs_the_rest_of_the_hand_and_no_more(new_room, run_bot, extra_line, fouls, message):
    host = new_room(max_hands=2)
    spy = Spy("bot", extra_line=extra_line)
    bot = run_bot(spy.file, host.url, "--seat", 1)
    host.start()
    first, second = (spy.expected([hand], 1) for hand in host.finish())
    bot.says(message)
    bot.says("defaults are played for the rest of this hand")
    made = spy.calls().index(["player_init"], 1)
    assert made < len(first)
    spy.await_calls(first[:made] + second)
    assert [event["code"] for event in host.seen("foul")] == fouls


def test_a_forfeit_leaves_the_next_hand_to_the_bot(new_room, run_bot):
    host = new_room(max_hands=2, fouls="forfeit")
    spy = Spy("bot", extra_line="if name == 'add_left_cards' and count == 1: answer = answer[:5]")
    run_bot(spy.file, host.url, "--seat", 0)
    host.start()
    spy.await_calls(spy.expected(host.finish(), 0))
    assert [event.get("forfeited_by") for event in host.seen("hand_scored")] == [0, None]


def test_a_bot_that_loses_track_is_warned_once(new_room, run_bot):
    host = new_room()
    bot = run_bot(Spy("bot", extra_line="inner.show_cards = lambda: ['S2']").file, host.url)
    host.start()
    host.finish()
    assert bot.output().count("lost track of its hand: it shows S2, but holds") == 1


def test_an_exception_replays_with_the_calls_before_it(server, new_room, run_bot):
    host = new_room()
    spy = Spy("bot", "named", extra_line="if playing and count == 3: raise KeyError(inner.hand)")
    bot = run_bot(spy.file, host.url)
    host.start()
    host.finish()
    server.kill()
    calls, command = spy.calls(), shlex.split(bot.says(r"\n +(.* --replay .*)")[1])
    spy.log.unlink()
    replayed = subprocess.run(command, input="", capture_output=True, text=True, timeout=TIMEOUT)
    assert bot.says("KeyError: .*")[0] in replayed.stderr
    assert spy.calls() == calls


def test_the_dialect_can_be_given(new_room, run_bot):
    source = (EXAMPLES / "named/myPlayer.py").read_text()
    Path("myPlayer.py").write_text(source.replace("finish_one_round(plays)", "finish_one_round(plays, a=0, b=0)"))
    host = new_room()
    run_bot("myPlayer.py", host.url).says("give --dialect")
    bot = run_bot("myPlayer.py", host.url, "--dialect", "named")
    host.start()
    host.finish()
    assert bot.output() == "paizhuo-bot: in seat 0 (East)\n"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "sandaha"}, "play only classic, and this room's game is sandaha"),
        ({"rules": {"twos": True}}, "can't be told that twos are trumps"),
    ],
)
def test_a_game_that_the_calls_cannot_describe_is_refused(new_room, run_bot, settings, cause):
    file, host = EXAMPLES / "positional/myPlayer.py", new_room()
    seated = run_bot(file, host.url)
    host.await_bots(1)
    host.do("configure", **settings)
    for bot in (seated, run_bot(file, host.url)):
        assert bot.process.wait(TIMEOUT) == 1
        assert cause in bot.output()
    host.until(lambda: not any(host.room["seats"]))

"""Getting a seat, and keeping it through reconnections and restarts."""

import stat
from pathlib import Path

from harness import EXAMPLES, TIMEOUT
from spy import Spy

BOT = EXAMPLES / "mybot.py"


def start_to_gate(host, run_bot, spy):
    spy.gate.touch()
    bot = run_bot(spy.file, host.url)
    host.start()
    spy.await_gate()
    return bot


def test_a_blocked_bot_reconnects_to_a_killed_server_and_misses_no_call(server, new_room, run_bot):
    host, spy = new_room(), Spy("bot")
    start_to_gate(host, run_bot, spy)
    seats = host.bots()
    server.kill()
    server.start()
    host.connect()
    assert host.await_bots(1) == seats
    # This time its answer is ready while the server is down.
    server.kill()
    spy.gate.unlink()
    server.start()
    host.connect()
    spy.await_calls(spy.expected(host.finish(), 0))
    assert not host.seen("foul")


def test_a_restarted_bot_is_told_its_hand_again(new_room, run_bot):
    host, spy = new_room(), Spy("bot")
    start_to_gate(host, run_bot, spy).kill()
    spy.gate.unlink()
    spy.log.write_text("")
    run_bot(spy.file, host.url.upper().replace("/R/", "/r/").replace("HTTP://", ""))
    spy.await_calls(spy.expected(host.finish(), 0))
    assert not host.seen("foul")
    assert [stat.S_IMODE(file.stat().st_mode) for file in Path("state/seats").iterdir()] == [0o600]


def test_a_restarted_bot_that_would_choose_otherwise_sits_out_the_hand(new_room, run_bot):
    host = new_room(max_hands=2)
    spy = Spy("bot", extra_line="if playing and count == 1 and not (HERE / 'gate').exists(): answer = inner.hand[0]")
    start_to_gate(host, run_bot, spy).kill()
    spy.gate.unlink()
    spy.log.write_text("")
    bot = run_bot(spy.file, host.url)
    first, second = (spy.expected([hand], 0) for hand in host.finish())
    spy.await_calls(first[: first.index(["play_out_cards", 0, []]) + 1] + second)
    bot.says(r"would play \w\w, but its seat's move was \w\w")
    assert not host.seen("foul")


def test_two_copies_get_two_seats_and_return_to_them(new_room, run_bot):
    host = new_room()
    bots = [run_bot(BOT, host.url, "--name", "外婆") for _ in range(2)]
    seats = host.await_bots(2)
    assert [seat and seat["name"] for seat in host.room["seats"]] == ["外婆", "外婆", None, None]
    for bot in bots:
        bot.kill()
    host.await_bots(0)
    for _ in bots:
        run_bot(BOT, host.url, "--name", "外婆")
    assert host.await_bots(2) == seats


def test_a_bot_waits_in_a_full_room_stays_for_the_next_match_and_leaves_when_removed(new_room, run_bot):
    Path("state").write_text("A file is in the way of the state folder.")
    host = new_room()
    for _ in range(4):
        host.do("add_ai")
    bot = run_bot(BOT, host.url)
    bot.says("can't be saved")
    bot.says("every seat is taken; waiting for a seat")
    host.do("remove", player=host.room["seats"][2]["player"])
    for match in (1, 2):
        host.start()
        assert len(host.finish()) == match
    host.do("remove", player=host.bots()[2])
    assert bot.process.wait(TIMEOUT) == 1
    bot.says("the server closed the connection: .*remove")


def test_a_bot_that_is_given_a_seat_in_a_deal_hears_of_the_cards_before(new_room, run_bot):
    host, spy = new_room(), Spy("bot")
    host.do("sit", seat=3)
    host.do("start")
    host.until(lambda: host.view["counts"][3])
    run_bot(spy.file, host.url).says("a match is in play; waiting for a seat")
    [watcher] = host.until(lambda: host.room["spectators"])
    host.do("give", seat=1, player=watcher["player"])
    host.do("stand")
    spy.await_calls(spy.expected(host.finish(), 1))


def test_a_token_that_the_server_does_not_know_is_replaced(new_room, run_bot):
    host = new_room()
    bot = run_bot(BOT, host.url)
    host.await_bots(1)
    bot.kill()
    host.await_bots(0)
    [slot] = Path("state/seats").iterdir()
    slot.write_text("damaged")
    run_bot(BOT, host.url).says("joining as a new guest")
    host.await_bots(1)
    assert slot.read_text() != "damaged"


def test_ctrl_c_ends_a_waiting_bot_even_if_it_wakes_no_thread(new_room, run_bot):
    """`interrupt_main` does what Ctrl-C does on Windows: it sets a flag, and ends no wait."""
    Path("mine.py").write_text(
        f"{BOT.read_text()}\n"
        "import _thread, os, signal, time\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def press():\n"
        "    while not os.path.exists('press'): time.sleep(0.01)\n"
        "    _thread.interrupt_main()\n"
        "_thread.start_new_thread(press, ())\n"
    )
    host = new_room()
    bot = run_bot("mine.py", host.url)
    bot.says("in seat 0")
    host.await_bots(1)
    Path("press").touch()
    assert bot.process.wait(TIMEOUT) == 130
    assert "Traceback" not in bot.output()


def test_mistakes_are_named(server, run_bot):
    Path("empty.py").touch()
    room = f"{server.url}/r/nosuchroom"
    mistakes = {
        "no room's link": (BOT, server.url),
        "no file": ("missing.py", room),
        "has no bot": ("empty.py", room),
        "closed the connection: .*room": (BOT, room),
        "no saved decision": (BOT, "--replay", "empty.py"),
    }
    for message, bot in {message: run_bot(*arguments) for message, arguments in mistakes.items()}.items():
        assert bot.process.wait(TIMEOUT) == 1
        assert "Traceback" not in bot.output()
        bot.says(message)

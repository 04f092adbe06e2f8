"""Subclasses of `Bot`, in rooms and in the arena."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from harness import BINARY, EXAMPLES, TIMEOUT, arena, write_bot


def write_player(*body):
    """The positional example, with some methods overridden."""
    source = (EXAMPLES / "positional/myPlayer.py").read_text()
    Path("myPlayer.py").write_text(f"{source}\nclass Player(Player):\n" + "".join(f"    {line}\n" for line in body))
    return "myPlayer.py"


@pytest.mark.parametrize(("file", "game"), [("mybot.py", "tractor"), ("named/myPlayer.py", "classic")])
def test_the_examples_make_no_foul_in_the_arena_and_save_no_state(file, game):
    assert arena(EXAMPLES / file, game)["fouls"] == [0, 0]
    assert not Path("state").exists()


def test_the_arena_counts_each_exception():
    file = write_bot("def play(self, turn): return turn.default if turn.tricks else 1 / 0")
    assert arena(file, "classic")["fouls"] == [4, 0]


@pytest.mark.parametrize(
    ("write", "method", "cause"),
    [
        (write_player, "__init__(self, name)", "lost the hand: KeyError: 'weights'"),
        (write_player, "player_init(self)", "lost the hand: KeyError: 'weights'"),
        (write_bot, "__init__(self)", "before it played; see arena-logs"),
    ],
)
def test_a_bot_that_cannot_be_built_loses_every_hand_with_one_message(write, method, cause):
    result = arena(write(f"def {method}: raise KeyError('weights')"), "classic", pairs=4)
    assert (result["win_rate"], result["fouls"]) == (0, [8, 0])
    assert [cause in note for note in result["notes"]] == [True]


def test_the_arena_counts_an_exception_in_the_last_call_of_each_hand():
    file = write_player("def finish_one_round(self, cards, position): 1 / len(self.show_cards())")
    result = arena(file, "classic", pairs=2)
    assert result["fouls"] == [8, 0]
    assert ["8 × exception: ZeroDivisionError" in note for note in result["notes"]] == [True]


def test_a_turn_has_the_hand_so_far_whatever_the_bot_did_to_the_last(new_room, run_bot):
    file = write_bot(
        "def play(self, turn):",
        "    assert turn.game == 'classic' and turn.rules['decks'] == 1 and turn.partner == 3",
        "    assert turn.history[0]['type'] == 'hand_started' and len(turn.tricks) == 12 - len(turn.view.hand)",
        "    assert turn.order.of_suit(turn.view.hand, TRUMPS) == list(filter(turn.order.is_trump, turn.view.hand))",
        "    print('checked')",
        "    turn.history[0].clear(), turn.history.clear(), turn.rules.clear()",
        "    return turn.options.pop()[0]",
    )
    host = new_room(max_hands=2)
    bot = run_bot(file, host.url, "--seat", 1)
    host.start()
    host.finish()
    assert bot.output().count("checked\n") == 24


def test_a_slow_bot_skips_the_prompts_that_went_stale(new_room, run_bot):
    file = write_bot(
        "def declare(self, turn):",
        "    print('asked with', len(turn.view.hand))",
        "    while not pathlib.Path('go').exists(): time.sleep(0.01)",
    )
    host = new_room(pace="brisk")
    bot = run_bot(file, host.url, "--seat", 0)
    host.start()
    bot.says("asked with")
    host.until(lambda: host.view["phase"] == "burying")
    Path("go").touch()
    host.until(lambda: host.seen("played"))
    assert bot.output().count("asked with") == 1


def test_an_illegal_play_is_a_foul_and_the_bot_plays_on(new_room, run_bot):
    host = new_room()
    bot = run_bot(write_bot("def play(self, turn): return turn.view.hand[:1] * 2"), host.url)
    host.start()
    host.finish()
    assert len(host.seen("foul")) == bot.output().count("was refused (not_in_hand)") == 12


def test_an_exception_is_shown_and_replays_offline_under_the_debugger(server, new_room, run_bot):
    file = write_bot(
        "def bury(self, turn):",
        "    luck = random.random()",
        "    raise ValueError(f'{luck} {turn.view.hand}')",
    )
    host = new_room()
    bot = run_bot(file, host.url)
    host.start()
    host.finish()
    server.kill()
    assert 'mine.py", line 6, in bury' in bot.output()
    error, command = bot.says(r"\n(ValueError: (\S+) .*)"), shlex.split(bot.says(r"\n +(.* --replay .*)")[1])
    replayed = subprocess.run(command, input="p luck\n", capture_output=True, text=True, timeout=TIMEOUT)
    assert replayed.returncode == 1
    assert error[1] in replayed.stderr
    assert f"(Pdb) {error[2]}" in replayed.stdout

    write_bot("def bury(self, turn): return 's3, H10'")
    mended = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT, check=True)
    assert "answer is bury S3 H0" in mended.stderr


def test_the_arena_repeats_a_random_bot_that_reads_its_own_files_and_survives_one_that_dies(tmp_path):
    (tmp_path / "entry").mkdir()
    (tmp_path / "entry/data").write_text("")
    head = "import os, random\nfrom paizhuo_bot import Bot\nclass Mine(Bot):\n    def play(self, turn):\n        "
    (tmp_path / "entry/dice.py").write_text(head + "open('data').close(); return random.choice(turn.options)")
    (tmp_path / "dies.py").write_text(head + "os._exit(1)")
    env = os.environ | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}

    def arena(bot):
        flags = ["--pairs", "1", "--move-ms", "60000", "--json", "--hands", "hands"]
        run = subprocess.run([BINARY, "arena", bot, "normal", *flags], cwd=tmp_path, env=env, capture_output=True)
        return json.loads(run.stdout)["fouls"], (tmp_path / "hands").read_text()

    first = arena("entry/dice.py")
    assert first[0] == [0, 0]
    assert arena("entry/dice.py") == first
    fouls, hands = arena("dies.py")
    assert fouls == [4, 0]
    assert "forfeited_by" not in hands

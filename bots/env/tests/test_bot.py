"""A policy in the real arena and in real rooms."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from harness import arena
from playing import TABLES, at_every_table
from test_house_rules import take_back_the_first_trick

from paizhuo_env import OBSERVATION_VERSION, examples
from paizhuo_env.bot import PolicyBot

POLICY = """
import random
import numpy as np
from paizhuo_env.bot import PolicyBot

class Mine(PolicyBot):
    def act(self, observation, mask):
        state = self.sample()
        assert np.array_equal(state.observe(), observation) and np.array_equal(state.mask(), mask)
        action = random.choice(np.flatnonzero(mask))
        print("chose", action)
        return action

    def on_hand_scored(self, result):
        print("scored")
"""


@pytest.fixture
def policy():
    Path("mine.py").write_text(POLICY)
    return "mine.py"


def assert_clean(output):
    assert "chose" in output
    assert "Traceback" not in output, output
    assert "refused" not in output, output


@at_every_table
def test_a_policy_plays_in_the_arena_with_no_fouls(policy, game, rules):
    result = arena(policy, game, pairs=2, rules=json.dumps(rules))
    assert_clean("".join(log.read_text() for log in Path("arena-logs").iterdir()))
    assert result["fouls"] == [0, 0]


@pytest.mark.parametrize(("game", "pace"), [("friends", "lockstep"), ("sandaha", "lockstep"), ("classic", "brisk")])
def test_a_policy_plays_in_a_room(policy, new_room, run_bot, game, pace):
    host = new_room(game=game, pace=pace)
    bot = run_bot(policy, host.url, "--seat", 0)
    host.start()
    host.finish()
    bot.says("scored")
    assert_clean(bot.output())
    assert not any(host.view["fouls"])


def test_a_policy_takes_a_seat_after_a_take_back(policy, new_room, run_bot):
    host = new_room(take_backs=True)
    take_back_the_first_trick(host)
    bot = run_bot(policy, host.url)
    [watcher] = host.until(lambda: [one for one in host.room["spectators"] if one["kind"] == "bot"])
    host.do("give", seat=1, player=watcher["player"])
    host.do("stand")
    host.finish()
    bot.says("scored")
    assert_clean(bot.output())


def test_an_illegal_action_is_a_foul_that_names_it():
    Path("mine.py").write_text(POLICY.replace("return action", "return len(mask) - 1"))
    result = arena("mine.py", "classic")
    assert result["fouls"][0] > 0
    assert "surrender" in "".join(result["notes"])


def test_another_version_of_the_observations_is_refused():
    type("Present", (PolicyBot,), {"observation_version": OBSERVATION_VERSION})
    with pytest.raises(ValueError, match=f"Old was trained on version 0 .* gives version {OBSERVATION_VERSION}"):
        type("Old", (PolicyBot,), {"observation_version": 0})


def test_a_policy_needs_act_and_samples_only_there():
    with pytest.raises(TypeError, match="act"):
        PolicyBot()
    with pytest.raises(RuntimeError, match="only inside act"):
        type("Mine", (PolicyBot,), {"act": None})().sample()


def test_only_the_bot_needs_paizhuo_bot():
    program = "import sys; sys.modules['paizhuo_bot'] = None; import paizhuo_env; print('ok'); import paizhuo_env.bot"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "ok\n"
    assert "pip install ./bots/python" in run.stderr.splitlines()[-1]

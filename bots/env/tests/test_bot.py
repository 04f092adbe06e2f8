"""A policy in the real arena and in real rooms."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from harness import arena
from test_house_rules import take_back_the_first_trick

from paizhuo_env import OBSERVATION_SIZE, OBSERVATION_VERSION, examples, unpack
from paizhuo_env.bot import PolicyBot

POLICY = """
import random
import numpy as np
from paizhuo_env.bot import PolicyBot

class Mine(PolicyBot):
    def act(self, observation, mask):
        state = self.sample()
        assert np.array_equal(state.observe(), observation) and np.array_equal(state.mask(), mask)
        with open("observed", "ab") as file:
            file.write(observation.tobytes())
        return random.choice(np.flatnonzero(mask))

    def on_hand_scored(self, result):
        print("scored")
"""


@pytest.fixture
def policy():
    Path("mine.py").write_text(POLICY)
    return "mine.py"


def observed():
    return np.fromfile("observed", np.int16).reshape(-1, OBSERVATION_SIZE)


def moves(observations):
    """The distinct observations, without the fields that depend on the order in which a move was chosen."""
    for name in ("chosen", "missing", "called"):
        unpack(observations)[name][:] = 0
    return unpack(np.unique(observations, axis=0))


def assert_clean(output):
    assert len(observed()) > 0
    assert "Traceback" not in output, output
    assert "refused" not in output, output


@pytest.mark.parametrize(
    ("game", "rules", "pairs", "asks"),
    [
        ("classic", "{}", 2, "declare bury"),
        ("forty", "{}", 1, "bury"),
        ("tractor", "retake=true,twos=true", 6, "declare retake bury"),
        ("friends", "seats=4", 1, "declare bury call"),
        ("sandaha", "seats=3", 4, "bid name_trump bury"),
    ],
)
def test_a_policy_answers_every_kind_of_prompt_in_the_arena(policy, game, rules, pairs, asks):
    result = arena(policy, game, pairs, rules)
    assert_clean("".join(log.read_text() for log in Path("arena-logs").iterdir()))
    assert result["fouls"] == [0, 0]
    kinds = np.array(["declare", "retake", "bid", "name_trump", "bury", "call", "lead", "follow"])
    assert set(kinds[unpack(observed())["ask"].any(0)]) >= {*asks.split(), "lead", "follow"}


@pytest.mark.parametrize(("game", "pace"), [("friends", "lockstep"), ("sandaha", "lockstep"), ("classic", "brisk")])
def test_a_policy_in_a_room_observes_what_the_record_gives(policy, server, new_room, run_bot, game, pace):
    host = new_room(game=game, pace=pace)
    bot = run_bot(policy, host.url, "--seat", 0)
    host.start()
    if pace != "lockstep":
        # After the deal, a pace only adds pauses.
        host.until(lambda: host.seen("buried"))
        host.do("configure", pace="lockstep")
    host.finish()
    bot.says("scored")
    assert_clean(bot.output())
    assert not any(host.view["fouls"])
    Path("hand.json").write_text(json.dumps(server.call(f"/hands/{host.seen('hand_scored')[0]['record']}")))
    [hand] = examples("hand.json")
    live, recorded = observed(), hand.observations[hand.seats == 0]
    if pace != "lockstep":
        # A timed deal asks at other moments.
        live, recorded = (rows[unpack(rows)["ask"][:, 0] == 0] for rows in (live, recorded))
    np.testing.assert_equal(moves(live), moves(recorded))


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


def test_a_policy_names_trumps_when_surrender_is_overridden(policy):
    masked = POLICY.replace("and np.array_equal(state.mask(), mask)", "and not mask[-1]")
    Path(policy).write_text(f"{masked}\n    bid = lambda _, turn: min(turn.bids)\n    surrender = lambda *_: False\n")
    assert arena(policy, "sandaha", rules="seats=3")["fouls"] == [0, 0]
    assert unpack(observed())["ask"][:, 3].any()


def test_an_illegal_action_is_a_foul_that_names_it():
    Path("mine.py").write_text(POLICY.replace("random.choice(np.flatnonzero(mask))", "len(mask) - 1"))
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

"""The environment, by PettingZoo's own checks and as a user drives it."""

import copy
import multiprocessing
import pickle
import random
from types import MappingProxyType

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from playing import at_every_table, pick

from paizhuo_env import Batch, State, env


def play(environment, seed=0):
    """Plays to the end, and gives each agent's reward."""
    rng, rewards = random.Random(seed), {}
    for agent in environment.agent_iter():
        observation, rewards[agent], over, _, _ = environment.last()
        assert environment.observation_space(agent).contains(observation)
        environment.step(None if over else pick(observation["action_mask"], rng))
    return rewards


# It gives this advice to every game with a mask that isn't on a list of its own.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)
@at_every_table
def test_pettingzoo_accepts_it(game, rules):
    api_test(env(game, rules))
    seed_test(lambda: env(game, rules))


@at_every_table
def test_the_agents_get_the_hands_rewards(game, rules):
    environment = env(game, rules)
    environment.reset(seed=1)
    rewards = play(environment)
    assert rewards == {f"seat_{seat}": reward for seat, reward in enumerate(environment.copy_state().rewards)}
    assert min(rewards.values()) < 0 < max(rewards.values())


def test_built_in_players_are_no_agents():
    environment = env(players=["normal", None, "random", None])
    environment.reset(seed=1)
    assert list(play(environment)) in (["seat_1", "seat_3"], ["seat_3", "seat_1"])
    seed_test(lambda: env(players=["normal", None, "random", None]))


def test_only_the_agent_that_must_act_has_a_mask():
    environment = env()
    environment.reset(seed=1)
    masked = [agent for agent in environment.agents if environment.observe(agent)["action_mask"].any()]
    assert masked == [environment.agent_selection]


def test_a_seed_decides_the_later_resets_too():
    def records(seed):
        environment, found = env("classic"), []
        for each in (seed, None, None):
            environment.reset(seed=each)
            play(environment)
            found.append(str(environment.copy_state().record()))
        return found

    assert records(3) == records(np.int64(3))
    assert len({*records(3), *records(4)}) == 6


def test_forked_workers_with_no_seed_get_different_deals():
    environment, context = env("sandaha"), multiprocessing.get_context("fork")
    environment.reset()
    hands = context.SimpleQueue()

    def deal():
        environment.reset()
        for state in (environment.copy_state(), State("sandaha"), Batch(1, "sandaha").state(0)):
            hands.put(tuple(state.view()["hand"]))

    for _ in range(2):
        worker = context.Process(target=deal)
        worker.start()
        worker.join()
        assert worker.exitcode == 0
    assert len({hands.get() for _ in range(6)}) == 6


def test_settings_may_be_numpys_values_in_any_mapping():
    rules = MappingProxyType({"seats": np.int64(6), "twos": np.True_, "must_play": np.array(["5", "K"])})
    plain = {"seats": 6, "twos": True, "must_play": ["5", "K"]}
    assert State(rules=rules, seed=1).rules == State(rules=plain, seed=1).rules


def test_it_is_pickled_before_a_reset_and_copied_after():
    first = pickle.loads(pickle.dumps(env("friends", {"seats": 6})))
    first.reset(seed=2)
    assert first.copy_state().view() == State("friends", {"seats": 6}, seed=2).view()
    second = copy.deepcopy(first)
    rewards = play(first)
    assert not second.copy_state().done
    assert play(second) == rewards


def test_it_renders_every_hand(capsys):
    ansi, human = env(render_mode="ansi"), env(render_mode="human")
    ansi.reset(seed=1)
    human.reset(seed=1)
    assert capsys.readouterr().out.strip() == ansi.render()
    state = ansi.copy_state()
    assert f"> seat_{state.seat}: {' '.join(state.view()['hand'])}" in ansi.render().splitlines()
    play(human)
    assert capsys.readouterr().out.strip().endswith(f"rewards: {human.copy_state().rewards}")


def test_misuse_names_its_cause_and_changes_nothing():
    environment = env()
    with pytest.raises(RuntimeError, match="call reset"):
        environment.step(0)
    environment.reset(seed=1)
    before = environment.last()[0]
    with pytest.raises(ValueError, match="surrender"):
        environment.step(len(before["action_mask"]) - 1)
    with pytest.raises(ValueError, match="must act"):
        environment.step(None)
    with pytest.raises(ValueError, match="'north' is no agent"):
        environment.observe("north")
    with pytest.raises(ValueError, match="no render mode"):
        environment.render()
    np.testing.assert_equal(environment.last()[0], before)
    play(environment)
    with pytest.raises(RuntimeError, match="the hand is over"):
        environment.step(None)
    with pytest.raises(ValueError, match="'rgb_array' is no render mode"):
        env(render_mode="rgb_array")

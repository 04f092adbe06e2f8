"""The PettingZoo environment."""

import operator
import random
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._native import ACTIONS, OBSERVATION_SIZE, OBSERVATION_VERSION, State

Observation = dict[str, NDArray[Any]]


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """An episode is one hand. The agents are the seats that no built-in player has, as `seat_0` and so on."""

    metadata = {
        "name": f"paizhuo_v{OBSERVATION_VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str = "tractor",
        rules: Mapping[str, Any] | None = None,
        players: Sequence[str | None] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`players` has a built-in player's name for a seat, or None for a seat that you play."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"{render_mode!r} is no render mode: give 'ansi', 'human' or None")
        seats = range(State(game, rules, players, 0).seats)
        self._seats = {f"seat_{seat}": seat for seat in seats if players is None or players[seat] is None}
        self._settings = (game, None if rules is None else dict(rules), None if players is None else list(players))
        # None until a reset has a seed, so that copies in worker processes deal differently.
        self._seeds: random.Random | None = None
        self._dealt: State | None = None
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: _observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}

    @property
    def _state(self) -> State:
        if self._dealt is None:
            raise RuntimeError("no hand has been dealt: call reset() first")
        return self._dealt

    def copy_state(self) -> State:
        """A copy of the hand as it stands, with all its cards."""
        return self._state.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the hand that `State` deals for `seed`. That seed also decides the later resets that have none."""
        if seed is None:
            self._dealt = State(*self._settings, self._seeds.getrandbits(64) if self._seeds else None)
        else:
            self._dealt = State(*self._settings, seed)
            self._seeds = random.Random(operator.index(seed))
        self.agents = list(self._seats)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._follow_state()

    def observe(self, agent: str) -> Observation:
        """What `agent` knows. Its mask is all 0 unless it must act."""
        if agent not in self._seats:
            raise ValueError(f"{agent!r} is no agent: give one of {', '.join(self._seats)}")
        state = self._state
        seat = self._seats[agent]
        mask = state.mask() if seat == state.seat else np.zeros(len(ACTIONS), np.int8)
        return {"observation": state.observe(seat), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises ValueError, and changes nothing. Once the hand is over, each agent steps None."""
        if self._state.done:
            if not self.agents:
                raise RuntimeError("the hand is over: call reset()")
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} must act: None is an action only once the hand is over")
        else:
            self._state.step(action)
            self._follow_state()

    def _follow_state(self) -> None:
        state = self._state
        rewards = state.rewards
        self.rewards = {agent: rewards[seat] for agent, seat in self._seats.items()}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, state.done)
        self.agent_selection = self.agents[0] if state.done else f"seat_{state.seat}"
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table, with every seat's cards face up. `ansi` returns it, and `human` prints it."""
        if self.render_mode is None:
            raise ValueError("there is no render mode: give env() render_mode='ansi' or 'human'")
        text = _describe(self._state)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


env = Environment
"""The name by which PettingZoo's users make an environment."""


def _observation_space() -> spaces.Space[Any]:
    limits = np.iinfo(np.int16)
    return spaces.Dict(
        observation=spaces.Box(limits.min, limits.max, (OBSERVATION_SIZE,), np.int16),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def _describe(state: State) -> str:
    views = [state.view(seat) for seat in range(state.seats)]
    table = views[0]
    facts = [f"{name} {table[name]}" for name in ("level", "trump", "banker", "points") if table.get(name) is not None]
    lines = [f"{table['phase']}: {', '.join(facts)}"]
    lines += [" ".join([f"{'>' if v['seat'] == state.seat else ' '} seat_{v['seat']}:", *v["hand"]]) for v in views]
    lines += [f"seat_{play['seat']} played {' '.join(play['cards'])}" for play in table["trick"]]
    if state.done:
        lines.append(f"rewards: {state.rewards}")
    return "\n".join(lines)

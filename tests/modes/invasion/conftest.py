import math
from collections.abc import Callable
from dataclasses import replace

import pytest

from scroller.modes.invasion.advance import MOST_SLACK
from scroller.modes.invasion.mode import INVASION
from scroller.sim.state import Controls, Happening
from scroller.sim.world import TICK, World
from scroller.theme import Theme

NOTHING = Controls()


class Range:
    """A world into which nothing comes but what a test sends, and where the car may stand still."""

    def __init__(
        self, theme: Theme, seed: int = 1, at: float = 0.0, speed: float = 0.0, vehicle=None
    ) -> None:
        self.world = World(theme, seed, at, speed, mode=INVASION, vehicle=vehicle)
        self.rules, self.car = self.world.rules, self.world.car
        self.rules.waves.breath = self.rules.waves.next_crate = self.rules.loose_coins.next_trail = math.inf
        self.rules.wave_row = self.rules.wave_row._replace(accuracy=1.0)
        self.may_stall = False
        self.happenings: list[Happening] = []

    def run(self, seconds: float, controls: Controls = NOTHING, until: str = "") -> None:
        for _ in range(round(seconds / TICK)):
            self.rules.advance.slack = self.rules.advance.slack if self.may_stall else MOST_SLACK
            new = [event for event in self.world.step(controls) if isinstance(event, Happening)]
            self.happenings += new
            if any(event.kind == until for event in new):
                return
        assert not until, f"no {until} in {seconds} s"

    def values(self, kind: str) -> list[float]:
        return [each.value for each in self.happenings if each.kind == kind]


@pytest.fixture
def new_range() -> Callable[..., Range]:
    return Range


@pytest.fixture
def plain_level(flat: Theme) -> Theme:
    return replace(flat, terrain=replace(flat.terrain, pieces=()))


@pytest.fixture
def level(flat: Theme) -> Range:
    return Range(flat)

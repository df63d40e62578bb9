"""Whole runs of invasion by players of known skill, to show that it is fair and that skill pays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from scroller.modes.invasion.mode import INVASION
from scroller.modes.invasion.pilot import InvasionPilot
from scroller.modes.invasion.rules import Invasion
from scroller.sim.drivers import DRIVERS, Driver
from scroller.sim.state import Controls, Happening
from scroller.sim.world import TICK, World
from scroller.theme.theme import Theme

PLAYERS: dict[str, Callable[[World], Driver]] = {
    "idle": DRIVERS["idle"],
    "fire held": lambda world: lambda: Controls(fire=True),
    "gas and fire held": lambda world: lambda: Controls(gas=1.0, fire=True),
    "the same, tapping bomb": lambda world: lambda: Controls(1.0, 0.0, True, world.ticks % 30 < 10),
    "random": DRIVERS["random"],
    "slow autopilot": lambda world: InvasionPilot(world, reaction=0.7),
    "autopilot": DRIVERS["autopilot"],
}


@dataclass
class InvasionTrial:
    seconds: float = 0.0
    score: int = 0
    lost: bool = False
    losses: Counter[str] = field(default_factory=Counter)
    happenings: list[tuple[float, Happening]] = field(default_factory=list)
    """Each with its time."""
    samples: list[tuple[float, int, int, float]] = field(default_factory=list)
    """Twice a second: the time, the score, the number of things and the car's speed."""


def play(theme: Theme, seed: int, player: str, seconds: float) -> InvasionTrial:
    """Until the last car is lost, or the time is up."""
    world = World(theme, seed, mode=INVASION)
    rules, drive, run = world.rules, PLAYERS[player](world), InvasionTrial()
    assert isinstance(rules, Invasion)
    while run.seconds < seconds and not rules.ended:
        events = world.step(drive())
        run.seconds = world.ticks * TICK
        run.happenings += [(run.seconds, event) for event in events if isinstance(event, Happening)]
        if world.ticks % 30 == 0:
            run.samples.append((run.seconds, rules.score, len(rules.things()), world.car.vx))
    run.score, run.lost, run.losses = rules.score, rules.ended is not None, rules.losses
    return run

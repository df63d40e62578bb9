"""Whole runs of invasion by players of known skill, to show that it is fair and that skill pays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from scroller.modes.invasion.mode import INVASION
from scroller.modes.invasion.pilot import InvasionPilot
from scroller.modes.invasion.rules import Invasion
from scroller.sim.drivers import DRIVERS, Driver
from scroller.sim.state import Controls, Happening
from scroller.sim.world import TICK, World
from scroller.theme.theme import Theme

Player: TypeAlias = Callable[[World], Driver]


@dataclass(frozen=True)
class Rhythm:
    """A blind player, who holds fire and repeats one pattern of pedals. Times are ticks."""

    gas: int
    brake: int = 0
    coast: int = 0
    pedal: float = 1.0
    """How far down the gas goes."""
    bomb_every: int = 0

    def __call__(self, world: World) -> Driver:
        return lambda: self._controls(world.ticks)

    def _controls(self, tick: int) -> Controls:
        beat = tick % (self.gas + self.brake + self.coast)
        is_braking = self.gas <= beat < self.gas + self.brake
        is_bombing = bool(self.bomb_every) and tick % self.bomb_every < 5
        return Controls(self.pedal * (beat < self.gas), float(is_braking), True, is_bombing)


def _with_and_without_bombs(rhythms: list[Rhythm]) -> list[Rhythm]:
    return [replace(each, bomb_every=ticks) for each in rhythms for ticks in (0, 30, 75)]


def _rocking(shares_of_gas: tuple[float, ...]) -> list[Rhythm]:
    periods = 40, 80, 140, 210, 320
    gases = [(round(period * share), period) for period in periods for share in shares_of_gas]
    return _with_and_without_bombs([Rhythm(gas, period - gas) for gas, period in gases])


RHYTHMS = {
    "rocking on the spot": _rocking((0.35, 0.476)),
    "rocking forwards": _rocking((0.55, 0.65, 0.75, 0.87)),
    "creeping": _with_and_without_bombs(
        [Rhythm(1, pedal=pedal) for pedal in (0.15, 0.25, 0.4, 0.6)]
        + [Rhythm(gas, coast=coast) for gas in (15, 50) for coast in (30, 90, 200)]
    ),
    "gas held": [Rhythm(1, bomb_every=ticks) for ticks in (0, 21, 30, 45, 60, 75, 90, 120)],
}

PLAYERS: dict[str, Player] = {
    "idle": DRIVERS["idle"],
    "fire held": lambda world: lambda: Controls(fire=True),
    "random": DRIVERS["random"],
    "slow autopilot": lambda world: InvasionPilot(world, reaction=0.7),
    "autopilot": DRIVERS["autopilot"],
}


@dataclass
class InvasionTrial:
    seconds: float = 0.0
    score: int = 0
    coins: int = 0
    metres: float = 0.0
    lost: bool = False
    losses: Counter[str] = field(default_factory=Counter)
    happenings: list[tuple[float, Happening]] = field(default_factory=list)
    """Each with its time."""
    samples: list[tuple[float, int, int, float]] = field(default_factory=list)
    """Twice a second: the time, the score, the number of things and the car's speed."""


def play(theme: Theme, seed: int, player: Player, seconds: float) -> InvasionTrial:
    """Until the last car is lost, or the time is up."""
    world = World(theme, seed, mode=INVASION)
    rules, drive, run = world.rules, player(world), InvasionTrial()
    assert isinstance(rules, Invasion)
    while run.seconds < seconds and not rules.ended:
        events = world.step(drive())
        run.seconds = world.ticks * TICK
        run.happenings += [(run.seconds, event) for event in events if isinstance(event, Happening)]
        if world.ticks % 30 == 0:
            run.samples.append((run.seconds, rules.score, len(rules.things()), world.car.vx))
    run.score, run.lost, run.losses = rules.score, rules.ended is not None, rules.losses
    run.coins, run.metres = rules.coins, world.car.x
    return run

"""Measured rally runs that show whether a course is fair, and whether skill pays."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field

from measure.drivers import PLAYERS
from scroller.modes.rally.layout import STRETCH, Layout
from scroller.modes.rally.mode import RALLY
from scroller.sim.state import Happening
from scroller.sim.world import TICK, World
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle


@dataclass
class RallyTrial:
    metres: float = 0.0
    seconds: float = 0.0
    ended: str | None = None
    cause: str | None = None
    score: int = 0
    coins: int = 0
    least_fuel: float = 1.0
    coins_passed: int = 0
    coins_taken: int = 0
    """Both leave out those passed with a magnet."""
    happenings: Counter[str] = field(default_factory=Counter)


def rally(
    theme: Theme,
    seed: int,
    driver: str,
    seconds: float,
    metres: float = math.inf,
    at: float = 0.0,
    vehicle: Vehicle | None = None,
) -> RallyTrial:
    """One run, until it ends or reaches either limit."""
    world = World(theme, seed, at, mode=RALLY, vehicle=vehicle)
    drive, car, rules, run = PLAYERS[driver](world), world.car, world.rules, RallyTrial()
    taken: set[float] = set()
    drawn_in: set[int] = set()
    while world.ticks * TICK < seconds and car.x - world.start < metres and not rules.ended:
        if world.ticks % 6 == 0:
            run.least_fuel = min(run.least_fuel, rules.status().fuel)
            if "magnet" in rules.powers:
                drawn_in.add(math.floor(car.x / STRETCH))
        for event in world.step(drive()):
            if isinstance(event, Happening):
                run.happenings[event.kind] += 1
                taken.add(event.x)
    layout = Layout(theme, seed, world.ground, car.vehicle)
    for number in set(range(math.ceil(at / STRETCH), math.floor(car.x / STRETCH))) - drawn_in:
        places = [thing.x for thing in layout.stretch(number).pickups if thing.kind == "coin"]
        run.coins_passed += len(places)
        run.coins_taken += len(taken.intersection(places))
    run.metres, run.seconds = car.x - world.start, world.ticks * TICK
    run.ended, run.score, run.coins = rules.ended, rules.score, rules.coins
    run.cause = rules.status().cause
    return run

"""What lies on each stretch of the road: a pure function of the theme, the seed and the stretch's number.

Coins alone also depend on the vehicle, as they follow the line that it would take.
"""

from __future__ import annotations

import math
from itertools import groupby, takewhile
from random import Random
from typing import NamedTuple

from scroller.art.noise import dice
from scroller.base.maths import lerp
from scroller.modes.rally.fuel_cans import cans_from
from scroller.modes.rally.line import STEP, Mark, height_at, trace
from scroller.modes.rally.sites import Obstacle, SiteFinder
from scroller.sim.state import Thing
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

STRETCH = 120.0
COIN_WORTH = {0.34: 1, 0.4: 2, 0.46: 3, 0.6: 10}
"""By radius. The last is found only on high roads."""

_RICHER_EVERY = 1500.0
_RUN_UP = 70.0  # by the end of which the line has forgotten the speed that it was started at
_PICKUPS = ("magnet", "shield", "boost", "magnet", "boost")
_FIRST_PICKUPS = {2: "magnet", 15: "shield"}
_PICKUPS_FROM, _PICKUP_CHANCE = 17, 0.3
_HARMLESS = ("crate", "ramp", "bridge", "ice", "mud", "sand")
_COIN_GAP, _ARC_GAP, _LONGEST_TRAIL = 2.0, 3.0, 12
_IDS = 256


class Stretch(NamedTuple):
    obstacle: Obstacle | None
    pickups: tuple[Thing, ...]


class Layout:
    def __init__(self, theme: Theme, seed: int, ground: Ground, vehicle: Vehicle) -> None:
        self._theme, self._seed, self._ground, self._vehicle = theme, seed, ground, vehicle
        self._above_line = vehicle.ride_height + 0.15

    def stretch(self, number: int) -> Stretch:
        if number == -1:  # the road just behind the start is bare
            return Stretch(None, ())
        rng = dice(self._seed, "rally", number)
        line = self._line(self._theme.vehicle, number)
        obstacle = self._obstacle(number, line, rng)
        pickups = self._pickup(number, line, rng)
        if self._vehicle is not self._theme.vehicle:
            line = self._line(self._vehicle, number)
        pickups += [it for it in self._coins(line, obstacle, rng) if not self._ground.feature_at(it.x)]
        pickups += self._cans(number * STRETCH) + self._prizes(number * STRETCH)
        ids = iter(range((2 * abs(number) + (number < 0)) * _IDS + 1, 1 << 62))
        if obstacle:
            obstacle = obstacle._replace(things=tuple([Thing(next(ids), *it[1:]) for it in obstacle.things]))
        return Stretch(obstacle, tuple([Thing(next(ids), *it[1:]) for it in pickups]))

    def _line(self, vehicle: Vehicle, number: int) -> list[Mark]:
        start = number * STRETCH
        if number == 0:
            return trace(self._ground, vehicle, start, STRETCH, 4.0)
        marks = trace(self._ground, vehicle, start - _RUN_UP, start + STRETCH, 0.95 * vehicle.top_speed)
        return marks[round(_RUN_UP / STEP) :]

    def _obstacle(self, number: int, line: list[Mark], rng: Random) -> Obstacle | None:
        course, hardness = self._theme.course, self._ground.difficulty(line[len(line) // 2].x)
        if number == 0 or rng.random() > lerp(0.7, 0.95, hardness):
            return None
        kinds = [*course.obstacles, *filter(None, [course.patch])]
        rng.shuffle(kinds)
        if "bridge" in kinds and rng.random() < 0.3:  # few stretches have a hollow for one
            kinds.insert(0, "bridge")
        finder = SiteFinder(self._ground, self._theme.vehicle, line, hardness, rng)
        for kind in dict.fromkeys(kinds):
            if (hardness or kind in _HARMLESS) and (found := finder.find(kind)):
                return found
        return None

    def _pickup(self, number: int, line: list[Mark], rng: Random) -> list[Thing]:
        kind = _FIRST_PICKUPS.get(number)
        if abs(number) >= _PICKUPS_FROM and rng.random() < _PICKUP_CHANCE:
            kind = rng.choice(_PICKUPS)
        spot = next((mark for mark in line[4:12] if not mark.flying), line[4])
        x = self._ground.parking_place(spot.x)
        if not kind or x >= line[-1].x:
            return []
        return [Thing(0, kind, x, (spot.y if x == spot.x else self._ground.height(x)) + 1.1, 0.0, 0.6)]

    def _cans(self, start: float) -> list[Thing]:
        places = takewhile(lambda x: x < start + STRETCH, cans_from(self._ground, start))
        return [Thing(0, "fuel", x, self._ground.height(x) + 0.75, 0.0, 0.6) for x in places]

    def _prizes(self, start: float) -> list[Thing]:
        """The coins that set pieces have on this stretch."""
        prizes = (prize for each in self._ground.features(start, start + STRETCH) for prize in each.prizes)
        return [self._coin(x, y, rich) for x, y, rich in prizes if start <= x < start + STRETCH]

    def _coins(self, line: list[Mark], obstacle: Obstacle | None, rng: Random) -> list[Thing]:
        if obstacle and obstacle.kind == "bridge":
            planks = [thing for thing in obstacle.things if thing.kind == "plank"]
            return [self._coin(plank.x, plank.y) for plank in planks[1:-1]]
        if obstacle and obstacle.kind == "ramp":
            toe = line[round((obstacle.start - line[0].x) / STEP)]
            line = trace(self._ground, self._vehicle, toe.x, line[-1].x, toe.speed, obstacle.things[0])
            runs = _runs(line)
        else:
            # Past an obstacle there is no telling where a car will fly, but it can always stay on the ground.
            clear = [mark for mark in line[8:] if not obstacle or mark.x < obstacle.start - 2]
            runs = _runs(clear)
            if obstacle and not any(len(run) > 8 for run in runs):
                runs = [
                    run for run in _runs([m for m in line if m.x > obstacle.end + 16]) if not run[0].flying
                ]
        flights = [run for run in runs if run[0].flying and len(run) >= 6]
        run = flights[0] if flights else max(runs, key=len, default=None)
        if run is None:
            return []
        gap = _ARC_GAP if flights else _COIN_GAP
        room = run[-1].x - run[0].x
        count = min(math.ceil(room / gap), _LONGEST_TRAIL if flights else rng.randint(6, _LONGEST_TRAIL))
        first = run[0].x + (0 if flights else rng.random() * max(0.0, room - count * gap))
        return [self._coin(x, height_at(line, x)) for x in (first + n * gap for n in range(count))]

    def _coin(self, x: float, floor: float, rich: bool = False) -> Thing:
        *radii, richest = COIN_WORTH
        radius = richest if rich else radii[min(int(abs(x) / _RICHER_EVERY), len(radii) - 1)]
        return Thing(0, "coin", x, floor + self._above_line, 0.0, radius)


def _runs(line: list[Mark]) -> list[list[Mark]]:
    """The line cut into flights and the driving between them."""
    return [list(run) for _, run in groupby(line, lambda mark: mark.flying)]

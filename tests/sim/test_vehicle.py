"""Vehicle definitions: what is refused, and that unusual ones drive."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import Any

import pytest

from scroller.headless import start
from scroller.modes.cruise.mode import CRUISE
from scroller.sim.simulate import simulate
from scroller.sim.state import Controls
from scroller.sim.world import TICK, World
from scroller.theme import Axle, Theme

WHEEL = {"y": -0.5, "radius": 0.5}
TRUCK = {
    "hull": ((-3, -0.2), (3, -0.2), (3, 1.5), (-3, 1.5)),
    "axles": (Axle(x=-2.2, **WHEEL), Axle(x=-1, **WHEEL), Axle(x=2.1, drive=0, **WHEEL)),
    "mass": 8000,
    "gyration": 1.8,
}
BIKE = {
    "hull": ((-0.7, 0), (0.7, 0), (0, 0.9)),
    "axles": (Axle(x=-0.75, y=-0.3, radius=0.35), Axle(x=0.8, y=-0.3, radius=0.35, drive=0)),
    "mass": 180,
    "gyration": 0.6,
    "pull": 9,
}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"top_speed": 31}, "top_speed"),
        ({"mass": 0}, "mass"),
        ({"power": math.nan}, "power"),
        ({"hull": ((0, 0), (1, 1), (2, 2))}, "hull"),
        ({"hull": ()}, "hull"),
        ({"axles": (Axle(x=0, **WHEEL),)}, "two or more"),
        ({"axles": (Axle(x=-1, drive=0, **WHEEL), Axle(x=1, drive=0, **WHEEL))}, "drive"),
        ({"centre_of_mass": (3, 0)}, "between its axles"),
    ],
)
def test_nonsense_is_refused(desert: Theme, changes: dict[str, Any], complaint: str) -> None:
    with pytest.raises(ValueError, match=complaint):
        replace(desert.vehicle, **changes)


def test_a_nonsense_spring_is_refused() -> None:
    with pytest.raises(ValueError, match=r"Axle\.hertz must be from"):
        Axle(x=0, hertz=0, **WHEEL)


@pytest.mark.parametrize(("changes", "gravity"), [(TRUCK, 11.5), (BIKE, 11.5), ({}, 1.6), (TRUCK, 20)])
def test_any_axles_and_gravity_stand_true_and_drive(
    desert: Theme, changes: dict[str, Any], gravity: float
) -> None:
    vehicle, terrain = replace(desert.vehicle, **changes), replace(desert.terrain, gravity=gravity)
    world = World(replace(desert, vehicle=vehicle, terrain=replace(terrain, calm=0, swell=0)), 1, mode=CRUISE)
    for _ in range(120):
        world.step(Controls())
    assert max(map(abs, world.car.pose().travel)) < 0.01
    report = simulate(start(replace(desert, vehicle=vehicle, terrain=terrain), 1), 60)
    assert report.distance_m > 400
    assert report.rescues == 0
    assert report.max_axle_error_m < 0.05


@pytest.mark.parametrize("hertz", [1.0, 2.0])
def test_springs_bounce_at_their_stated_rate(desert: Theme, hertz: float) -> None:
    axles = tuple(Axle(x=x, hertz=hertz, damping=0.02, **WHEEL) for x in (-1.2, 1.2))
    vehicle = replace(desert.vehicle, axles=axles, centre_of_mass=(0, 0))
    world = World(
        replace(desert, vehicle=vehicle, terrain=replace(desert.terrain, calm=0, swell=0)), 1, mode=CRUISE
    )
    world.car.chassis.velocity = 0, -0.5
    rates = []
    for _ in range(round(5 / TICK)):
        world.step(Controls())
        rates.append(world.state.vy)
    assert sum(a < 0 <= b for a, b in pairwise(rates)) == 5 * hertz

"""The vehicles and drivers on sale, and what upgrades do to them."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from measure.cruise_runs import cruise

from scroller.audio.messages import Moment
from scroller.audio.motor import Motor
from scroller.catalogue.loading import built_in_themes
from scroller.modes.cruise.mode import CRUISE
from scroller.sim.state import Controls
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme import ForHire, ForSale
from scroller.theme.garage import with_driver
from scroller.theme.vehicle import AXLE_LIMITS, VEHICLE_LIMITS

THEMES = [loaded.theme for loaded in built_in_themes()]
STOCK = [offer for theme in THEMES for offer in theme.garage]
BOUGHT = {offer.vehicle.name: offer.vehicle for offer in STOCK if isinstance(offer, ForSale) and offer.price}
VEHICLES = {theme.vehicle.name: theme.vehicle for theme in THEMES} | BOUGHT
DRIVERS = [offer for offer in STOCK if isinstance(offer, ForHire)]
LEVEL = replace(THEMES[0].terrain, calm=0, swell=0)
GAS = Controls(gas=1)


def on_the_level(vehicle, speed=0.0, grip=1.0):
    return World(
        replace(THEMES[0], terrain=replace(LEVEL, grip=grip)), 1, speed=speed, vehicle=vehicle, mode=CRUISE
    )


def hold(world, controls, seconds):
    for _ in range(round(seconds / TICK)):
        world.step(controls)
    return world.car


def sprint(vehicle):
    return hold(on_the_level(vehicle, speed=10), GAS, 4).x


def start_on_ice(vehicle):
    return hold(on_the_level(vehicle, grip=0.2), GAS, 1.5).x


def calm_after_a_landing(vehicle):
    """The inverse of how far the chassis goes up and down."""
    world = on_the_level(vehicle)
    world.car.chassis.velocity = 0, -1.5
    return 1 / sum(abs(hold(world, Controls(), TICK).vy) for _ in range(90))


@cache
def steepest(theme):
    """The seed and place of the worst climb among the hardest waves of a few roads."""
    grounds = {seed: Ground(theme, seed) for seed in range(3)}
    places = [(seed, x) for seed in grounds for x in range(3000, 8000, 4)]
    return max(places, key=lambda place: grounds[place[0]].slope(place[1]))


def test_the_stock_is_varied():
    assert len(VEHICLES) >= 6
    assert len({vehicle.engine for vehicle in VEHICLES.values()}) == len(VEHICLES)
    assert any(len(vehicle.axles) == 3 for vehicle in BOUGHT.values())
    assert any(vehicle.livery.ridden for vehicle in BOUGHT.values())
    free = [offer.driver.head for offer in DRIVERS if not offer.price and offer.rank == 1]
    assert free == [theme.vehicle.livery.driver.head for theme in THEMES]
    assert len({offer.name for offer in DRIVERS}) == len(DRIVERS) >= len(free) + 2


@pytest.mark.parametrize("name", BOUGHT)
def test_each_engine_is_about_as_loud_as_the_first(name):
    def level(vehicle):
        motor = Motor(vehicle.engine, np.random.default_rng(1))
        return np.std([motor.render(Moment(revs=0.8, load=1, speed=20)) for _ in range(20)][8:])

    assert 0.7 < level(BOUGHT[name]) / level(THEMES[0].vehicle) < 1.4


def test_they_differ_on_the_road_and_in_the_air():
    def turn_in_a_second(vehicle):
        world = on_the_level(vehicle)
        world.car.place(world.car.pose()._replace(y=30))
        hold(world, Controls(), 0.1)
        return hold(world, GAS, 1).angle

    turns = [turn_in_a_second(BOUGHT[name]) for name in ("log truck", "vintage racer", "dirt bike")]
    assert all(more > 1.3 * less > 0 for less, more in pairwise(turns))
    names = "log truck", "dirt bike", "vintage racer"
    speeds = [hold(on_the_level(BOUGHT[name], speed=15), GAS, 8).vx for name in names]
    assert all(more > less + 1.5 for less, more in pairwise(speeds))


@pytest.mark.parametrize("name", BOUGHT)
def test_each_pulls_away_on_the_steepest_climb(theme, name):
    seed, at = steepest(theme)
    run = cruise(replace(theme, vehicle=BOUGHT[name]), seed, 60, at)
    assert (run.metres >= 60, run.rescues) == (True, 0)
    assert run.seconds < 15


@pytest.mark.parametrize("name", BOUGHT)
def test_the_autopilot_drives_each_over_the_hardest_ground(theme, name):
    run = cruise(replace(theme, vehicle=BOUGHT[name]), 11, 760, at=5000)
    assert run.rescues == 0
    assert run.metres / run.seconds > 12


@pytest.mark.parametrize("name", VEHICLES)
@pytest.mark.parametrize(
    ("upgrade", "merit"),
    [
        ("engine", sprint),
        ("springs", calm_after_a_landing),
        ("tyres", start_on_ice),
        ("tank", lambda vehicle: vehicle.tank),
    ],
)
def test_every_level_is_a_real_gain(name, upgrade, merit):
    merits = [merit(upgraded(VEHICLES[name], {upgrade: level})) for level in range(6)]
    assert all(more > 1.01 * less > 0 for less, more in pairwise(merits)), merits


def test_each_level_costs_more():
    for upgrade in UPGRADES.values():
        assert len(upgrade.prices) == 5
        assert all(0 < less < more for less, more in pairwise(upgrade.prices))


def within(limits):
    return st.fixed_dictionaries(
        {name: st.sampled_from(ends) | st.floats(*ends) for name, ends in limits.items() if name != "x"}
    )


@given(
    within(VEHICLE_LIMITS),
    within(AXLE_LIMITS),
    st.dictionaries(st.sampled_from(list(UPGRADES)), st.integers(0, 5)),
)
def test_any_vehicle_can_be_upgraded_and_loses_nothing(numbers, spring, levels):
    base = THEMES[0].vehicle
    axles = tuple(replace(axle, **spring | {"drive": 1}) for axle in base.axles)
    vehicle = replace(base, axles=axles, **numbers)
    better = upgraded(vehicle, levels)
    assert replace(better.livery, upgrades=()) == vehicle.livery
    assert dict(better.livery.upgrades) == {part: level for part, level in levels.items() if level}
    assert all(getattr(better, name) >= getattr(vehicle, name) for name in VEHICLE_LIMITS)
    assert all(getattr(better.axles[0], name) >= getattr(axles[0], name) for name in AXLE_LIMITS)


def test_levels_that_are_not_on_sale_are_held_to_those_that_are():
    vehicle = THEMES[0].vehicle
    assert upgraded(vehicle, {"wings": 3, "engine": -2}) is vehicle
    assert upgraded(vehicle, {"engine": 10**400}) == upgraded(vehicle, {"engine": 5})


@pytest.mark.parametrize("name", VEHICLES)
def test_any_driver_takes_any_seat(name):
    vehicle = VEHICLES[name]
    for offer in DRIVERS:
        seated = with_driver(vehicle, offer.driver).livery.driver
        posture = offer.driver.astride if vehicle.livery.ridden else offer.driver
        assert seated == replace(posture, seat=vehicle.livery.driver.seat)


def test_a_missing_seat_or_riding_posture_does_no_harm():
    bike, driver = BOUGHT["dirt bike"], replace(DRIVERS[0].driver, astride=None)
    assert with_driver(bike, driver).livery.driver.torso is driver.torso
    empty = replace(bike, livery=replace(bike.livery, driver=None))
    assert with_driver(empty, driver) is empty

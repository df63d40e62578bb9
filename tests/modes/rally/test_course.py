"""What lies on the road, and how it meets the car."""

import math
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from scroller.modes.cruise.mode import CRUISE
from scroller.modes.rally.fuel_cans import cans_from
from scroller.modes.rally.layout import Layout
from scroller.modes.rally.mode import RALLY
from scroller.modes.rally.sites import Obstacle
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls, Event, Happening, Landing, State
from scroller.sim.world import World
from scroller.terrain.ground import Ground
from scroller.theme import Course, Theme

GAS, BRAKE = Controls(gas=1), Controls(brake=1)


def layout_of(theme: Theme, seed: int = 3) -> Layout:
    return Layout(theme, seed, Ground(theme, seed), theme.vehicle)


def approach(theme: Theme, kind: str, speed: float, run_up: float = 12) -> tuple[World, Obstacle]:
    """A car rolling up to the first obstacle on a course that has no other kind."""
    patch = kind in ("ice", "mud", "sand")
    theme = replace(theme, course=Course(obstacles=(), patch=kind) if patch else Course(obstacles=(kind,)))
    layout = layout_of(theme)
    obstacle = next(found for number in range(20, 200) if (found := layout.stretch(number).obstacle))
    return World(theme, 3, obstacle.start - run_up, speed, mode=RALLY), obstacle


def drive_to(world: World, x: float, controls: Controls = GAS) -> tuple[list[State], list[Event]]:
    states, events, way = [], [], math.copysign(1, x - world.car.x)
    while (x - world.car.x) * way > 0:
        assert len(states) < 1500
        events += world.step(controls)
        states.append(world.state)
    return states, events


def kinds(events: list[Event]) -> list[str]:
    return [event.kind for event in events if isinstance(event, Happening)]


def test_a_stretch_is_the_same_in_any_order_and_differs_by_seed(theme: Theme) -> None:
    numbers = [*range(-3, 12), 8_000_000]
    forwards, backwards = layout_of(theme), layout_of(theme)
    stretches = [forwards.stretch(number) for number in numbers]
    assert stretches == [backwards.stretch(number) for number in numbers[::-1]][::-1]
    assert stretches[8] != layout_of(theme, 4).stretch(numbers[8])
    ids = [
        it.id for obstacle, pickups in stretches for it in (*pickups, *(obstacle.things if obstacle else ()))
    ]
    assert len(ids) == len(set(ids)) > 100


def test_obstacles_are_the_themes_whatever_the_vehicle(theme: Theme) -> None:
    own = layout_of(theme)
    slow = Layout(theme, 3, Ground(theme, 3), replace(theme.vehicle, top_speed=8))
    obstacles = [own.stretch(number).obstacle for number in range(60)]
    assert obstacles == [slow.stretch(number).obstacle for number in range(60)]
    assert {it.kind for it in obstacles if it} == {*theme.course.obstacles, theme.course.patch}


def test_cans_get_further_apart_and_none_is_in_a_set_piece(loaded) -> None:
    ground = Ground(loaded.theme, 3, RALLY.stakes)
    layout = Layout(loaded.theme, 3, ground, loaded.theme.vehicle)
    cans = [it.x for n in range(30) for it in layout.stretch(n).pickups if it.kind == "fuel"]
    assert cans == list(islice(cans_from(ground, 0), len(cans)))
    assert all(ground.parking_place(x) == x for x in cans)
    spans = [list(islice(cans_from(ground, x), 5)) for x in (0, 4000, 15_000, 1e9, -1e9)]
    near, middle, *far = (places[-1] - places[0] for places in spans)
    assert near < middle < min(far) and max(far) < 1.1 * min(far)


def test_no_obstacle_is_near_a_set_piece(loaded) -> None:
    layout, ground = layout_of(loaded.theme), Ground(loaded.theme, 3)
    obstacles = [obstacle for number in range(60) if (obstacle := layout.stretch(number).obstacle)]
    assert len(obstacles) > 3
    assert not any(ground.features(it.start, it.end + 60) for it in obstacles)


def test_a_course_refuses_what_it_does_not_know() -> None:
    with pytest.raises(ValueError, match="'wall'"):
        Course(obstacles=("wall",))
    with pytest.raises(ValueError, match="'lava'"):
        Course(patch="lava")


def test_tyres_touch_a_ramp_and_the_flight_begins_at_its_lip(desert: Theme) -> None:
    world, ramp = approach(desert, "ramp", 20)
    drive_to(world, ramp.start + 3.5)
    climb, _ = drive_to(world, ramp.end - 2.5)
    (wedge,) = ramp.things
    incline, toe_y = wedge.angle + math.atan(wedge.mood), wedge.y - wedge.size * math.sin(wedge.angle)
    for state in climb:
        for wheel, axle in zip(state.wheels, desert.vehicle.axles, strict=True):
            above = (wheel.y - toe_y) * math.cos(incline) - (wheel.x - ramp.start) * math.sin(incline)
            assert wheel.touching == (above < axle.radius + 0.04)
    assert not climb[-1].air_time
    assert world.ground.clearance(world.car.x, world.car.y) > 2
    flight, _ = drive_to(world, ramp.end + 12)
    assert flight[-1].air_time == pytest.approx(12 / world.car.vx, abs=0.1)


def test_a_bridge_sags_under_the_car_and_springs_back(desert: Theme) -> None:
    world, bridge = approach(desert, "bridge", 6, run_up=5)
    middle = bridge.things[len(bridge.things) // 2 + 1]
    states, _ = drive_to(world, middle.x, Controls(gas=0.3))
    assert all(wheel.touching for wheel in states[-1].wheels)
    assert not any(state.air_time for state in states)
    assert world.ground.clearance(world.car.x, world.car.y) > desert.vehicle.ride_height + 0.1

    def sag() -> float:
        return middle.y - next(thing.y for thing in world.state.things if thing.id == middle.id)

    assert sag() > 0.35
    drive_to(world, bridge.end + 30, Controls(gas=0.5))
    assert abs(sag()) < 0.05


def test_a_landing_on_a_bridge_is_at_its_deck(desert: Theme) -> None:
    world, bridge = approach(desert, "bridge", 0, run_up=5)
    plank = bridge.things[len(bridge.things) // 2 + 1]
    world.car.place(world.car.pose()._replace(x=plank.x, y=plank.y + 3, angle=plank.angle))
    events = [event for _ in range(60) for event in world.step(Controls())]
    landing = next(event for event in events if isinstance(event, Landing))
    assert landing.y == pytest.approx(plank.y + 0.1, abs=0.15)
    assert 5 < landing.impact < 8


@pytest.mark.parametrize("kind", ["boulder", "log", "crate"])
@pytest.mark.parametrize("speed", [4, 14])
def test_what_is_hit_knocks_and_can_be_passed(theme: Theme, kind: str, speed: float) -> None:
    world, obstacle = approach(theme, kind, speed, run_up=5)
    states, events = drive_to(world, obstacle.end + 25)
    assert "knock" in kinds(events)
    assert ("crate_broken" in kinds(events)) == (kind == "crate")
    assert len(states) < 360
    left = [thing for thing in world.state.things if thing.id in {it.id for it in obstacle.things}]
    assert (left == list(obstacle.things)) == (kind == "boulder")
    assert kind == "boulder" or all(thing.y > world.ground.height(thing.x) for thing in left)


@pytest.mark.parametrize(
    ("kind", "pedal", "change"), [("ice", BRAKE, 2), ("mud", GAS, -2), ("sand", GAS, -2)]
)
def test_ice_is_slippery_and_soft_ground_is_slow(
    flat: Theme, kind: str, pedal: Controls, change: float
) -> None:
    world, patch = approach(flat, kind, 18, run_up=4)
    firm = World(flat, 3, patch.start - 4, 18, mode=CRUISE)
    for each in (world, firm):
        drive_to(each, patch.start + 5)
        drive_to(each, patch.start + 16, pedal)
    assert (world.car.vx - firm.car.vx) / change > 1


def test_a_car_is_never_started_or_set_down_inside_an_obstacle(desert: Theme) -> None:
    world, ramp = approach(desert, "ramp", 0, run_up=-5)
    assert ramp.things[0] not in world.state.things
    world, ramp = approach(desert, "ramp", 0, run_up=5)
    world.set_right(world.car.x + 10)
    for _ in range(120):
        world.step(Controls())
    assert ramp.end + 2 < world.car.x < ramp.end + 4
    assert abs(world.car.tilt) < 0.1


def test_taken_coins_stay_taken_after_a_long_way_back(flat: Theme) -> None:
    bare = replace(flat, course=Course(obstacles=()), vehicle=replace(flat.vehicle, reverse_speed=20))
    world = World(bare, 3, mode=RALLY)
    assert any(thing.kind == "coin" for thing in world.state.things)
    drive_to(world, 300)
    drive_to(world, 280, BRAKE)
    _, events = drive_to(world, 0, BRAKE)
    assert "coin" not in kinds(events)
    assert not any(thing.kind == "coin" for thing in world.state.things)


def test_things_are_few_and_reused(theme: Theme) -> None:
    World(theme, 1, mode=RALLY)
    world = World(theme, 1, 2000, mode=RALLY)
    drive, seen = DRIVERS["autopilot"](world), []
    for _ in range(3000):
        world.step(drive())
        seen.append(world.state.things)
    assert len(world.space.shapes) < 80
    assert max(map(len, seen)) <= 60
    assert sum(now is before for before, now in pairwise(seen)) > len(seen) / 2

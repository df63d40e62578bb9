import math
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from scroller.art import dice
from scroller.headless import start
from scroller.modes.cruise.mode import CRUISE
from scroller.sim.drivers import DRIVERS
from scroller.sim.pose import lifted_clear
from scroller.sim.simulate import simulate, state_hash
from scroller.sim.state import Controls, Event, Landing, Rescue, State
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme import Theme

GAS, BRAKE, COAST = Controls(gas=1), Controls(brake=1), Controls()


def hold(world: World, controls: Controls, seconds: float) -> tuple[list[State], list[Event]]:
    states: list[State] = []
    events: list[Event] = []
    for _ in range(round(seconds / TICK)):
        events += world.step(controls)
        states.append(world.state)
    return states, events


def drop(world: World, height: float, angle: float = 0.0) -> None:
    pose = world.car.pose()
    world.car.place(
        lifted_clear(pose._replace(y=pose.y + height, angle=angle), world.car.vehicle, world.ground)
    )


def test_it_starts_at_rest_with_its_tyres_on_the_ground(theme: Theme) -> None:
    rng = dice("starts")
    for seed in range(10):
        at = rng.uniform(-1e9, 1e9)
        world = World(theme, seed, at, mode=CRUISE)
        start = world.state
        assert start.x == pytest.approx(at, abs=1e-6)
        for state in (start, *hold(world, COAST, 1)[0]):
            assert math.dist((state.x, state.y), (start.x, start.y)) < 0.03
            for wheel, axle in zip(state.wheels, theme.vehicle.axles, strict=True):
                assert abs(world.ground.clearance(wheel.x, wheel.y) - axle.radius) < 0.015


def test_it_can_start_rolling_anywhere(theme: Theme) -> None:
    rng = dice("rolling starts")
    for seed in range(10):
        speed = rng.uniform(-9, 29)
        world = World(theme, seed, rng.uniform(0, 1e9), speed, mode=CRUISE)
        world.step(COAST)
        assert world.car.speed == pytest.approx(speed, abs=1)
        hold(world, COAST, 3)
        assert world.rescues == 0


def test_gas_brake_reverse_and_coasting(flat: Theme) -> None:
    world, vehicle = World(flat, 1, mode=CRUISE), flat.vehicle
    assert max(state.vx for state in hold(world, GAS, 10)[0]) == pytest.approx(vehicle.top_speed, abs=0.2)
    assert world.state.revs == pytest.approx(1, abs=0.02)
    hold(world, BRAKE, 3)
    assert world.state.vx < 0
    hold(world, BRAKE, 5)
    assert world.state.vx == pytest.approx(-vehicle.reverse_speed, abs=0.2)
    hold(world, COAST, 2)
    assert world.state.vx < -2
    hold(world, COAST, 10)
    assert abs(world.state.vx) < 0.01


def test_it_moves_by_tyre_friction_alone(flat: Theme) -> None:
    icy = World(replace(flat, terrain=replace(flat.terrain, grip=0.05)), 1, mode=CRUISE)
    hold(icy, GAS, 2)
    most = 2 * 0.05 * max(axle.grip for axle in flat.vehicle.axles) * flat.terrain.gravity
    assert 0.5 * most < icy.state.vx < 1.01 * most
    assert max(wheel.slip for wheel in icy.state.wheels) > 10


@pytest.mark.parametrize(("controls", "way"), [(GAS, 1), (BRAKE, -1)])
def test_the_pedals_pitch_it_in_the_air(flat: Theme, controls: Controls, way: int) -> None:
    world = World(flat, 1, mode=CRUISE)
    drop(world, 30)
    hold(world, COAST, 0.2)
    hold(world, controls, 1)
    assert world.state.angle * way > 1.2


@pytest.mark.parametrize(("at", "turns"), [(0, False), (3300, True)])
def test_gas_held_from_the_ground_turns_it_only_on_hard_stretches(
    flat: Theme, at: float, turns: bool
) -> None:
    world = World(flat, 1, at, mode=CRUISE)
    hold(world, GAS, 3)
    drop(world, 30)
    hold(world, GAS, 1)
    assert (world.state.angle > 1.5) == turns


def test_a_landing_is_reported(flat: Theme) -> None:
    world, gravity = World(flat, 1, mode=CRUISE), flat.terrain.gravity
    drop(world, 10)
    landing = hold(world, COAST, 3)[1][0]
    assert isinstance(landing, Landing)
    assert landing.air_time == pytest.approx(math.sqrt(2 * 10 / gravity), abs=0.05)
    assert landing.impact == pytest.approx(math.sqrt(2 * 10 * gravity), abs=0.5)


def test_nothing_outruns_the_speed_limit(desert: Theme) -> None:
    steep = replace(desert, terrain=replace(desert.terrain, gravity=30))
    ground = Ground(steep, 1)
    world = World(steep, 1, min(range(3000, 6000, 5), key=ground.slope), speed=100, mode=CRUISE)
    assert 29 < max(state.vx for state in hold(world, COAST, 2)[0]) <= 30


@pytest.mark.parametrize("angle", [math.pi, -2.6, 2.4 + math.tau])
def test_an_overturned_car_is_set_right_gently(theme: Theme, angle: float) -> None:
    world = World(theme, 1, at=3200, mode=CRUISE)
    drop(world, 0, angle)
    states, events = hold(world, COAST, 5)
    assert [event.overturned for event in events if isinstance(event, Rescue)] == [True]
    assert world.rescues == 1
    assert 0.8 < sum(state.righting for state in states) * TICK < 1.5
    for before, after in pairwise(states):
        assert abs(after.angle - before.angle) < 0.12
        assert math.dist((before.x, before.y), (after.x, after.y)) < 0.2
    assert all(wheel.touching for wheel in world.state.wheels)
    assert abs(world.car.tilt) < 0.2


def test_a_stuck_car_is_carried_on(desert: Theme) -> None:
    feeble = replace(desert, vehicle=replace(desert.vehicle, pull=0.1))
    world = World(feeble, 1, mode=CRUISE)
    hold(world, COAST, 10)
    assert world.rescues == 0
    _, events = hold(world, GAS, 5.3)
    assert [event.overturned for event in events if isinstance(event, Rescue)] == [False]
    assert world.state.x > 4


def test_reversing_past_the_start_goes_on(theme: Theme) -> None:
    world = World(theme, 2, mode=CRUISE)
    hold(world, BRAKE, 40)
    assert world.state.x < -200
    assert world.rescues == 0


def test_the_hash_follows_the_inputs_and_not_the_watching(desert: Theme) -> None:
    watched = World(desert, 6, mode=CRUISE)
    drive = DRIVERS["random"](watched)
    for _ in range(round(30 / TICK)):
        watched.step(drive())
        watched.ground.height(watched.state.x * 50)
    assert state_hash(watched) == simulate(start(desert, 6), 30, "random").state_hash
    assert state_hash(watched) != simulate(start(desert, 6), 30, "autopilot").state_hash


def test_another_process_agrees_and_needs_no_pygame_or_numpy() -> None:
    code = (
        "import sys; from scroller.sim.simulate import simulate; from scroller.headless import start;"
        "assert not {'pygame', 'numpy'} & {*sys.modules};"
        "from scroller.catalogue.loading import find_theme;"
        "print(simulate(start(find_theme('desert').theme, 3, 1e9), 20, 'random').state_hash)"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == simulate(start("desert", 3, at=1e9), 20, "random").state_hash


@pytest.mark.parametrize(
    ("given", "meant"),
    [(Controls(50, 0), GAS), (Controls(0, math.inf), BRAKE), (Controls(0.5, -1), Controls(0.5, 0))],
)
def test_a_pedal_goes_no_further_than_its_travel(desert: Theme, given: Controls, meant: Controls) -> None:
    assert hold(World(desert, 1, mode=CRUISE), given, 1) == hold(World(desert, 1, mode=CRUISE), meant, 1)


def test_a_pedal_that_is_not_a_number_is_refused(desert: Theme) -> None:
    world = World(desert, 1, mode=CRUISE)
    for controls in (Controls(gas=math.nan), Controls(brake=math.nan)):
        with pytest.raises(ValueError, match="from 0 to 1"):
            world.step(controls)
    assert world.ticks == 0

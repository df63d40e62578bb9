"""What scores, and what ends a run."""

import json
import math
from dataclasses import replace

import pytest
from measure.rally_runs import rally
from typer.testing import CliRunner

from scroller.cli.main import app
from scroller.headless import start
from scroller.modes.rally.mode import RALLY
from scroller.modes.rally.rules import GRACE
from scroller.sim.pose import lifted_clear
from scroller.sim.simulate import simulate
from scroller.sim.state import Controls, Happening, Thing
from scroller.sim.world import TICK, World
from scroller.theme import Course, Theme

GAS, COAST = Controls(gas=1), Controls()


@pytest.fixture
def bare(desert: Theme) -> Theme:
    level = replace(desert.terrain, hill_height=0, bump_height=0, lump_height=0, swell=0)
    return replace(desert, terrain=level, course=Course(obstacles=()))


@pytest.fixture
def world(bare: Theme) -> World:
    """Past the grace, on a part of the road with nothing on it."""
    world = World(bare, 1, -110, mode=RALLY)
    world.rules.clock = GRACE + 1
    return world


def hold(world: World, controls: Controls, seconds: float) -> dict[str, float]:
    """Each kind of happening, with its last value."""
    events = [event for _ in range(round(seconds / TICK)) for event in world.step(controls)]
    return {event.kind: event.value for event in events if isinstance(event, Happening)}


def toss(world: World, height: float, angle: float = 0.0, vx: float = 0.0, vy: float = 0.0) -> None:
    car = world.car
    car.place(
        lifted_clear(car.pose()._replace(y=car.y + height, angle=angle), car.vehicle, world.ground), vx, vy
    )


def stunt(world: World, turns: float) -> dict[str, float]:
    """A flight of a second and a half that ends this many turns from where it began."""
    angle = world.car.angle
    toss(world, 0.5, angle, vy=8)
    hold(world, COAST, 0.7)
    toss(world, 0, angle + turns * math.tau)
    return hold(world, COAST, 1.5)


def first(world: World, kind: str) -> Thing:
    return next(thing for thing in world.state.things if thing.kind == kind)


def test_landing_on_the_head_ends_the_run_and_kills_the_pedals(theme: Theme) -> None:
    world = World(theme, 1, mode=RALLY)
    world.rules.clock = GRACE + 1
    toss(world, 2, math.pi)
    assert "ended" in hold(world, COAST, 0.8)
    ended = world.state.status
    assert ended.ended == "head"
    assert not hold(world, GAS, 3)
    assert (world.state.status, world.state.controls, world.rescues) == (ended, COAST, 0)


def test_no_way_of_lying_leaves_a_run_hanging(bare: Theme) -> None:
    for eighth in range(2, 15):
        world = World(bare, 1, mode=RALLY)
        world.rules.clock = GRACE + 1
        toss(world, 0, eighth * math.pi / 8)
        hold(world, COAST, 5)
        assert world.ended == "head" or abs(world.car.tilt) < 0.1


def test_nothing_ends_a_run_in_its_first_20_seconds(bare: Theme) -> None:
    world = World(bare, 1, mode=RALLY)
    hold(world, COAST, GRACE)  # before the first pedal, which does not count
    hold(world, Controls(1, 1), GRACE - 2)
    toss(world, 1, math.pi)
    hold(world, COAST, 3)
    assert (world.ended, world.rescues) == (None, 1)
    assert abs(world.car.tilt) < 0.1


def test_a_shield_saves_the_driver_once(world: World) -> None:
    world.rules.powers.grant("shield", 25)
    toss(world, 1, math.pi)
    assert set(hold(world, COAST, 6)) == {"shield_spent"}
    toss(world, 1, math.pi)
    hold(world, COAST, 1)
    assert world.ended == "head"


def test_an_empty_tank_ends_the_run_and_one_revive_fills_it(world: World) -> None:
    assert not world.can_revive
    world.rules.fuel = 0.21
    assert list(hold(world, COAST, 10)) == ["low_fuel", "ended"]
    assert world.ended == "fuel"
    toss(world, 0, math.pi)
    world.revive()
    status = world.state.status
    assert (status.ended, status.fuel, status.powers) == (None, 1, (("safe", 1),))
    assert set(hold(world, COAST, 5)) == {"revived"}
    assert all(wheel.touching for wheel in world.state.wheels)
    toss(world, 1, math.pi)
    hold(world, COAST, 1)
    world.revive()
    assert (world.ended, world.can_revive) == ("head", False)


def test_the_clock_and_the_fuel_wait_for_the_first_pedal(bare: Theme) -> None:
    world = World(bare, 1, mode=RALLY)
    hold(world, COAST, 3)
    assert (world.state.status.clock, world.state.status.fuel) == (0, 1)
    assert world.state.status.next_fuel == pytest.approx(248, abs=0.1)
    hold(world, GAS, TICK)
    hold(world, COAST, 1)
    assert world.state.status.clock == pytest.approx(1 + TICK)
    assert world.state.status.fuel == pytest.approx(1 - 1 / 40, abs=0.002)


def test_a_larger_tank_lasts_longer(bare: Theme) -> None:
    worlds = [World(bare, 1, mode=RALLY, vehicle=replace(bare.vehicle, tank=tank)) for tank in (1, 2)]
    for world in worlds:
        hold(world, GAS, 1)
    small, large = (1 - world.state.status.fuel for world in worlds)
    assert small == pytest.approx(2 * large) != 0


@pytest.mark.parametrize("height", [0, 12])
def test_a_dry_car_that_rolls_or_flies_as_far_as_a_can_goes_on(bare: Theme, height: float) -> None:
    world = World(bare, 1, 235, 15, mode=RALLY)
    world.rules.fuel = 0.0
    toss(world, height, vx=15)
    assert "fuel" in hold(world, GAS, 2)
    assert world.state.status.fuel > 0.9


def test_a_magnet_draws_in_coins_that_would_be_missed(bare: Theme) -> None:
    coin = first(World(bare, 1, 20, mode=RALLY), "coin")
    taken = []
    for magnet in (False, True):
        world = World(bare, 1, coin.x - 7, mode=RALLY)
        if magnet:
            world.rules.powers.grant("magnet", 5)
        hold(world, COAST, 1)
        taken.append(world.state.status.coins)
    assert taken[0] == 0 < taken[1]


def test_a_pickup_starts_its_power_which_runs_out(bare: Theme) -> None:
    world = World(bare, 1, 2 * 120, 20, mode=RALLY)
    pickup = first(world, "magnet")
    assert "magnet" in hold(world, GAS, 1)
    assert pickup not in world.state.things
    assert 0.9 < dict(world.state.status.powers)["magnet"] < 1
    hold(world, Controls(1, 1), 15)
    assert not world.state.status.powers


@pytest.mark.parametrize(("turns", "kind", "points"), [(1, "backflip", 400), (-2, "frontflip", 1200)])
def test_flips_score_by_the_turn_and_chain(world: World, turns: int, kind: str, points: int) -> None:
    scored = stunt(world, turns)
    assert list(scored) == ["air", "clean_landing", kind, "combo"]
    assert (scored[kind], scored["combo"]) == (3 * points, 3)
    assert world.state.status.score == scored["air"] + scored["clean_landing"] + scored[kind]
    assert stunt(world, 0)["combo"] == 5
    hold(world, COAST, 6)
    assert world.state.status.combo == 0


def test_a_rough_landing_halves_the_points_and_breaks_the_chain(world: World) -> None:
    stunt(world, 0)
    hold(world, COAST, 1)
    scored = stunt(world, 1.1)
    assert (set(scored), scored["backflip"]) == ({"air", "backflip"}, 200)
    assert (world.state.status.combo, world.state.status.powers) == (0, ())


def test_a_crash_scores_nothing(world: World) -> None:
    assert set(stunt(world, 1.5)) == {"crashed", "ended"}


def test_a_wheelie_scores_when_it_ends(bare: Theme) -> None:
    tail_heavy = replace(bare.vehicle, centre_of_mass=(-0.7, 0.2))
    world = World(bare, 1, -115, mode=RALLY, vehicle=tail_heavy)
    for _ in range(150):
        balance = 0.5 - world.car.tilt - 0.4 * world.car.spin
        assert "wheelie" not in hold(world, Controls(gas=min(max(0.4 + 4 * balance, 0), 1)), TICK)
    assert hold(world, Controls(brake=1), 1)["wheelie"] >= 60


def test_a_stunt_gives_a_burst_of_speed(world: World, bare: Theme) -> None:
    plain = World(bare, 1, -110, mode=RALLY)
    stunt(world, 1)
    for each in (world, plain):
        hold(each, GAS, 0.5)
    assert world.car.vx > plain.car.vx + 1


def test_the_autopilot_passes_3_km_with_most_coins(theme: Theme) -> None:
    skilled = rally(theme, 1, "autopilot", 400, 3000)
    assert skilled.metres >= 3000
    assert skilled.coins_taken > 0.85 * skilled.coins_passed > 50


def test_gas_held_is_safe_for_20_seconds_and_then_soon_crashes(loaded) -> None:
    # A small sample: scripts/trials.py decides.
    runs = [rally(loaded.theme, seed, "full-throttle", 180) for seed in range(3)]
    assert min(run.seconds for run in runs) >= 20
    assert sum(run.ended is not None and run.metres < 1200 for run in runs) >= 2


@pytest.mark.parametrize(("gravity", "top_speed"), [(1.62, 12), (11.5, 6)])
def test_a_rover_or_a_crawler_reaches_the_cans_of_the_first_kilometres(
    desert: Theme, gravity: float, top_speed: float
) -> None:
    vehicle = replace(desert.vehicle, top_speed=top_speed, power=25)
    theme = replace(desert, terrain=replace(desert.terrain, gravity=gravity), vehicle=vehicle)
    run = rally(theme, 1, "autopilot", 400, 1300)
    assert (run.happenings["fuel"] >= 3, run.ended) == (True, None)
    assert 0 < run.least_fuel < 0.7


def test_the_same_run_has_the_same_hash(desert: Theme) -> None:
    one, again = (simulate(start(desert, 2, at=2000, mode="rally"), 30, "random") for _ in range(2))
    assert one == again
    rally_hash, cruise_hash = (
        simulate(start(desert, 2, at=0, mode=mode), 1, "idle").state_hash for mode in ("rally", "cruise")
    )
    assert rally_hash != cruise_hash


def test_simulate_stops_at_the_end_of_a_run() -> None:
    result = CliRunner().invoke(
        app, ["simulate", "--mode=rally", "--driver=full-throttle", "--seconds=600", "--json"]
    )
    report = json.loads(result.stdout)
    assert report["ended"] in ("head", "destroyed")
    assert 20 < report["seconds"] < 100

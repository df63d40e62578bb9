"""How each stock set piece drives."""

import math

import pytest
from measure.cruise_runs import strain
from measure.piece_runs import at_hardness
from support.roads import with_pieces

from scroller.headless import DRIVERS, Controls, Happening, Rescue, start
from scroller.sim.tolerances import fastest_for
from scroller.sim.world import World
from scroller.terrain.ground import Ground
from scroller.terrain.stakes import EASY
from scroller.theme import pieces
from scroller_themes import stock

EVERY_PIECE = [getattr(pieces, name) for name in pieces.__all__]
VEHICLES = [stock.BUGGY, stock.RALLY_CAR, stock.JEEP, stock.DIRT_BIKE, stock.LOG_TRUCK, stock.RACER]
VEHICLES.append(stock.MONSTER_TRUCK)


def kind_of(piece):
    return piece.kind


def approach(theme, piece, hardness, mode="rally", speed=15, **options):
    """A world whose car is rolling onto such a piece, with no grace or power left, and that piece."""
    theme = with_pieces(theme, at_hardness(piece, hardness))
    feature = Ground(theme, 1).features(0, 1000)[1]
    parked = start(theme, 1, feature.left, mode, **options)
    world = World(theme, 1, feature.left, speed, mode=parked.mode, vehicle=parked.car.vehicle)
    world.rules.clock = 100.0
    return world, feature


def drive(world, feature, speed=None, seconds=30):
    """Past the piece, at the autopilot's speed or holding this one. Gives the kinds of what happened."""
    autopilot, kinds = DRIVERS["autopilot"](world), []
    for _ in range(seconds * 60):
        controls = autopilot()
        if speed and not world.air_time:
            controls = Controls(gas=world.car.speed < speed, brake=world.car.speed > speed + 1)
        for power in ("shield", "boost"):
            world.rules.powers.spend(power)
        for event in world.step(controls):
            kinds.append(event.kind if isinstance(event, Happening) else type(event).__name__)
        if world.ended or world.car.x > feature.right:
            break
    return kinds


@pytest.mark.parametrize("piece", EVERY_PIECE, ids=kind_of)
def test_every_vehicle_passes_the_hardest_of_a_cruise(desert, piece):
    for vehicle in VEHICLES:
        world, feature = approach(desert, piece, EASY.ceiling, "cruise", vehicle=vehicle)
        assert "Rescue" not in drive(world, feature), vehicle.name
        assert world.car.x > feature.right


@pytest.mark.parametrize("piece", EVERY_PIECE, ids=kind_of)
def test_the_garage_answers_the_hardest_of_a_rally(desert, piece):
    world, feature = approach(desert, piece, 1, speed=20, upgrades=5)
    assert "Rescue" not in drive(world, feature)
    assert (world.ended, world.car.x > feature.right) == (None, True)


@pytest.mark.parametrize(
    ("piece", "speed", "ended", "cause"),
    [
        (pieces.GAP, 9, "destroyed", "fall"),
        (pieces.CRUMBLING, 7, "destroyed", "fall"),
        (pieces.WATER, 9, "destroyed", "water"),
        (pieces.CAVE, 22, "head", "roof"),
        (pieces.SEESAW, 20, "head", "roof"),
        (pieces.ROCKS, 20, "destroyed", "stones"),
        (pieces.CLIFF, 20, "destroyed", "landing"),
    ],
)
def test_the_wrong_speed_ends_a_rally_with_its_cause(desert, piece, speed, ended, cause):
    world, feature = approach(desert, piece, 0.4, speed=speed)
    drive(world, feature, speed)
    assert (world.ended, world.state.status.cause) == (ended, cause)
    world.revive()
    for _ in range(600):
        world.step(Controls())
    assert world.car.x >= feature.hazard[1] - 1
    assert (world.ended, world.state.status.cause, world.car.on_wheels) == (None, None, True)


@pytest.mark.parametrize("piece", [pieces.WALL, pieces.LOOP], ids=kind_of)
def test_a_wall_or_a_loop_needs_a_run_up_and_a_rally_gives_another(desert, piece):
    world, feature = approach(desert, piece, 0.6, speed=5)
    world.rules.powers.grant("safe", 60)
    places = []
    for _ in range(40 * 60):
        if any(isinstance(event, Rescue) for event in world.step(Controls(gas=world.car.speed < 5))):
            break
        places.append(world.car.x)
    assert world.rescues == 1 and max(places) < feature.hazard[1] - 4
    for _ in range(500):
        world.step(Controls())
    assert world.car.x < feature.left


@pytest.mark.parametrize("piece", [pieces.GAP, pieces.WATER, pieces.WALL, pieces.CRUMBLING], ids=kind_of)
def test_a_cruise_cannot_be_lost(desert, piece):
    world, feature = approach(desert, piece, 0.6, "cruise", speed=5)
    assert "Rescue" in drive(world, feature, 5, seconds=90)
    assert (world.ended, world.car.x > feature.right) == (None, True)


def test_a_loop_turns_the_car_right_over_with_its_tyres_on_the_track(desert):
    world, feature = approach(desert, pieces.LOOP, 0.2)
    autopilot, overhead = DRIVERS["autopilot"](world), []
    while world.car.x < feature.right:
        world.step(autopilot())
        if math.cos(world.car.angle) < -0.9:
            overhead.append((world.car.on_wheels, abs(world.car.tilt) < 0.2))
    assert world.car.angle == pytest.approx(math.tau, abs=0.2)
    assert set(overhead) == {(True, True)}


def test_a_fork_pays_for_its_high_road_and_spares_its_low_one(desert):
    coins = {}
    for speed in (8, None):
        world, feature = approach(desert, pieces.FORK, 0.2)
        assert ("high_road" in drive(world, feature, speed)) == (speed is None)
        assert not world.ended
        coins[speed] = world.state.status.coins
    assert coins[None] > coins[8] + 50


def test_water_drags_and_splashes(desert):
    world, feature = approach(desert, pieces.WATER, 0, "cruise", speed=20)
    (water,) = feature.waters
    speeds, splashes = [], 0
    while world.car.x < water.right - 3:
        splashes += sum(getattr(event, "kind", "") == "splash" for event in world.step(Controls(gas=1)))
        if world.car.x > water.left:
            speeds.append(world.car.vx)
    assert splashes and speeds[-1] < speeds[0] - 0.5


@pytest.mark.parametrize(("piece", "happening"), [(pieces.SEESAW, "slam"), (pieces.CRUMBLING, "crumble")])
def test_a_seesaw_tips_and_planks_fall(desert, piece, happening):
    world, feature = approach(desert, piece, 0.1, "cruise")
    at_rest = {thing.id: thing for thing in world.state.things if thing.x > feature.left}
    assert happening in drive(world, feature, 7 if piece is pieces.SEESAW else None)
    assert at_rest and all(thing != at_rest.get(thing.id) for thing in world.state.things)


def test_a_tall_car_must_go_slower_under_a_roof_and_big_wheels_may_go_faster_over_stones(desert):
    for piece, slower, faster in ((pieces.CAVE, 6, 1), (pieces.ROCKS, 1, 6)):
        (pace,) = approach(desert, piece, 0.5)[1].paces
        assert fastest_for(pace, VEHICLES[slower]) < 0.85 * fastest_for(pace, VEHICLES[faster])


def test_random_input_passes_through_nothing(desert):
    worst = strain(with_pieces(desert, *EVERY_PIECE), 3, 240, at=1e9)
    assert worst.breaches == 0
    assert worst.pieces >= 6 and worst.speed <= 30


def test_a_start_inside_a_piece_is_moved_past_it(desert):
    theme = with_pieces(desert, pieces.GAP)
    feature = Ground(theme, 1).features(0, 1000)[0]
    world = start(theme, 1, at=sum(feature.hazard) / 2)
    for _ in range(60):
        world.step(Controls())
    assert world.start == feature.hazard[1] == pytest.approx(world.state.x, abs=0.1)

from dataclasses import replace

import pytest

from scroller.modes.invasion.gaps import has_jump, is_near_gap
from scroller.modes.invasion.pieces import STAKES
from scroller.modes.invasion.tables import CREATURES, FORWARD_LIMIT, ORB, SAUCERS
from scroller.sim.state import Controls
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import Vehicle
from scroller_themes import stock

GAS = Controls(gas=1)
VEHICLES = [each for each in vars(stock).values() if isinstance(each, Vehicle)]


def gap_after(theme, x=0):
    return next(each for each in Ground(theme, 1, STAKES).features(x, x + 2000) if each.pits)


def test_the_road_has_craters_and_gaps_unless_its_theme_has_no_pieces(desert):
    assert {each.kind for each in Ground(desert, 1, STAKES).features(0, 1000)} == {"crater", "gap"}
    plain = replace(desert, terrain=replace(desert.terrain, pieces=()))
    assert Ground(plain, 1, STAKES).features(0, 5000) == []


@pytest.mark.parametrize("vehicle", VEHICLES, ids=lambda vehicle: vehicle.name)
def test_every_vehicle_clears_the_widest_gap_from_rest_on_its_run_up(desert, new_range, vehicle):
    gap = gap_after(desert, 16_000)
    place = new_range(desert, at=gap.left, vehicle=vehicle)
    place.run(7, GAS)
    assert place.car.x > gap.hazard[1]
    assert (place.world.rescues, place.rules.losses) == (0, {})


@pytest.mark.parametrize("spare_cars", [3, 0])
def test_falling_in_costs_a_car_and_the_next_starts_beyond(desert, new_range, spare_cars):
    gap = gap_after(desert)
    place = new_range(desert, at=gap.hazard[0] - 1)
    place.rules.spare_cars = spare_cars
    while not place.values("car_lost") and place.world.ticks < 900:
        place.run(0.1, Controls(gas=float(place.car.speed < 2.5)))
    place.run(3)
    assert place.rules.losses == {"fall": 1}
    if spare_cars:
        assert place.car.x > gap.pits[0].right
    else:
        status = place.world.state.status
        assert (status.ended, status.cause) == ("destroyed", "fall")


def test_a_creature_waits_at_the_end_of_the_run_out(desert, new_range):
    gap = gap_after(desert)
    place = new_range(desert, at=gap.right - 12)
    creature = place.rules.creatures.send(CREATURES[2], gap.right + 5)
    place.run(4)
    assert creature.x == pytest.approx(gap.right, abs=0.5)
    assert not place.rules.losses


def test_nothing_is_laid_or_aimed_where_a_jump_is_made(desert, new_range):
    gap = gap_after(desert)
    place = new_range(desert, at=gap.left - 150, speed=FORWARD_LIMIT)
    rules, ground, markers = place.rules, place.world.ground, set()
    rules.waves.number, rules.waves.breath, rules.spare_cars = 8, 0.1, 99
    rules.waves.ends_at = 10_000
    while place.car.x < gap.right:
        rules.waves.next_crate = 0
        place.run(0.1, GAS)
        on_the_ground = *rules.crates.pool.live, *rules.creatures.pool.live
        assert not any(is_near_gap(ground, each.x) for each in on_the_ground)
        markers |= {each.target[0] for each in rules.missiles.pool.live}
    assert len(markers) > 3
    assert not any(has_jump(ground, x, x) for x in markers)


def test_a_run_up_is_no_shelter_but_a_pit_is_never_marked(desert, new_range):
    gap = gap_after(desert)
    place = new_range(desert, at=gap.left + 18)
    place.may_stall = True
    place.rules.saucers.send(SAUCERS[1])
    place.run(15, until="car_lost")
    assert not place.rules.missiles.launch(ORB, place.car.x, place.car.y + 6, gap.pits[0].left + 0.1)


def test_a_bomb_falls_into_a_pit_and_stays_there(desert, new_range):
    gap = gap_after(desert)
    (pit,) = gap.pits
    place = new_range(desert, at=gap.left)
    place.rules.bombs.place(pit.left + 1, pit.level + 1).vx = 9
    place.run(2, until="blast")
    blast = place.happenings[-1]
    assert pit.left < blast.x < pit.right
    assert blast.y < pit.level

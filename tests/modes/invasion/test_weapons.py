import pytest

from scroller.modes.invasion.bombs import BLAST, FUSE, WIDE_BLAST
from scroller.modes.invasion.tables import BONUSES, CREATURES, FORWARD_LIMIT, MOST_SPARE_CARS
from scroller.sim.state import Controls

RAPID_FIRE, WIDER, SPARE_CAR = BONUSES
GAS = Controls(gas=1)


def lay_bomb(place, x):
    return place.rules.bombs.place(x, place.world.ground.height(x) + 0.3)


@pytest.mark.parametrize("row", CREATURES, ids=lambda row: row.kind)
@pytest.mark.parametrize(("speed", "gap"), [(0, 8), (0, 15), (FORWARD_LIMIT, 20), (FORWARD_LIMIT, 27)])
def test_a_bomb_clears_a_creature_over_a_wide_range(desert, new_range, row, speed, gap):
    place = new_range(desert, speed=speed)
    place.rules.creatures.send(row, gap)
    place.run(2, Controls(gas=speed / FORWARD_LIMIT, bomb=True))
    assert place.values("creature_down") == [row.points]
    assert place.values("blast") == [BLAST], "one for each press"
    assert not place.values("car_lost")


def test_a_bomb_hurts_a_car_that_is_too_near(level):
    lay_bomb(level, 3)
    level.run(FUSE - 0.1)
    assert not level.values("blast")
    level.run(0.2)
    assert level.rules.losses == {"bomb": 1}


def test_a_blast_sets_off_a_bomb_within_reach_and_no_other(level):
    lay_bomb(level, 10)
    level.run(0.8)
    lay_bomb(level, 13)
    lay_bomb(level, 20)
    level.run(0.6)
    assert [round(each.x) for each in level.happenings if each.kind == "blast"] == [10, 13]


def test_a_bombed_crate_gives_up_its_bonus(level):
    level.rules.crates.place(10).bonus = SPARE_CAR
    level.run(2, Controls(bomb=True))
    assert [thing.kind for thing in level.world.state.things] == ["spare_car"]
    level.run(3, GAS, until="spare_car")
    assert level.world.state.status.spare_cars == 4


def test_a_rammed_crate_costs_speed_and_its_bonus_but_no_car(level):
    level.rules.crates.place(30).bonus = SPARE_CAR
    level.run(5, GAS, until="crate_broken")
    assert level.car.vx < level.values("knock")[0] / 2
    level.run(1, GAS)
    assert level.world.state.things == ()
    assert level.world.state.status.spare_cars == 3


def test_spare_cars_have_a_ceiling(level):
    for _ in range(9):
        level.rules.collect(SPARE_CAR, level.car)
    assert level.rules.spare_cars == MOST_SPARE_CARS


def test_rapid_fire_shoots_faster_while_it_lasts(desert, new_range):
    place = new_range(desert)

    def shots():
        place.happenings.clear()
        place.run(2, Controls(fire=True))
        return len(place.values("fired"))

    plain = shots()
    place.rules.collect(RAPID_FIRE, place.car)
    assert shots() > 2 * plain > 2
    place.run(RAPID_FIRE.seconds)
    assert shots() == plain


def test_a_wide_blast_reaches_further_and_is_no_more_dangerous(flat, new_range):
    for wide in False, True:
        place = new_range(flat)
        if wide:
            place.rules.collect(WIDER, place.car)
        place.rules.crates.place(5 + WIDE_BLAST)
        lay_bomb(place, 5)
        place.run(1.5)
        assert len(place.values("crate_broken")) == wide
        assert not place.values("car_lost")

import math
from itertools import combinations

import pytest

from scroller.modes.invasion.minds import Mind, chase, hunt, in_sight, wander
from scroller.modes.invasion.tables import CREATURES, FORWARD_LIMIT, REVERSE_LIMIT, SAUCERS
from scroller.sim.state import Controls
from scroller.terrain.ground import Ground

GAS, BRAKE = Controls(gas=1), Controls(brake=1)
each_saucer = pytest.mark.parametrize("row", SAUCERS, ids=lambda row: row.kind)


def crest(ground):
    """A place that hides the road 12 m before it from the road 12 m after."""
    return max(
        range(2000, 4000, 2),
        key=lambda x: ground.height(x) * 2 - ground.height(x - 12) - ground.height(x + 12),
    )


def test_a_hill_blocks_sight_until_one_rises_above_it(desert):
    ground = Ground(desert, 1)
    x = crest(ground)
    near, far = (x - 12, ground.height(x - 12) + 1), (x + 12, ground.height(x + 12) + 1)
    assert not in_sight(ground, *near, *far)
    assert in_sight(ground, *near, far[0], far[1] + 15)


def test_the_behaviours_differ_in_what_they_do_once_the_car_is_hidden():
    for behaviour, seen, hidden in ((wander, None, None), (chase, 5, None), (hunt, 5, 5)):
        mind = Mind()
        mind.sees = True
        assert behaviour(mind, 20, 5) == seen
        mind.sees = False
        assert behaviour(mind, 20, -30) == hidden
        assert behaviour(mind, 5, -30) is None


def test_saucers_and_creatures_share_the_three_behaviours_and_the_fastest_pays_most():
    for table in SAUCERS, CREATURES:
        assert [row.behaviour for row in table] == [wander, chase, hunt]
    assert [row.points for row in sorted(SAUCERS, key=lambda row: row.speed)] == [10, 15, 20]


def test_a_creature_behind_a_hill_does_not_give_chase(desert, new_range):
    x = crest(Ground(desert, 1))
    place = new_range(desert, at=x - 12)
    hidden, plain = (place.rules.creatures.send(CREATURES[2], x + gap) for gap in (12, -24))
    place.run(0.1)
    assert (hidden.mood, plain.mood) == (0, 1)


def test_a_chaser_catches_a_parked_car_but_not_one_that_backs_away(flat, new_range):
    for controls, lost in (Controls(), [2]), (BRAKE, []):
        place = new_range(flat)
        place.rules.creatures.send(CREATURES[2], 12)
        place.run(4, controls)
        assert place.values("car_lost") == lost
        assert place.rules.score == 0


def test_any_vehicle_is_held_to_the_limits_and_reverse_is_the_slower(level):
    level.run(4, GAS)
    assert level.car.vx == pytest.approx(FORWARD_LIMIT, abs=0.6)
    level.run(5, BRAKE)
    assert level.car.vx == pytest.approx(-REVERSE_LIMIT, abs=0.6)


@each_saucer
@pytest.mark.parametrize(("held", "dodge"), [(Controls(), GAS), (Controls(), BRAKE), (GAS, BRAKE)])
def test_a_missile_hits_a_car_that_carries_on_and_misses_one_that_reacts(flat, new_range, row, held, dodge):
    for reaction, lost in (held, [2]), (dodge, []):
        place = new_range(flat, speed=FORWARD_LIMIT * held.gas)
        place.rules.saucers.send(row)
        place.run(6, held, until="saucer_warning")
        (marker,) = (thing for thing in place.world.state.things if thing.kind == "marker")
        place.run(0.45, held)
        place.run(2, reaction, until="missile_burst")
        assert place.values("car_lost") == lost
        assert [each.x for each in place.happenings if each.kind == "missile_burst"] == [marker.x]


@each_saucer
def test_held_fire_downs_a_saucer_as_it_crosses_and_scores_its_points(desert, new_range, row):
    place = new_range(desert)
    place.rules.powers.grant("safe", 60)
    place.rules.saucers.send(row)
    place.run(40, Controls(fire=True), until="saucer_down")
    assert place.values("saucer_down") == [row.points] == [place.world.state.status.score]


@each_saucer
def test_saucers_of_one_kind_seldom_hide_one_another(level, row):
    level.rules.powers.grant("safe", 60)
    flight, hidden = [level.rules.saucers.send(row) for _ in range(4)], 0
    for _ in range(150):
        level.run(0.1)
        hidden += any(abs(one.x - other.x) < row.size / 2 for one, other in combinations(flight, 2))
    assert hidden < 25


def test_downing_a_saucer_as_it_aims_calls_off_its_missile(level):
    saucer = level.rules.saucers.send(SAUCERS[2])
    level.run(6, until="saucer_warning")
    level.rules.saucers.shoot_down(saucer)
    level.run(3)
    assert not level.values("saucer_fired")
    assert {thing.kind for thing in level.world.state.things} == {"coin"}


def test_a_missile_hurts_nothing_but_the_car(level):
    level.rules.saucers.send(SAUCERS[1])
    level.run(6, until="saucer_warning")
    level.run(1.2, BRAKE)
    (missile,) = level.rules.missiles.pool.live
    level.rules.crates.place(missile.target[0])
    level.rules.creatures.send(CREATURES[0], missile.target[0]).held_until = math.inf
    level.run(1, BRAKE, until="missile_burst")
    assert {"crate", "crawler", "raider"} == {thing.kind for thing in level.world.state.things}

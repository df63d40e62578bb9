"""Points and coins, which come only from advancing."""

import pytest

from scroller.modes.invasion.advance import LEAST_PACE, MOST_SLACK, Advance
from scroller.modes.invasion.mode import INVASION
from scroller.modes.invasion.tables import SAUCERS
from scroller.saves.tally import RunTally
from scroller.sim.state import Controls
from scroller.sim.world import TICK

GAS = Controls(gas=1)


def down_a_saucer(place, row):
    saucer = place.rules.saucers.send(row)
    saucer.x, saucer.y = place.car.x, place.car.y + row.altitude
    place.rules.saucers.shoot_down(saucer)


@pytest.mark.parametrize(
    ("place_at", "stalls"),
    [
        (lambda seconds: 1.1 * LEAST_PACE * seconds, False),
        (lambda seconds: 0.5 * LEAST_PACE * seconds, True),
        (lambda seconds: 10 * abs(seconds % 4 - 2), True),
    ],
    ids=["steady", "creeping", "fast over old ground"],
)
def test_only_new_ground_keeps_a_car_from_stalling(place_at, stalls):
    advance = Advance(place_at(0))
    for tick in range(round(20 / TICK)):
        advance.step(place_at(tick * TICK))
    assert advance.stalled == stalls


def test_a_stalled_car_is_told_and_earns_nothing_until_it_drives_on(level):
    level.may_stall = True
    level.run(MOST_SLACK + 0.1, until="stalled")
    assert dict(level.world.state.status.powers) == {"stalled": 1}
    down_a_saucer(level, SAUCERS[0])
    assert (level.rules.score, level.rules.things()) == (0, ())
    level.run(3, GAS)
    down_a_saucer(level, SAUCERS[0])
    assert level.rules.score == SAUCERS[0].points
    assert not level.world.state.status.powers


@pytest.mark.parametrize(("row", "coins"), [(SAUCERS[0], 1), (SAUCERS[2], 2)])
def test_dropped_coins_land_where_a_moving_car_collects_them(flat, new_range, row, coins):
    place = new_range(flat, speed=12)
    down_a_saucer(place, row)
    place.run(3, GAS)
    tally = RunTally(INVASION, "flat", 1)
    tally.follow(place.world.state, place.happenings)
    assert sum(place.values("coin")) == tally.measures()["coins"] == coins
    assert f"+{coins}" in [figure.text(tally) for figure in INVASION.figures]


def test_coins_lie_on_the_road_and_score_no_points(level):
    level.rules.loose_coins.next_trail = 10
    level.run(4, GAS)
    assert (level.rules.coins, level.rules.score) == (7, 0)

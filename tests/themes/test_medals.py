"""A quick version of scripts/medals.py. If one of these fails after a change to the physics, run that.

That the autopilot finishes every stage is part of `theme check`, which every world is put through.
"""

from functools import partial
from pathlib import Path

from measure.drivers import PLAYERS
from measure.stage_runs import PractisedDriver, timed
from medals import LEAST_STEP, with_medals

from scroller.catalogue.loading import find_theme
from scroller.terrain.braking import needs_braking
from scroller.terrain.stages import MedalTimes, stages_of

MOON = str(Path(__file__).parents[2] / "examples/moon.py")


def medal_of(stage, driver, within):
    return stage.medals.medal_for(timed(stage, PLAYERS[driver], within).seconds)


def test_the_careful_driver_takes_bronze_on_the_first_stage(theme):
    first = stages_of(theme)[0]
    assert medal_of(first, "careful", first.medals.bronze) == "bronze"


def test_holding_the_gas_takes_no_gold(theme):
    first, *others = stages_of(theme)
    assert medal_of(first, "full-throttle", first.medals.gold) != "gold"
    for stage in others:  # to be quick, only as far as its first crash
        assert timed(stage, PLAYERS["full-throttle"], stage.medals.gold, clean=True).crashes, stage.id


def test_a_good_line_takes_gold(desert):
    first = stages_of(desert)[0]
    driver = partial(PractisedDriver, line=(1.1,) * len(first.road.features))
    assert first.medals.medal_for(timed(first, driver, first.medals.gold).seconds) == "gold"


def test_estimated_times_suit_a_theme_that_was_never_driven():
    stage = stages_of(find_theme(MOON).theme)[0]
    assert 0.85 * stage.medals.gold < timed(stage, PLAYERS["autopilot"], 200).seconds <= stage.medals.silver


def test_each_medal_is_a_step_from_the_next(theme):
    for bronze, silver, gold in (stage.medals for stage in stages_of(theme)):
        assert bronze >= LEAST_STEP * silver and silver >= LEAST_STEP * gold


def test_every_generated_stage_has_a_piece_that_stops_held_gas():
    stages = stages_of(find_theme(MOON).theme)
    assert all(any(map(needs_braking, stage.road.features)) for stage in stages)
    assert medal_of(stages[0], "full-throttle", stages[0].medals.silver) not in ("gold", "silver")


def test_new_times_replace_those_of_one_stage_and_nothing_else():
    source = 'A = Stage(name="A", medals=None)\nB = Stage(\n  name="B",\n  medals=(3,\n 2, 1),  # kept\n)\n'
    written = with_medals(source, "B", MedalTimes(9.0, 8.5, 8.0))
    assert written == source.replace("(3,\n 2, 1)", "(9.0, 8.5, 8.0)")

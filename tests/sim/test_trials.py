"""Small versions of the trials that scripts/trials.py runs at full size."""

import statistics

import pytest
from measure.cruise_runs import cruise, strain
from measure.rally_runs import rally

from scroller.catalogue.loading import find_theme
from scroller.headless import start
from scroller.sim.simulate import simulate
from scroller.terrain.ground import Ground
from scroller.theme import Theme


@pytest.mark.slow_in_each_world
def test_gas_held_is_safe_for_20_seconds_and_does_not_get_far(loaded) -> None:
    runs = [rally(loaded.theme, seed, "full-throttle", seconds=120) for seed in range(500, 505)]
    assert min(run.seconds for run in runs) >= 20
    assert statistics.median(run.metres for run in runs) < 1200


def test_a_driver_who_reads_the_signs_gets_further(loaded) -> None:
    assert rally(loaded.theme, 500, "careful", seconds=200, metres=1500).metres >= 1500


@pytest.mark.slow_in_each_world
def test_the_autopilot_jumps_with_no_rescue(loaded) -> None:
    run = cruise(loaded.theme, 500, 4000, at=1e9)
    assert run.rescues == 0
    assert run.metres / run.seconds >= 10
    assert 5 < run.seconds / run.jumps < 35


def test_the_autopilot_takes_high_roads() -> None:
    assert rally(find_theme("desert").theme, 500, "autopilot", seconds=200, metres=2000).happenings[
        "high_road"
    ]


def test_the_steepest_climb_can_be_taken_from_rest(theme: Theme) -> None:
    steepest = max(range(3000, 23_000, 2), key=Ground(theme, 500).slope)
    report = simulate(start(theme, 500, at=steepest - 2), 10)
    assert report.distance_m > 60
    assert report.rescues == 0


@pytest.mark.parametrize("driver", ["random", "full-throttle"])
@pytest.mark.slow_in_each_world
def test_rough_driving_breaks_nothing(loaded, driver: str) -> None:
    worst = strain(loaded.theme, 500, 70, at=1e9, driver=driver)
    assert 0 < worst.axle_error < 0.05
    assert worst.sinking < 0.15
    assert worst.breaches == 0
    assert worst.speed <= 30


def test_an_idle_car_stays_where_it_is(theme: Theme) -> None:
    report = simulate(start(theme, 500, at=3300), 5, "idle")
    assert abs(report.distance_m) < 0.03
    assert (report.seconds, report.ended, report.rescues, report.score) == (5, None, 0, 0)


def test_a_deck_that_every_car_must_cross_is_no_high_road() -> None:
    run = rally(find_theme("forest").theme, 500, "careful", seconds=200, metres=1000)
    assert run.happenings["bounce"] and not run.happenings["high_road"]

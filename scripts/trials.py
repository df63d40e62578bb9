"""Run the driving trials for each theme and print a Markdown table. Exits with 1 if any is missed."""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from measure.cruise_runs import cruise, first_overturn, strain
from measure.rally_runs import rally

from scroller.catalogue.loading import find_theme, installed_themes
from scroller.sim.simulate import simulate
from scroller.sim.world import TICK
from scroller.theme import Theme
from scroller.theme.vehicle import SPEED_LIMIT

STARTS = 0.0, 5e3, 1e6, 1e9, -1e9


class Result(NamedTuple):
    trial: str
    figure: str
    passed: bool = True


def gas_held(theme: Theme, seeds: range) -> Iterator[Result]:
    # The extra seconds let a car that goes over at the last moment be counted.
    early = sum(first_overturn(theme, seed, seconds=32) is not None for seed in seeds)
    yield Result("Gas held: overturns in the first 30 s (none)", f"{early} of {len(seeds)}", not early)
    places = [x for seed in seeds if (x := first_overturn(theme, seed, metres=3000)) is not None]
    most = len(places) > len(seeds) / 2
    yield Result("Gas held: overturns within 3 km (most)", f"{len(places)} of {len(seeds)}", most)
    yield Result("Gas held: median place of those", f"{statistics.median(places or [0]):.0f} m")


def autopilot(theme: Theme, seeds: range) -> Iterator[Result]:
    runs = [cruise(theme, seed, 10_000, STARTS[seed % len(STARTS)]) for seed in seeds]
    seconds = sum(run.seconds for run in runs)
    rescues, flips = sum(run.rescues for run in runs), sum(run.backflips for run in runs)
    slowest = min(run.metres / run.seconds for run in runs)
    between = seconds / max(1, sum(run.jumps for run in runs))
    yield Result("Autopilot, 10 km: rescues (none)", f"{rescues} in {len(runs)} runs", not rescues)
    yield Result("Autopilot: slowest run's mean speed (10 m/s or more)", f"{slowest:.1f} m/s", slowest >= 10)
    yield Result("Autopilot: a jump of 1 s or more every (about 30 s)", f"{between:.0f} s", between <= 35)
    yield Result("Autopilot: backflips landed (some)", f"{flips / len(runs):.1f} a run", flips > 0)
    yield Result("Autopilot: time in the air", f"{sum(run.seconds_aloft for run in runs) / seconds:.0%}")


def random_input(theme: Theme, seed: int, seconds: float) -> Iterator[Result]:
    worst = strain(theme, seed, seconds, at=1e9)
    error, sinking = worst.axle_error, worst.sinking
    yield Result("Random input: wheel off its line (under 5 cm)", f"{error * 100:.1f} cm", error < 0.05)
    yield Result(
        "Random input: deepest in the ground (under 15 cm)", f"{sinking * 100:.1f} cm", sinking < 0.15
    )
    yield Result(
        "Random input: top speed (30 m/s at most)", f"{worst.speed:.1f} m/s", worst.speed <= SPEED_LIMIT
    )
    yield Result("Random input: rescues", str(worst.rescues))


def pace(theme: Theme, seed: int) -> Iterator[Result]:
    start = time.process_time()
    report = simulate(start(theme, seed), 600)
    ratio = report.seconds / (time.process_time() - start)
    yield Result("`simulate`, times real time (300 or more)", f"{ratio:.0f}", ratio >= 300)


def sample(first: int, count: float) -> range:
    return range(first, first + max(1, round(count)))


def rally_trials(theme: Theme, first: int, size: float) -> list[Result]:
    seeds, median = sample(first, 50 * size), statistics.median
    start = time.process_time()
    skilled = [rally(theme, seed, "autopilot", 400, 3000) for seed in seeds]
    tick = (time.process_time() - start) / sum(run.seconds for run in skilled) * TICK
    held = [rally(theme, seed, "full-throttle", 180) for seed in seeds]
    # Cans are furthest apart beyond 3 km.
    far = [rally(theme, seed, "autopilot", 400, 2400, at=1e9) for seed in seeds[::10]]
    count = len(seeds)
    passed = sum(run.metres >= 3000 for run in skilled)
    dry = sum(run.ended == "fuel" for run in skilled + far)
    share = sum(run.coins_taken for run in skilled) / sum(run.coins_passed for run in skilled)
    shortest = min(run.seconds for run in held)
    over = sum(run.ended is not None for run in held)

    def compared(field: str) -> Result:
        high, low = (median(getattr(run, field) for run in runs) for runs in (skilled, held))
        return Result(
            f"Median {field}: autopilot at 3 km, gas held (fewer)", f"{high:.0f}, {low:.0f}", high > low
        )

    return [
        Result("Autopilot: passes 3 km within 400 s (90%)", f"{passed} of {count}", passed >= 0.9 * count),
        Result("Autopilot: median time to 3 km", f"{median(run.seconds for run in skilled):.0f} s"),
        Result("Autopilot: runs dry (none)", f"{dry} of {count + len(far)}", not dry),
        Result("Autopilot: least fuel ever left", f"{min(run.least_fuel for run in skilled + far):.0%}"),
        Result("Autopilot: coins taken with no magnet (80%)", f"{share:.0%}", share >= 0.8),
        Result("Gas held: shortest run (30 s or more)", f"{shortest:.0f} s", shortest >= 30),
        Result("Gas held: median run", f"{median(run.seconds for run in held):.0f} s"),
        Result("Gas held: over within 3 minutes (most)", f"{over} of {count}", over > count / 2),
        compared("metres"),
        compared("score"),
        compared("coins"),
        Result("CPU time a tick, with the autopilot", f"{tick * 1e6:.0f} µs"),
    ]


def cruise_trials(theme: Theme, first: int, size: float) -> list[Result]:
    return [
        *gas_held(theme, sample(first, 100 * size)),
        *autopilot(theme, sample(first, 20 * size)),
        *random_input(theme, first, 3600 * size),
        *pace(theme, first),
    ]


TRIALS = {"cruise": cruise_trials, "rally": rally_trials}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", help="names or paths; by default, all installed")
    parser.add_argument("--mode", choices=TRIALS, default="cruise")
    parser.add_argument("--first-seed", type=int, default=90_000)
    parser.add_argument(
        "--size", type=float, default=1.0, help="scales the seeds and the hour of random input"
    )
    options = parser.parse_args()
    themes = [loaded.theme for loaded in [*map(find_theme, options.themes)] or installed_themes()]
    columns = [TRIALS[options.mode](theme, options.first_seed, options.size) for theme in themes]
    print("| Trial (target) |", " | ".join(theme.name for theme in themes), "|")
    print("|---" * (len(themes) + 1) + "|")
    for row in zip(*columns, strict=True):
        figures = (result.figure + ("" if result.passed else " **missed**") for result in row)
        print("|", row[0].trial, "|", " | ".join(figures), "|")
    return 0 if all(result.passed for column in columns for result in column) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Run the driving trials for each theme and print a Markdown table. Exits with 1 if any is missed."""

from __future__ import annotations

import argparse
import math
import statistics
import sys
from collections.abc import Iterator
from typing import NamedTuple

from measure.cruise_runs import cruise, strain
from measure.drivers import BLIND
from measure.piece_runs import ENTRY_SPEEDS, mastery
from measure.rally_runs import RallyTrial, rally

from scroller.catalogue.loading import find_theme, installed_themes
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller.theme import Theme, Vehicle
from scroller.theme.vehicle import SPEED_LIMIT

STARTS = 0.0, 5e3, 1e6, 1e9, -1e9
FURTHEST = 12_000.0
"""Metres at which a rally is stopped."""
NEEDS_IT_MOST = {
    "engine": ("desert", "dune buggy"),
    "springs": ("desert", "log truck"),
    "tyres": ("forest", "vintage racer"),
    "tank": ("forest", "jeep"),
}
"""The world and the vehicle in which each upgrade is tried."""


class Result(NamedTuple):
    trial: str
    figure: str
    passed: bool = True


def autopilot(theme: Theme, seeds: range) -> Iterator[Result]:
    runs = [cruise(theme, seed, 10_000, STARTS[seed % len(STARTS)]) for seed in seeds]
    seconds = sum(run.seconds for run in runs)
    rescues, flips = sum(run.rescues for run in runs), sum(run.backflips for run in runs)
    slowest = min(run.metres / run.seconds for run in runs)
    between = seconds / max(1, sum(run.jumps for run in runs))
    yield Result("Autopilot, 10 km: rescues", f"{rescues} in {len(runs)} runs", not rescues)
    yield Result("Autopilot: slowest run's mean speed", f"{slowest:.1f} m/s", slowest >= 10)
    yield Result("Autopilot: a jump of 1 s or more every", f"{between:.0f} s")
    yield Result("Autopilot: backflips landed", f"{flips / len(runs):.1f} a run")
    yield Result("Autopilot: time in the air", f"{sum(run.seconds_aloft for run in runs) / seconds:.0%}")


def random_input(theme: Theme, seed: int, seconds: float) -> Iterator[Result]:
    worst = strain(theme, seed, seconds, at=1e9)
    error, sinking = worst.axle_error, worst.sinking
    yield Result("Random input: wheel off its line", f"{error * 100:.1f} cm", error < 0.05)
    yield Result("Random input: deepest in plain ground", f"{sinking * 100:.1f} cm", sinking < 0.15)
    yield Result("Random input: top speed", f"{worst.speed:.1f} m/s", worst.speed <= SPEED_LIMIT)
    yield Result("Random input: ticks inside a wall, roof or deck", str(worst.breaches), not worst.breaches)
    yield Result("Random input: set pieces passed", str(worst.pieces))
    yield Result("Random input: rescues", str(worst.rescues))


def sample(first: int, count: float) -> range:
    return range(first, first + max(1, round(count)))


def rally_trials(theme: Theme, first: int, size: float) -> list[Result]:
    seeds = sample(first, 30 * size)

    def runs(driver: str, vehicle: Vehicle | None = None) -> list[RallyTrial]:
        return [rally(theme, seed, driver, math.inf, FURTHEST, vehicle=vehicle) for seed in seeds]

    held, careful, skilled = runs("full-throttle"), runs("careful"), runs("autopilot")
    blind = max(median_km(runs(name)) for name in BLIND)
    upgraded_km = median_km(runs("careful", upgraded(theme.vehicle, dict.fromkeys(UPGRADES, 5))))
    shortest, passed = min(run.seconds for run in held), sum(run.metres > 2000 for run in skilled)
    safe, daring = coins_a_minute(careful), coins_a_minute(skilled)
    return [
        Result("Gas held: shortest run", f"{shortest:.0f} s", shortest >= 20),
        Result("Gas held", f"{median_km(held):.1f} km", median_km(held) < 1.2),
        Result("The best of the rules that do not look ahead", f"{blind:.1f} km", blind < 2),
        Result("Careful, standard car", f"{median_km(careful):.1f} km", 2.5 <= median_km(careful) <= 5),
        Result("Careful, fully upgraded", f"{upgraded_km:.1f} km", upgraded_km >= 2 * median_km(careful)),
        Result("Autopilot, standard car", f"{median_km(skilled):.1f} km"),
        Result("Autopilot: runs past 2 km", f"{passed} of {len(seeds)}", passed >= 0.9 * len(seeds)),
        Result("Coins a minute: careful", f"{safe:.0f}"),
        Result(
            "Coins a minute: autopilot, which flips and takes high roads", f"{daring:.0f}", daring >= 2 * safe
        ),
    ]


def upgrade_trials(theme: Theme, first: int, size: float) -> list[Result]:
    """What each upgrade alone adds to the careful driver's distance, where it is needed most."""
    seeds, vehicles = sample(first, 30 * size), every_vehicle()
    results = []
    for part, (world, name) in NEEDS_IT_MOST.items():
        trial = f"{part.title()}, in the {name}"
        if theme.name != world:
            results.append(Result(trial, ""))
            continue
        standard, better = (
            median_km([rally(theme, seed, "careful", math.inf, FURTHEST, vehicle=vehicle) for seed in seeds])
            for vehicle in (vehicles[name], upgraded(vehicles[name], {part: 5}))
        )
        results.append(Result(trial, f"{standard:.1f} to {better:.1f} km", better >= 1.1 * standard))
    return results


def vehicle_trials(theme: Theme, first: int, size: float) -> list[Result]:
    """Which standard vehicle goes furthest, earns most, and best takes each kind of piece."""
    seeds, vehicles = sample(first, 10 * size), every_vehicle()

    def runs(driver: str, name: str) -> list[RallyTrial]:
        return [rally(theme, seed, driver, math.inf, FURTHEST, vehicle=vehicles[name]) for seed in seeds]

    best_at: dict[str, list[str]] = {name: [] for name in vehicles}
    best_at[max(vehicles, key=lambda name: median_km(runs("careful", name)))].append("distance")
    best_at[max(vehicles, key=lambda name: coins_a_minute(runs("autopilot", name)))].append("coins")
    for piece in theme.terrain.pieces:
        winners = {
            max(vehicles, key=lambda name: mastery(theme, piece, vehicles[name], first, speed))
            for speed in ENTRY_SPEEDS
        }
        for name in winners:
            best_at[name].append(piece.name or piece.kind)
    return [Result(name.capitalize(), ", ".join(kinds)) for name, kinds in best_at.items()]


def every_vehicle() -> dict[str, Vehicle]:
    return {vehicle.name: vehicle for loaded in installed_themes() for vehicle in loaded.theme.vehicles}


def median_km(runs: list[RallyTrial]) -> float:
    return statistics.median(run.metres for run in runs) / 1000


def coins_a_minute(runs: list[RallyTrial]) -> float:
    return 60 * sum(run.coins for run in runs) / sum(run.seconds for run in runs)


def cruise_trials(theme: Theme, first: int, size: float) -> list[Result]:
    return [
        *autopilot(theme, sample(first, 20 * size)),
        *random_input(theme, first, 3600 * size),
    ]


TRIALS = {
    "cruise": cruise_trials,
    "rally": rally_trials,
    "upgrades": upgrade_trials,
    "vehicles": vehicle_trials,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", help="names or paths; by default, all installed")
    parser.add_argument("--trials", "--mode", choices=TRIALS, default="cruise")
    parser.add_argument("--first-seed", type=int, default=90_000)
    parser.add_argument(
        "--size", type=float, default=1.0, help="scales the seeds and the hour of random input"
    )
    options = parser.parse_args()
    themes = [loaded.theme for loaded in [*map(find_theme, options.themes)] or installed_themes()]
    columns = [TRIALS[options.trials](theme, options.first_seed, options.size) for theme in themes]
    print("| Trial |", " | ".join(theme.name for theme in themes), "|")
    print("|---" * (len(themes) + 1) + "|")
    for row in zip(*columns, strict=True):
        figures = (result.figure + ("" if result.passed else " **missed**") for result in row)
        print("|", row[0].trial, "|", " | ".join(figures), "|")
    return 0 if all(result.passed for column in columns for result in column) else 1


if __name__ == "__main__":
    sys.exit(main())

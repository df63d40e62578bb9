"""Play invasion at each level of skill and print a Markdown table. Exits with 1 if a target is missed."""

from __future__ import annotations

import argparse
import math
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from measure.invasion_runs import PLAYERS, RHYTHMS, InvasionTrial, Player, play

from scroller.catalogue.loading import installed_themes

HEADINGS = (
    "Player",
    "Lost",
    "Seconds: least, median, most",
    "Score: least, median, most",
    "Past 500",
    "Motherships destroyed",
    "Coins a minute",
    "Cars lost to missiles, creatures, bombs, beams, falls",
)
CAUSES = "missile", "creature", "bomb", "beam", "fall"
PLOTTED = "saucer_warning", "saucer_down", "creature_down", "crate_broken", "car_lost", "wave", "boss_hit"


def spread(values: list[float]) -> str:
    return f"{min(values):.0f}, {median(values):.0f}, {max(values):.0f}"


def row(player: str, runs: list[InvasionTrial]) -> str:
    losses = sum((run.losses for run in runs), Counter[str]())
    cells = (
        player,
        f"{sum(run.lost for run in runs)} of {len(runs)}",
        spread([run.seconds for run in runs]),
        spread([run.score for run in runs]),
        str(sum(run.score > 500 for run in runs)),
        str(sum(each.kind == "boss_down" for run in runs for _, each in run.happenings)),
        f"{60 * sum(run.coins for run in runs) / sum(run.seconds for run in runs):.0f}",
        ", ".join(str(losses[cause]) for cause in CAUSES),
    )
    return f"| {' | '.join(cells)} |"


def meets_target(player: str, runs: list[InvasionTrial]) -> bool:
    if player == "idle":
        return all(run.lost and 20 <= run.seconds <= 300 for run in runs)
    past = sum(run.score > 500 for run in runs)
    return past >= 0.9 * len(runs) if "autopilot" in player else not past


def entrants(name: str, runs: int) -> Sequence[Player]:
    """The player of each run. Every rhythm of a family gets as many, and at least one."""
    if name in PLAYERS:
        return [PLAYERS[name]] * runs
    return RHYTHMS[name] * math.ceil(runs / len(RHYTHMS[name]))


def plot(runs: list[InvasionTrial], output: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(18, 4.5 * len(runs)), layout="constrained")
    for part, run in zip(figure.subfigures(len(runs), squeeze=False).flat, runs, strict=True):
        score, motion, happenings = part.subplots(3, sharex=True)
        times, scores, things, speeds = zip(*run.samples, strict=True)
        score.plot(times, scores)
        score.set(ylabel="score")
        motion.plot(times, speeds, times, things, linewidth=0.8)
        motion.legend(["speed, m/s", "things"], loc="upper left")
        happenings.eventplot([[at for at, each in run.happenings if each.kind == kind] for kind in PLOTTED])
        happenings.set_yticks(range(len(PLOTTED)), PLOTTED)
    figure.savefig(output)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", action="append", choices=[*RHYTHMS, *PLAYERS], help="by default, all")
    parser.add_argument("--first-seed", type=int, default=70_000)
    parser.add_argument(
        "--seeds", type=int, default=24, help="the least for each player, shared among the themes"
    )
    parser.add_argument("--seconds", type=float, default=300.0, help="the longest run")
    parser.add_argument("--plot", type=Path, help="draw the pacing of the last player's first three runs")
    options = parser.parse_args()
    themes = [loaded.theme for loaded in installed_themes()]
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    missed = []
    for player in options.player or (*RHYTHMS, *PLAYERS):
        seeded = enumerate(entrants(player, options.seeds), options.first_seed)
        runs = [play(themes[seed % len(themes)], seed, each, options.seconds) for seed, each in seeded]
        print(row(player, runs), flush=True)
        if not meets_target(player, runs):
            missed.append(player)
    if options.plot:
        plot(runs[:3], options.plot)
    if missed:
        print("Missed:", "; ".join(missed))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())

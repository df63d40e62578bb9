"""Drives the built-in stages, and writes their medal times into themes/*/stages.py.

python scripts/medals.py                 every stage
python scripts/medals.py desert forest-2
python scripts/medals.py --check         writes nothing, and judges the times that are there

Gold is just slower than the best line that a driver with a player's pedals and reactions finds, in the
world's standard vehicle. The exit status is 1 if a stage breaks one of the rules in `faults_of`.
"""

from __future__ import annotations

import argparse
import ast
import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from measure.drivers import PLAYERS
from measure.stage_runs import Line, Run, best_line, timed

from scroller.authoring.stage_trials import blockage_on
from scroller.catalogue.loading import built_in_themes
from scroller.modes.race.field import rival_runs
from scroller.modes.race.teams import TEAMS
from scroller.modes.registry import STAGED_MODE
from scroller.terrain.stages import MedalTimes, ThemeStage, stages_of

THEMES = Path(__file__).parents[1] / "themes"
SHORTEST, LONGEST = 30.0, 75.0
_OVER_THE_BEST = MedalTimes(bronze=1.3, silver=1.09, gold=1.02)
_BRONZE_OVER_CAREFUL = 1.15
_DARING_FOR_SILVER = 0.4  # seconds
LEAST_STEP = 1.05
"""Each medal's time is at least this many times that of the next better one."""
_WINNER_WITHIN = 0.04  # of the silver time
_GIVE_UP = 180.0


class Runs(NamedTuple):
    line: Line
    practised: float
    autopilot: Run
    careful: Run
    gas_held: Run


def drive(stage: ThemeStage) -> Runs:
    others = (timed(stage, PLAYERS[name], _GIVE_UP) for name in ("autopilot", "careful", "full-throttle"))
    return Runs(*best_line(stage, _GIVE_UP), *others)


def times_from(stage: ThemeStage, runs: Runs) -> MedalTimes:
    bronze, silver, gold = (runs.practised * factor for factor in _OVER_THE_BEST)
    if not runs.careful.crashes:
        bronze = max(bronze, runs.careful.seconds * _BRONZE_OVER_CAREFUL)
    if stage.number == 1:  # care alone earns bronze here, and silver asks for some daring
        silver = min(silver, runs.careful.seconds - _DARING_FOR_SILVER)
    return MedalTimes(float(math.ceil(bronze)), round(silver, 1), math.ceil(gold * 10) / 10)


def rival_times(stage: ThemeStage, medals: MedalTimes) -> list[Run]:
    """Rivals pace themselves by the medal times, so they drive a copy of the stage that has these."""
    declared = list(stage.theme.stages)
    declared[stage.number - 1] = replace(declared[stage.number - 1], medals=medals)
    runs = rival_runs(stages_of(replace(stage.theme, stages=tuple(declared)))[stage.number - 1], STAGED_MODE)
    for run in runs:
        run.finish()
    return [Run(run.seconds or math.inf, run.crashes) for run in runs]


def faults_of(stage: ThemeStage, runs: Runs, rivals: list[Run], medals: MedalTimes) -> Iterator[str]:
    if medals.silver < LEAST_STEP * medals.gold or medals.bronze < LEAST_STEP * medals.silver:
        yield "a good line gains too little to tell the medals apart"
    if medals.medal_for(runs.practised) != "gold":
        yield "no run took gold"
    if medals.medal_for(runs.gas_held.seconds) in ("gold", "silver"):
        yield "holding the gas takes more than bronze"
    if medals.medal_for(runs.careful.seconds) == "gold":
        yield "the careful driver takes gold"
    if stage.number == 1 and medals.medal_for(runs.careful.seconds) != "bronze":
        yield "the careful driver does not take bronze"
    if runs.autopilot.crashes or not SHORTEST <= runs.autopilot.seconds <= LONGEST:
        yield f"the autopilot does not finish in {SHORTEST:g} to {LONGEST:g} s with no crash"
    if abs(min(rivals).seconds / medals.silver - 1) > _WINNER_WITHIN:
        yield "the quickest rival is far from the silver time"
    if max(rivals).seconds <= medals.bronze:
        yield "a bronze time comes last"
    for vehicle in (each for loaded in built_in_themes() for each in loaded.theme.vehicles):
        if blockage := blockage_on(stage, vehicle):
            yield f"the {vehicle.name} cannot pass {blockage.x - stage.road.start:.0f} m: {blockage.cause}"


def with_medals(source: str, name: str, medals: MedalTimes) -> str:
    """The source of a stages.py, with new times in the `medals=` of the stage that has this name."""
    for call in ast.walk(ast.parse(source)):
        fields = {each.arg: each.value for each in call.keywords} if isinstance(call, ast.Call) else {}
        if "medals" in fields and ast.literal_eval(fields["name"]) == name:
            old, lines = fields["medals"], source.splitlines(keepends=True)
            before = lines[old.lineno - 1][: old.col_offset]
            after = lines[old.end_lineno - 1][old.end_col_offset :]
            lines[old.lineno - 1 : old.end_lineno] = [f"{before}{tuple(medals)}{after}"]
            return "".join(lines)
    raise SystemExit(f"Give the stage {name!r} the line `medals=None,` for its times to go in.")


def _cell(run: Run) -> str:
    return f"{run.seconds:6.1f} {f'({run.crashes})' if run.crashes else '':4}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("only", nargs="*", help="worlds or stage ids")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    stages = [(loaded.address, stage) for loaded in built_in_themes() for stage in stages_of(loaded.theme)]
    if unknown := set(options.only) - {name for world, stage in stages for name in (world, stage.id)}:
        parser.error(f"no such world or stage: {', '.join(sorted(unknown))}")

    print("Seconds, and crashes in brackets.")
    names = "".join(f"{team.name:11}" for team in TEAMS)
    print(f"stage     bronze silver  gold | practised  autopilot  careful    gas held   | {names}| line")
    is_sound = True
    for world, stage in stages:
        if options.only and not {world, stage.id} & set(options.only):
            continue
        runs = drive(stage)
        is_timed = not options.check and runs.practised < math.inf
        medals = times_from(stage, runs) if is_timed else stage.medals
        times = "".join(f"{seconds:6.1f} " for seconds in medals)
        cells = "".join(map(_cell, (Run(runs.practised, 0), runs.autopilot, runs.careful, runs.gas_held)))
        rivals = rival_times(stage, medals)
        print(f"{stage.id:9}{times}| {cells}| {''.join(map(_cell, rivals))}| {runs.line}", flush=True)
        for fault in faults_of(stage, runs, rivals, medals):
            print(f"    FAULT: {fault}")
            is_sound = False
        if is_timed and medals.gold < medals.silver < medals.bronze:
            path = THEMES / world / "stages.py"
            path.write_text(with_medals(path.read_text(), stage.name, medals), newline="\n")
    sys.exit(not is_sound)


if __name__ == "__main__":
    main()

"""`scroller simulate`."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from scroller.cli.values import AsJson, At, ModeName, Record, Seed, StageId, ThemeName, number, whole_number

_A_DAY = 86_400
_LONGEST_STAGE = 900.0
"""Seconds after which a driver who has not finished is not going to."""


def simulate(
    seconds: Annotated[
        float | None,
        number(
            "--seconds", "S", 0, _A_DAY, "Game time to run for. A stage needs none: it runs to the finish."
        ),
    ] = None,
    mode: ModeName = None,
    stage: StageId = None,
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = None,
    driver: Annotated[
        Literal["autopilot", "full-throttle", "random", "idle"],
        typer.Option(case_sensitive=False, help="Who drives."),
    ] = "autopilot",
    vehicle: Annotated[str | None, typer.Option(metavar="NAME", help="By default, the theme's own.")] = None,
    upgrades: Annotated[int, whole_number("--upgrades", 0, 5, "The level of every part, from 0 to 5.")] = 0,
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Drive with no window, as fast as possible, and report."""
    from scroller.headless import start
    from scroller.modes.choice import choose_drive
    from scroller.sim.simulate import simulate

    choice = choose_drive(theme, mode, stage, seed, at)
    if seconds is None:
        if choice.stage is None:
            raise typer.BadParameter(
                "it is missing, and only a stage can do without.", param_hint="'--seconds'"
            )
        seconds = _LONGEST_STAGE
    loaded, stage_number = choice.loaded, choice.stage.number if choice.stage else None
    world = start(loaded.theme, choice.seed, choice.at, choice.mode.name, vehicle, upgrades, stage_number)
    if record:
        from scroller.cli.outputs import check_record_path
        from scroller.replay.record_file import RecordFile
        from scroller.replay.simulated import simulate_recorded

        # A run that can end may be shorter than was asked, so it is refused only if it gets too long.
        check_record_path(record, loaded, None if choice.mode.can_end else seconds)
        outcome, snapshot = simulate_recorded(loaded, world, seconds, driver)
        file = RecordFile(record)
        file.offer(snapshot)
        if file.remark:
            print(f"scroller: {file.remark}", file=sys.stderr)
    else:
        outcome = simulate(world, seconds, driver)
    report = asdict(outcome)
    if as_json:
        print(json.dumps(report))
        return
    for name, value in report.items():
        print(f"{name:20}{round(value, 3) if isinstance(value, float) else '-' if value is None else value}")

"""`scroller simulate`."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from scroller.cli.values import AsJson, At, Record, Rules, Seed, ThemeName, number

_A_DAY = 86_400


def simulate(
    seconds: Annotated[float, number("--seconds", "S", 0, _A_DAY, "Game time to run for.")],
    mode: Rules = None,
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = None,
    driver: Annotated[
        Literal["autopilot", "full-throttle", "random", "idle"],
        typer.Option(case_sensitive=False, help="Who drives."),
    ] = "autopilot",
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Drive with no window, as fast as possible, and report."""
    from scroller.catalogue.loading import find_theme
    from scroller.sim.simulate import simulate

    loaded, at, mode = find_theme(theme), at or 0.0, mode or "cruise"
    if record:
        from scroller.cli.outputs import check_record_path
        from scroller.replay.record_file import RecordFile
        from scroller.replay.simulated import simulate_recorded

        # Only a cruise is sure to last as long as was asked. Other runs are refused if they come to.
        check_record_path(record, loaded, seconds if mode == "cruise" else None)
        outcome, snapshot = simulate_recorded(loaded, loaded.seed(seed), seconds, at, driver, mode)
        file = RecordFile(record)
        file.offer(snapshot)
        if file.remark:
            print(f"scroller: {file.remark}", file=sys.stderr)
    else:
        outcome = simulate(loaded.theme, loaded.seed(seed), seconds, at, driver, mode)
    report = asdict(outcome)
    if as_json:
        print(json.dumps(report))
        return
    for name, value in report.items():
        print(f"{name:20}{round(value, 3) if isinstance(value, float) else '-' if value is None else value}")

"""Hands the records of 0.2.0, which knew a theme file only by its theme's name, to their owners."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from scroller.replay.header import Header
from scroller.saves.profile import Document
from scroller.saves.replay_library import merit
from scroller.saves.theme_keys import FILE_ENDING, inherited_key

_SLACK = 0.5
"""Metres or points by which a replay may fall short of the record that it set."""


def separate_theme_files(
    replays: Sequence[Header], is_installed: Callable[[str], bool], document: Document
) -> None:
    """Move to a file's key each record that, going by the stored replays, was set in a theme file."""
    if "theme_files" in document:
        return
    names = {header.theme for header in replays if header.theme_from_file}
    for mode, records in document["records"].items():
        for name, record in list(records.items()):
            runs = [header for header in replays if (header.mode, header.theme) == (mode, name)]
            moving = [
                field
                for measure in ("distance", "score")
                if measure in record
                and _was_set_in_a_file(record, measure, runs, partial(is_installed, name))
                for field in (measure, f"{measure}_seed")
                if field in record
            ]
            if moving:
                names.add(name)
                records[inherited_key(name, from_file=True)] = {field: record.pop(field) for field in moving}
                if not record:
                    del records[name]
    # The only path that 0.2.0 kept. With no path, the first file of that name to be driven is the owner.
    last_played = document["choices"].get("theme", "")
    document["theme_files"] = {
        inherited_key(name, from_file=True): {
            "name": name,
            "path": last_played if Path(last_played).name == name + FILE_ENDING else "",
        }
        for name in sorted(names)
    }


def _was_set_in_a_file(
    record: dict[str, Any], measure: str, runs: list[Header], is_installed: Callable[[], bool]
) -> bool:
    """Goes by the replay that set the record, or else by the best one, or else by what is installed."""
    for run in runs:
        reached_it = getattr(run, measure) >= record[measure] - _SLACK
        if reached_it and run.seed == record.get(f"{measure}_seed"):
            return run.theme_from_file
    return max(runs, key=_merit_in_0_2_0).theme_from_file if runs else not is_installed()


def _merit_in_0_2_0(run: Header) -> tuple[float, ...]:
    return merit(run, "score" if run.mode == "invasion" else "distance")

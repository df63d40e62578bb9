"""`scroller stages`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from scroller.cli.values import ThemeName

if TYPE_CHECKING:
    from scroller.catalogue.loading import LoadedTheme
    from scroller.terrain.stages import ThemeStage


def stages(
    theme: ThemeName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list of objects.")] = False,
) -> None:
    """List the stages of every installed theme, or of one."""
    from scroller.catalogue.loading import find_theme, installed_themes
    from scroller.terrain.stages import stages_of

    themes = installed_themes() if theme is None else [find_theme(theme)]
    listed = [(loaded, stage) for loaded in themes for stage in stages_of(loaded.theme)]
    if as_json:
        print(json.dumps([_described(loaded, stage) for loaded, stage in listed]))
        return
    ids = max(len(stage.id) for _, stage in listed)
    names = max(len(stage.name) for _, stage in listed)
    print(f"{'Id':{ids}}  {'Name':{names}}  Metres  Bronze  Silver    Gold")
    for _, stage in listed:
        times = "".join(f"{seconds:6.1f} s" for seconds in stage.medals)
        print(
            f"{stage.id:{ids}}  {stage.name:{names}}  {stage.road.length:6.0f}{times}  {stage.idea}".rstrip()
        )


def _described(loaded: LoadedTheme, stage: ThemeStage) -> dict[str, object]:
    return {
        "id": stage.id,
        "theme": loaded.address,
        "number": stage.number,
        "cup": stage.cup,
        "name": stage.name,
        "idea": stage.idea,
        "hour": stage.hour,
        "weather": stage.weather,
        "seed": stage.seed,
        "metres": stage.road.length,
        "pieces": [feature.name for feature in stage.road.features],
        "medals": stage.medals._asdict(),
    }

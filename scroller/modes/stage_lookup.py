"""Finding a stage, and with it its theme, from what a player typed or a file holds."""

from __future__ import annotations

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme, find_theme, installed_themes
from scroller.terrain.stages import ThemeStage, stage_in, stages_of


def find_stage(wanted: str | int | None, loaded: LoadedTheme | None = None) -> tuple[LoadedTheme, ThemeStage]:
    """A stage and its theme. `wanted` is an id, a number or a name, or None for the first stage.

    With no theme, an id or a name is looked for in every installed one, and a number in the first.
    """
    if loaded or wanted is None or str(wanted).strip().isdecimal():
        loaded = loaded or find_theme()
        return loaded, stage_in(loaded.theme, 1 if wanted is None else wanted)
    found = [(each, stage) for each in installed_themes() if (stage := _stage_if_any(each, wanted))]
    ids = list(dict.fromkeys(stage.id for _, stage in found))
    if len(ids) > 1:
        raise ScrollerError(f"More than one theme has a stage {wanted!r}. Give its id: {', '.join(ids)}.")
    if not found:
        ranges = ", ".join(_id_range(each) for each in installed_themes())
        raise ScrollerError(f"Unknown stage {wanted!r}.\nStages: {ranges}. `scroller stages` lists them.")
    return found[0]


def _stage_if_any(loaded: LoadedTheme, wanted: str | int) -> ThemeStage | None:
    try:
        return stage_in(loaded.theme, wanted)
    except ScrollerError:
        return None


def _id_range(loaded: LoadedTheme) -> str:
    first, *others = stages_of(loaded.theme)
    return f"{first.id} to {others[-1].id}" if others else first.id

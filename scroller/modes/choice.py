"""What a theme, mode, stage, seed and place come to, when a user has given only some of them."""

from __future__ import annotations

import sys
from typing import NamedTuple

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.modes.interface import GameMode
from scroller.modes.registry import DEFAULT_MODE, STAGED_MODE, find_mode
from scroller.modes.stage_lookup import find_stage
from scroller.terrain.stages import ThemeStage


class DriveChoice(NamedTuple):
    loaded: LoadedTheme
    mode: GameMode
    stage: ThemeStage | None
    seed: int
    at: float


def chosen_mode(name: str | None, has_stage: bool) -> GameMode:
    """A stage implies the mode that has stages, and goes with no other."""
    mode = (STAGED_MODE if has_stage else DEFAULT_MODE) if name is None else find_mode(name)
    if has_stage and not mode.has_stages:
        raise ScrollerError(
            f"The mode {mode.name} has no stages. Choose {STAGED_MODE.name}, or give no stage."
        )
    return mode


def check_stage_start(stage: ThemeStage, at: float | None) -> None:
    """Refuse a place that is not the stage's own."""
    if at not in (None, 0, stage.road.start):
        raise ScrollerError(f"The stage {stage.id} begins at its start line, so it takes no other place.")


def choose_drive(
    theme: str | None, mode: str | None, stage: str | None, seed: int | None, at: float | None
) -> DriveChoice:
    """A stage's id implies its theme. A mode that has stages begins with the theme's first."""
    game_mode = chosen_mode(mode, stage is not None)
    if not game_mode.has_stages:
        loaded = find_theme(theme)
        return DriveChoice(loaded, game_mode, None, loaded.seed(seed), at or 0.0)
    loaded, found = find_stage(stage, None if theme is None else find_theme(theme))
    check_stage_start(found, at)
    if seed not in (None, found.seed):
        print(
            f"scroller: The stage {found.id} has a road of its own, so the seed is unused.", file=sys.stderr
        )
    return DriveChoice(loaded, game_mode, found, found.seed, found.road.start)

"""The picture that stands for a stage."""

from __future__ import annotations

from scroller.catalogue.loading import LoadedTheme
from scroller.game.screens.common.world_pictures import WorldView
from scroller.terrain.stages import ThemeStage

_SHORT_OF_HAZARD = 3.0


def stage_view(loaded: LoadedTheme, stage: ThemeStage) -> WorldView:
    """Its first set piece, at its own hour and in its own weather."""
    road = stage.road
    at = road.features[0].hazard[0] - _SHORT_OF_HAZARD if road.features else road.start
    return WorldView(loaded, stage.seed, stage.stakes, at, stage.hour, stage.weather)

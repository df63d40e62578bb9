"""Finds declared stages that cannot be finished, by driving each stretch from a standing start."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from scroller.authoring.findings import Finding
from scroller.authoring.trials import Failure, failure_between, trial_mode
from scroller.base.shell import scroller_command
from scroller.catalogue.loading import LoadedTheme
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage, stages_of
from scroller.theme.vehicle import Vehicle

_HEAD_STARTS = (0.0, 1.5, 3.0)
"""Metres. A pass from any one of these will do, so that bad luck is not a fault."""


def unfinishable(loaded: LoadedTheme) -> list[Finding]:
    """A finding for each stage that the theme declares and its own vehicle cannot finish."""
    theme = loaded.theme
    stages = stages_of(theme) if theme.stages else ()
    failures = [(stage, next(sector_failures(stage, theme.vehicle), None)) for stage in stages]
    return [_finding(loaded, stage, failure) for stage, failure in failures if failure]


def sector_failures(stage: ThemeStage, vehicle: Vehicle) -> Iterator[Failure]:
    """Where the autopilot, set down at the start or a checkpoint as after a crash, cannot reach the next."""
    road, mode = stage.road, trial_mode(stage.stakes)
    for start, end in pairwise((road.start, *road.checkpoints, road.finish)):
        failures = []
        for head_start in _HEAD_STARTS:
            world = World(stage.theme, stage.seed, start + head_start, mode=mode, vehicle=vehicle)
            failure = failure_between(world, DRIVERS["autopilot"](world), end)
            if failure is None:
                break
            failures.append(failure)
        else:
            yield failures[0]


def _finding(loaded: LoadedTheme, stage: ThemeStage, failure: Failure) -> Finding:
    road = stage.road
    place = "on plain road"
    for number, feature in enumerate(road.features, 1):
        if feature.left <= failure.x <= feature.right:
            place = f"on leg {number} ({feature.name}, hardness {feature.hardness:.2f})"
    origin = "the start" if failure.start == road.start else "the checkpoint before it"
    command = scroller_command("play", "--theme", loaded.address, "--stage", str(stage.number), "--autopilot")
    what = (
        f"the stage {stage.name!r} stops the {stage.theme.vehicle.name} {failure.x - road.start:.0f} m in, "
        f"{place}, when it sets off from {origin}: {failure.cause}.\n"
        f"    See it: {command}"
    )
    return Finding("unfinishable", what)

"""Finds declared stages that cannot be finished, by driving them."""

from __future__ import annotations

from typing import NamedTuple

from scroller.authoring.findings import Finding
from scroller.base.shell import scroller_command
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import STAGED_MODE
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import CAUSES, Happening
from scroller.sim.world import TICK, World
from scroller.terrain.stages import ThemeStage, stages_of
from scroller.theme.vehicle import Vehicle

_PATIENCE = 60.0  # seconds with no new ground gained


class Blockage(NamedTuple):
    x: float
    cause: str


def unfinishable(loaded: LoadedTheme) -> list[Finding]:
    """A finding for each stage that the theme declares and its own vehicle cannot finish."""
    theme = loaded.theme
    stages = stages_of(theme) if theme.stages else ()
    blockages = [(stage, blockage_on(stage, theme.vehicle)) for stage in stages]
    return [_finding(loaded, stage, blockage) for stage, blockage in blockages if blockage]


def blockage_on(stage: ThemeStage, vehicle: Vehicle) -> Blockage | None:
    """Where the autopilot cannot get on by itself. It may crash and try again, but may not be towed."""
    world = World(stage.theme, stage.seed, mode=STAGED_MODE, vehicle=vehicle, stage=stage, rivals=False)
    controls = DRIVERS["autopilot"](world)
    furthest, gained_at = world.car.x, 0
    while not world.ended:
        events = world.step(controls())
        if world.car.x > furthest + 1:
            furthest, gained_at = world.car.x, world.ticks
        is_towed = any(isinstance(event, Happening) and event.kind == "towed" for event in events)
        if is_towed or (world.ticks - gained_at) * TICK > _PATIENCE:
            cause = world.state.status.cause
            return Blockage(world.car.x, CAUSES[cause] if cause else "it got stuck")
    return None


def _finding(loaded: LoadedTheme, stage: ThemeStage, blockage: Blockage) -> Finding:
    place = "on plain road"
    for number, feature in enumerate(stage.road.features, 1):
        if feature.left <= blockage.x <= feature.right:
            place = f"on leg {number} ({feature.name}, hardness {feature.hardness:.2f})"
    command = scroller_command("play", "--theme", loaded.address, "--stage", str(stage.number), "--autopilot")
    what = (
        f"the stage {stage.name!r} stops the {stage.theme.vehicle.name} "
        f"{blockage.x - stage.road.start:.0f} m in, {place}, on every try: {blockage.cause}.\n"
        f"    See it: {command}"
    )
    return Finding("unfinishable", what)

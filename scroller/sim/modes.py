"""Each mode's rules and autopilot. They are named, not imported, so that a drive loads only its own."""

from __future__ import annotations

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from scroller.sim.kinds import Mode
from scroller.sim.rules import Rules
from scroller.sim.state import Controls
from scroller.theme.theme import Theme

if TYPE_CHECKING:
    from scroller.sim.world import World


class _Classes(NamedTuple):
    rules: str | None
    pilot: str


_MODES: dict[Mode, _Classes] = {
    "cruise": _Classes(None, "scroller.sim.autopilot:Autopilot"),
    "rally": _Classes("scroller.modes.rally.rules:Rally", "scroller.modes.rally.pilot:RallyPilot"),
    "invasion": _Classes(
        "scroller.modes.invasion.rules:Invasion", "scroller.modes.invasion.pilot:InvasionPilot"
    ),
}


def new_rules(world: World, theme: Theme) -> Rules | None:
    name = _MODES[world.mode].rules
    return resolve_name(name)(world, theme) if name else None


def new_pilot(world: World) -> Callable[[], Controls]:
    pilot: Callable[[], Controls] = resolve_name(_MODES[world.mode].pilot)(world)
    return pilot

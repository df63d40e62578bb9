"""The HUD of whatever is on the stage, live or replayed."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.sim.kinds import Mode
from scroller.sim.state import Event
from scroller.view.act import Act
from scroller.view.drawlist import Command
from scroller.view.hud import Hud
from scroller.view.ink import Ink
from scroller.view.run_hud import RunHud


class Gauges:
    def __init__(self) -> None:
        self._ink: Ink | None = None
        self._huds: dict[Mode, RunHud] = {}
        self._hud: RunHud | None = None

    def reset(self) -> None:
        for hud in self._huds.values():
            hud.clear()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        if self._hud:
            for event in events:
                self._hud.show(event)
            self._hud.update(seconds)

    def draw(self, out: list[Command], ink: Ink, act: Act, gap: float | None = None) -> None:
        if ink is not self._ink:
            self._ink, self._counters, self._huds = ink, Hud(ink.viewport), {}
        mode, state = act.drive.mode, act.drive.state
        self._counters.gauges(out, state.x, state.vx)
        if mode != "cruise" or gap is not None:
            if mode not in self._huds:
                self._huds[mode] = RunHud(ink, mode)
            self._hud = self._huds[mode]
            self._hud.draw(out, state, act.scene.camera, gap)

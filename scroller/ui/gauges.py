"""The HUD of whatever is on the stage, live or replayed."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.render.drawlist import Command
from scroller.scene.active_scene import ActiveScene
from scroller.sim.kinds import Mode
from scroller.sim.state import Event
from scroller.ui.hud import Hud
from scroller.ui.run_hud import RunHud
from scroller.ui.ui_sprites import UiSprites


class Gauges:
    def __init__(self) -> None:
        self._ui: UiSprites | None = None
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

    def draw(self, out: list[Command], ui: UiSprites, active: ActiveScene, gap: float | None = None) -> None:
        if ui is not self._ui:
            self._ui, self._counters, self._huds = ui, Hud(ui.viewport), {}
        mode, state = active.drive.mode, active.drive.state
        self._counters.gauges(out, state.x, state.vx)
        if mode != "cruise" or gap is not None:
            if mode not in self._huds:
                self._huds[mode] = RunHud(ui, mode)
            self._hud = self._huds[mode]
            self._hud.draw(out, state, active.scene.camera, gap)

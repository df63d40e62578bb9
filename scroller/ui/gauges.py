"""The HUD of whatever drive is on show, live or replayed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import TypeAlias

from scroller.art.colour import rgba
from scroller.render.drawlist import UNTINTED, Command, tint
from scroller.scene.camera import Camera
from scroller.scene.things.kinds import ModeArt
from scroller.scene.things.style import GOLD
from scroller.sim.state import Event, State
from scroller.ui.hud import Hud, hud_sprites
from scroller.ui.run_hud import BestDistance, RunHud
from scroller.ui.ui_sprites import UiSprites

HudMaker: TypeAlias = Callable[[UiSprites], RunHud]
_BEATEN = tint(rgba(GOLD))


def _gap_only(ui: UiSprites) -> RunHud:
    return RunHud(ui, ModeArt())


class Gauges:
    def __init__(self) -> None:
        self._ui: UiSprites | None = None
        self._huds: dict[HudMaker, RunHud] = {}
        self._hud: RunHud | None = None
        self._metres: float | None = None
        self._coming: dict[HudMaker, Future[RunHud]] = {}

    def prepare(self, ui: UiSprites, hud: HudMaker | None, background: Executor) -> None:
        """Make a mode's `hud` before it is first drawn, since its sprites take several frames' time."""
        ui = self._take_up(ui)
        if hud and hud not in self._huds and hud not in self._coming:
            self._coming[hud] = background.submit(hud, ui)

    def reset(self) -> None:
        self._metres = None
        for hud in self._huds.values():
            hud.clear()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        if self._hud:
            for event in events:
                self._hud.show(event)
            self._hud.update(seconds)

    def draw(
        self,
        out: list[Command],
        ui: UiSprites,
        state: State,
        camera: Camera,
        hud: HudMaker | None,
        gap: float | None = None,
        best: BestDistance | None = None,
    ) -> None:
        """Draw the distance, the speed, the mode's own `hud`, the `gap` to a ghost and the `best`."""
        ui = self._take_up(ui)
        if self._metres is None or not state.status.ended:  # a wreck that rolls on gains nothing
            self._metres = state.x
        run_hud = None if hud is None and gap is None else self._made(hud or _gap_only, ui)
        if run_hud is None or run_hud.shows_distance:
            colour = _BEATEN if best and best.is_beaten else UNTINTED
            self._counters.gauges(out, self._metres, state.vx, colour)
        else:
            self._counters.speed(out, state.vx)
        if run_hud:
            self._hud, run_hud.best = run_hud, best
            run_hud.draw(out, state, camera, gap)

    def _take_up(self, ui: UiSprites) -> UiSprites:
        ui = hud_sprites(ui)
        if ui is not self._ui:
            self._ui = ui
            self._counters = Hud(ui.viewport, ui.unit)
            self._huds, self._coming = {}, {}
        return ui

    def _made(self, hud: HudMaker, ui: UiSprites) -> RunHud:
        if hud not in self._huds:
            coming = self._coming.pop(hud, None)
            # One that is still in the queue is sooner made here.
            self._huds[hud] = hud(ui) if coming is None or coming.cancel() else coming.result()
        return self._huds[hud]

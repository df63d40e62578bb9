"""What lies over one player's half of the window."""

from __future__ import annotations

import math
from functools import lru_cache

from scroller.art.colour import rgba
from scroller.game.input.seats import PEDALS, Pedal, Seats
from scroller.game.players import COLOURS, INTRODUCTION_SECONDS, NAMES
from scroller.game.screens.versus.duel import Duel
from scroller.game.screens.versus.pedal_labels import pedal_label
from scroller.modes.registry import find_mode
from scroller.render.drawlist import Command, Fill, Pane, Pose, tint
from scroller.render.pane_viewport import PaneViewport, pane_tops
from scroller.render.viewport import NARROWEST_VIEW, Viewport
from scroller.scene.camera import Camera
from scroller.sim.state import State
from scroller.ui.gauges import Gauges
from scroller.ui.hud import MARGIN
from scroller.ui.key_caps import key_cap
from scroller.ui.pedals import Pedals
from scroller.ui.ui_sprites import INK, UiSprites

_ROWS = 12.0
"""A half's height, in its HUD's metres."""


@lru_cache(1)
def pane_sprites(window: Viewport) -> UiSprites:
    half = Viewport(*PaneViewport.half_of(window))
    return UiSprites(half, min(half.height / _ROWS, half.width / NARROWEST_VIEW))


def draw_divider(out: list[Command], ui: UiSprites) -> None:
    """A dark line between the halves, with each player's colour on their side of it."""
    row, width, thick = pane_tops(ui.viewport)[1], ui.viewport.width, ui.pixels(0.06)
    for top, height, colour in ((-2, 1, COLOURS[0]), (-1, 2, INK), (1, 1, COLOURS[1])):
        out.append(Fill(0, row + top * thick, width, height * thick, tint(rgba(colour))))


class PaneHud:
    def __init__(self, player: int, window: Viewport, gauges: Gauges) -> None:
        self.gauges = gauges
        self._player = player
        self._ui = pane_sprites(window)
        self._top = pane_tops(window)[player]
        self._pedals = Pedals(self._ui, armed=False)
        self._colour = tint(rgba(COLOURS[player]))

    def pedal_at(self, x: float, y: float) -> Pedal | None:
        """The point is in the window's pixels."""
        name = self._pedals.control_at(x, y - self._top)
        return next((Pedal(self._player, each) for each in PEDALS if each == name), None)

    def pane(self, duel: Duel, camera: Camera, seats: Seats, is_touched: bool) -> Pane:
        """`is_touched` says whether the pedals on the screen are in use."""
        drive = duel.drives[self._player]
        state, out = drive.state, list[Command]()
        is_starting = state.status.clock < INTRODUCTION_SECONDS
        without_medals = state._replace(status=state.status._replace(medal=None, medal_times=()))
        self.gauges.draw(out, self._ui, without_medals, camera, find_mode(drive.mode).hud)
        if not state.status.ended:
            self._draw_pedals(out, state, seats, is_starting, is_touched)
        if (seconds_left := duel.seconds_left) is not None:
            self._draw_wait(out, seconds_left, has_won=bool(state.status.ended))
        return Pane(self._top, self._ui.viewport.height, out)

    def _draw_pedals(
        self, out: list[Command], state: State, seats: Seats, is_starting: bool, is_touched: bool
    ) -> None:
        ui = self._ui
        self._pedals.draw(out, state.controls, 0.65 if is_starting or is_touched else 0.24)
        if is_starting and not is_touched:
            for name in PEDALS:
                if label := pedal_label(seats, Pedal(self._player, name)):
                    pedal, cap = self._pedals.poses[name], key_cap(ui, label, 0.9)
                    apart = round((self._pedals.radius + 0.3) * ui.unit + cap.width / 2)
                    out.append(Pose(cap, pedal.x + (-apart if name == "gas" else apart), pedal.y))

    def _draw_wait(self, out: list[Command], seconds_left: float, has_won: bool) -> None:
        ui = self._ui
        words = f"{NAMES[self._player]} wins" if has_won else f"{math.ceil(seconds_left)} s to finish"
        place = ui.viewport.width // 2, ui.viewport.height - ui.pixels(MARGIN + 0.4)
        out.append(Pose(ui.edged(words, 0.9, 0.5), *place, self._colour))

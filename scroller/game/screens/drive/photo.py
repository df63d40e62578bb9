"""Photo mode: the world held still, with no HUD, and a camera to move."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scroller.base.maths import clamp
from scroller.game.input.inputs import Input, Pointer, Press, WheelTurn
from scroller.game.photos import save_photo
from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.render.drawlist import Command
from scroller.scene.active_scene import ActiveScene
from scroller.sim.state import Event
from scroller.ui import icons
from scroller.ui.key_caps import hint_line
from scroller.ui.menu_canvas import MenuCanvas

_PAN_SPEED, _PAN_REACH = 0.45, (40.0, 14.0)
"""View widths a second, and the most metres from the car."""
_DEEPEST = 0.5
"""View heights that the camera may sink below the road, under which there is nothing to see."""
_CLOSEST, _ZOOM_STEP, _HOUR_STEP = 1.4, 1.08, 0.25
_KEYS = {"equals": "closer", "minus": "farther", "e": "later", "q": "earlier", "h": "hide"}
_BUTTONS = {"gas": "closer", "brake": "farther", "next_theme": "later", "restart": "earlier", "bomb": "hide"}
_HINTS = {
    "keys": (("Arrows", "Move"), ("+ -", "Zoom"), ("Q E", "Hour"), ("H", "Hide"), ("Enter", "Save")),
    "gamepad": (("Stick", "Move"), ("LT RT", "Zoom"), ("Y RB", "Hour"), ("X", "Hide"), ("A", "Save")),
    "mouse": (("", "Drag to move, and scroll to zoom"),),
    "touch": (("", "Drag to move"),),
}
_BAR_WIDTH, _SAVE_WIDTH, _HINT_LINE = 20.0, 4.4, 1.0


class Photo(Menu):
    def enter(self) -> None:
        super().enter()
        self.game.inputs.mark_held()  # or the gas, still held, would carry the camera off
        self.pace, self.focus, self._hidden = 0.0, 2, False
        self._device = self.game.inputs.device
        self._dragged: Pointer | None = None
        self._active: ActiveScene | None = None
        self._hour = self.game.switcher.active.scene.air.hour
        self.update(0, ())

    def claims(self, press: Press) -> bool:
        return press.key in _KEYS or super().claims(press)

    def interrupt(self) -> None:
        self._dragged = None

    def compose(self, canvas: MenuCanvas) -> None:
        camera, minutes = self.game.switcher.active.scene.camera, round(self._hour * 60) % 1440
        zoom = Item("Zoom", turn=self._zoom, value=f"{camera.scale / camera.viewport.unit:.0%}")
        hour = Item("Hour", turn=self._wind, value=f"{minutes // 60}:{minutes % 60:02}")
        row, above = canvas.safe.at_most(_BAR_WIDTH).cut_bottom(BUTTON)
        back, save = row.cut_left(BUTTON)
        if canvas.portrait:
            choices, above = above.cut_bottom(BUTTON)
        else:
            save, choices = save.cut_right(_SAVE_WIDTH)
        self.buttons(canvas, (zoom, hour), choices, columns=2)
        self.button(canvas, Item("Save", self._save, icon=icons.camera, primary=True), save)
        self.button(canvas, Item("Back", self.back, icon=icons.back), back)
        self._draw_hints(canvas, above.bottom)

    def _draw_hints(self, canvas: MenuCanvas, bottom: float) -> None:
        hints = _HINTS[self.game.inputs.device]
        lines = (hints[3:], hints[:3]) if canvas.portrait and hints[3:] else (hints,)
        row = canvas.bottom + bottom + _HINT_LINE / 2
        for line in lines:  # from the bottom up
            row -= _HINT_LINE
            canvas.commands += hint_line(canvas.ui, line, row)
        self.bar_height = (2 * canvas.bottom - row + _HINT_LINE / 2) * canvas.ui.unit / self.game.ui.unit

    def draw(self, out: list[Command]) -> None:
        if not self._hidden:
            super().draw(out)

    def handle(self, happening: Input) -> None:
        if self.game.inputs.device != self._device:
            self._device = self.game.inputs.device
            self.refresh()
        if isinstance(happening, WheelTurn):
            self._zoom(happening.turn)
        elif isinstance(happening, Pointer):
            self._drag(happening)
        elif happening.menu == "back" or self._is_way_out(happening):
            self.back()
        elif happening.menu == "confirm":
            self._save()
        elif not happening.menu:
            self._adjust(happening)

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        active, held = self.game.switcher.active, self.game.inputs.fresh_strength
        if active is not self._active:
            self._take_up(active)
        step = _PAN_SPEED * seconds * active.scene.camera.viewport.width
        across, down = held("right") - held("left"), held("down") - held("up")
        self.restless = bool(across or down)
        self._pan(across * step, down * step)

    def back(self) -> None:
        if self._active:
            self._active.scene.camera.aim(*self._home)
            self._active.scene.pin_hour(None)
        self._active = None
        super().back()

    def _take_up(self, active: ActiveScene) -> None:
        """A resize makes a new scene, which is framed as the old one was."""
        before, self._active, camera = self._active, active, active.scene.camera
        self._home = camera.x, camera.y, camera.scale
        active.scene.pin_hour(self._hour)
        if before and before.drive is active.drive:
            old = before.scene.camera
            camera.aim(old.x, old.y, old.scale * camera.viewport.unit / old.viewport.unit)
            self._zoom(0)
        self.refresh()

    def _is_way_out(self, press: Press) -> bool:
        return press.key not in _KEYS and self.action_of(press) in ("photo", "pause")

    def _adjust(self, press: Press) -> None:
        wish = _KEYS.get(press.key) if press.key else _BUTTONS.get(press.action)
        if wish in ("closer", "farther"):
            self._zoom(1 if wish == "closer" else -1)
        elif wish in ("later", "earlier"):
            self._wind(2 if wish == "later" else -2)
        elif wish == "hide":
            self._hidden = not self._hidden

    def _drag(self, pointer: Pointer) -> None:
        on_bar = not self._hidden and any(
            each.area.collidepoint(pointer.x, pointer.y) for each in self.placed
        )
        if self._dragged:
            self._pan(self._dragged.x - pointer.x, self._dragged.y - pointer.y)
            self._dragged = pointer if pointer.phase != "up" else None
        elif on_bar:
            super().handle(pointer)
        elif pointer.phase == "down":
            self._dragged, self._hidden = pointer, False

    def _pan(self, across: float, down: float) -> None:
        (drive, scene), (home_x, home_y, _), (wide, high) = self.game.switcher.active, self._home, _PAN_REACH
        camera, scale = scene.camera, scene.camera.scale
        x = clamp(camera.x + across / scale, home_x - wide, home_x + wide)
        lowest = clamp(
            drive.ground.height(x) - _DEEPEST * camera.viewport.height / scale, home_y - high, home_y
        )
        camera.aim(x, clamp(camera.y - down / scale, lowest, home_y + high), scale)

    def _zoom(self, steps: float) -> None:
        camera = self.game.switcher.active.scene.camera
        scale = camera.scale * math.pow(_ZOOM_STEP, clamp(steps, -9, 9))
        camera.aim(
            camera.x, camera.y, clamp(scale, camera.viewport.smallest_scale, camera.viewport.unit * _CLOSEST)
        )
        self.refresh()

    def _wind(self, steps: int) -> None:
        self._hour = (round(self._hour / _HOUR_STEP) + steps) * _HOUR_STEP % 24
        self.game.switcher.active.scene.pin_hour(self._hour)
        self.refresh()

    def _save(self) -> None:
        switcher = self.game.switcher
        self.game.speaker.click()
        commands, name = switcher.active.scene.draw(), switcher.active.drive.loaded.address
        switcher.background.submit(save_photo, commands, switcher.viewport, name, self.game.toast.say)

"""Photo mode: the world held still, with no HUD, and a camera to move."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scroller.base.maths import clamp
from scroller.game.input.inputs import Input, Pointer, Press, WheelTurn
from scroller.game.photos import save_photo
from scroller.game.screens.common.menu import Item, Menu
from scroller.render.drawlist import Command
from scroller.scene.active_scene import ActiveScene
from scroller.sim.state import Event
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_PAN_SPEED, _PAN_REACH = 0.45, (40.0, 14.0)
"""View widths a second, and the most metres from the car."""
_DEEPEST = 0.5
"""View heights that the camera may sink below the road, under which there is nothing to see."""
_CLOSEST, _ZOOM_STEP, _HOUR_STEP = 1.4, 1.08, 0.25
_KEYS = {"equals": "closer", "minus": "farther", "e": "later", "q": "earlier", "h": "hide"}
_BUTTONS = {"gas": "closer", "brake": "farther", "next_theme": "later", "restart": "earlier", "bomb": "hide"}
_HINTS = (
    "Arrows or drag: move     Plus, minus: zoom     Q, E: hour     H: hide this     Enter: save",
    "Stick: move     Triggers: zoom     Y RB: hour     X: hide this     A: save",
)


class Photo(Menu):
    bar_height = 2.5

    def enter(self) -> None:
        super().enter()
        self.game.inputs.mark_held()  # or the gas, still held, would carry the camera off
        self.pace, self.focus, self._hidden = 0.0, 2, False
        self._dragged: Pointer | None = None
        self._active: ActiveScene | None = None
        self._hour = self.game.switcher.active.scene.air.hour
        self.update(0, ())

    def claims(self, press: Press) -> bool:
        return press.key in _KEYS or super().claims(press)

    def interrupt(self) -> None:
        self._dragged = None

    def compose(self, canvas: MenuCanvas) -> None:
        y, camera = canvas.bottom - 1.9, self.game.switcher.active.scene.camera
        canvas.box(0, y + 0.35, 22, 2.3)
        minutes = round(self._hour * 60) % 1440
        self.place(
            canvas,
            Item("Zoom", turn=self._zoom, value=f"{camera.scale / camera.viewport.unit:.0%}"),
            -7.6,
            y,
            6,
        )
        self.place(
            canvas, Item("Hour", turn=self._wind, value=f"{minutes // 60}:{minutes % 60:02}"), -1.4, y, 6
        )
        self.place(canvas, Item("Save", self._save), 3.95, y, 4.3)
        self.place(canvas, Item("Back", self.back), 8.45, y, 4.3)
        canvas.text(_HINTS[self.game.inputs.on_gamepad], 0, y + 1, 0.38, 0.5, MUTED, 21)

    def draw(self, out: list[Command]) -> None:
        if not self._hidden:
            super().draw(out)

    def handle(self, happening: Input) -> None:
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

"""The settings screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.common.parts import turned
from scroller.settings.values import PAINTERS, FrameCap
from scroller.theme.livery import Picture
from scroller.ui import icons
from scroller.ui.area import GAP
from scroller.ui.menu_canvas import HEADING, MenuCanvas

_FRAME_CAPS = (30, 60, 90, 120, 144, 240)
_CAP_LABELS: dict[FrameCap, str] = {"screen": "As the screen", 0: "Unlimited"}
_PAINTER_LABELS = {"auto": "Automatic", "gpu": "Graphics card", "cpu": "Processor"}
_WIDEST_COLUMN = 13.5
_Group: TypeAlias = tuple[str, list[Item]]


def _switch(label: str, icon: Picture, is_on: bool, toggle: Callable[[], object]) -> Item:
    return Item(label, toggle, icon=icon, is_on=is_on)


class Preferences(Menu):
    def compose(self, canvas: MenuCanvas) -> None:
        room = self.header(canvas, "Settings", coins=False)
        canvas.dim(0.2)
        sound, picture, controls = self._sound(), self._picture(), self._controls()
        if canvas.portrait:
            columns = [(room, [sound, picture, controls])]
        else:
            left, right = room.at_most(2 * _WIDEST_COLUMN).columns(2, 1.2)
            columns = [(left, [sound, controls]), (right, [picture])]
        for area, groups in columns:
            for name, items in groups:
                heading, area = area.cut_top(0.9, 0.2)
                canvas.text(name, heading.left + 0.2, heading.y, HEADING, room=heading.width)
                rows, area = area.cut_top(len(items) * (BUTTON + GAP) - GAP, 0.8)
                self.buttons(canvas, items, rows)

    def _sound(self) -> _Group:
        volumes, settings = self.game.volumes, self.game.settings
        return "Sound", [
            Item("Volume", turn=volumes.turn_volume, value=f"{settings.volume:.0%}", icon=icons.speaker),
            Item("Music", turn=volumes.turn_music, value=f"{settings.music_volume:.0%}", icon=icons.note),
            _switch("Sound", icons.power, not settings.muted, volumes.toggle_mute),
        ]

    def _picture(self) -> _Group:
        game, settings, fps = self.game, self.game.settings, self.game.display.fps
        painter, cap = _PAINTER_LABELS[settings.painter], _CAP_LABELS.get(fps, f"{fps} a second")
        return "Picture", [
            _switch(
                "Fullscreen", icons.screen, game.display.fullscreen, game.window_settings.toggle_fullscreen
            ),
            _switch("Reduced motion", icons.pause, settings.reduced_motion, self._toggle_motion),
            Item("Drawn by", turn=self._turn_painter, value=painter, icon=icons.hills),
            Item("Frame rate", turn=self._turn_frame_cap, value=cap, icon=icons.clock),
        ]

    def _controls(self) -> _Group:
        items = [Item("Keys", partial(self.session.go, "keys"), icon=icons.keyboard)]
        if self.session.over_title:  # in a run, the lesson would end it
            items.append(
                Item("How to drive", partial(self.session.go, "lesson", afresh=True), icon=icons.flag)
            )
        return "Controls", items

    def _turn_painter(self, way: int) -> None:
        self.game.settings.change(painter=turned(PAINTERS, self.game.settings.painter, way))
        self.game.toast.say("This takes effect the next time you start the game.", urgent=True)

    def _turn_frame_cap(self, way: int) -> None:
        game, now = self.game, self.game.display.fps
        numbers = {*_FRAME_CAPS, 0 if now == "screen" else now} - {0}
        caps: list[FrameCap] = ["screen", *sorted(numbers), 0]
        game.window_settings.set_frame_cap(turned(caps, now, way))
        if game.display.vsync_is_outdated:
            game.toast.say(
                f"Vsync goes {'off' if game.display.vsync else 'on'} at the next launch.", urgent=True
            )

    def _toggle_motion(self) -> None:
        self.game.switcher.calm = not self.game.settings.reduced_motion
        self.game.settings.change(reduced_motion=self.game.switcher.calm)

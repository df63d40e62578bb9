"""The settings screen."""

from __future__ import annotations

from functools import partial

from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.parts import heading, turned
from scroller.settings.values import PAINTERS, FrameCap
from scroller.ui.menu_canvas import MenuCanvas

_FRAME_CAPS = (30, 60, 90, 120, 144, 240)
_CAP_LABELS: dict[FrameCap, str] = {"screen": "Screen's rate", 0: "None"}
_PAINTER_LABELS = {"auto": "Automatic", "gpu": "GPU", "cpu": "CPU"}


def _on_off(switch: bool) -> str:
    return "On" if switch else "Off"


class Preferences(Menu):
    def compose(self, canvas: MenuCanvas) -> None:
        game, settings, fps = self.game, self.game.settings, self.game.display.fps
        items = [
            Item("Volume", turn=game.volumes.turn_volume, value=f"{settings.volume:.0%}"),
            Item("Music", turn=game.volumes.turn_music, value=f"{settings.music_volume:.0%}"),
            Item("Sound", turn=lambda way: game.volumes.toggle_mute(), value=_on_off(not settings.muted)),
            Item("Reduced motion", turn=self._turn_motion, value=_on_off(settings.reduced_motion)),
            Item(
                "Fullscreen",
                turn=lambda way: game.window_settings.toggle_fullscreen(),
                value=_on_off(game.display.fullscreen),
            ),
            Item("Painter", turn=self._turn_painter, value=_PAINTER_LABELS[settings.painter]),
            Item("Frame cap", turn=self._turn_frame_cap, value=_CAP_LABELS.get(fps, f"{fps} a second")),
            Item("Keys", partial(self.session.go, "keys")),
            Item("Back", self.back),
        ]
        self.column(canvas, items, 0, heading(canvas, self.session, "Settings", 16.4, 13.9) + 0.7, 14.6)

    def _turn_painter(self, way: int) -> None:
        self.game.settings.change(painter=turned(PAINTERS, self.game.settings.painter, way))
        self.game.toast.say("The painter changes at the next launch.", urgent=True)

    def _turn_frame_cap(self, way: int) -> None:
        game, now = self.game, self.game.display.fps
        numbers = {*_FRAME_CAPS, 0 if now == "screen" else now} - {0}
        caps: list[FrameCap] = ["screen", *sorted(numbers), 0]
        game.window_settings.set_frame_cap(turned(caps, now, way))
        if game.display.vsync_is_outdated:
            game.toast.say(
                f"Vsync goes {'off' if game.display.vsync else 'on'} at the next launch.", urgent=True
            )

    def _turn_motion(self, way: int) -> None:
        self.game.switcher.calm = not self.game.settings.reduced_motion
        self.game.settings.change(reduced_motion=self.game.switcher.calm)

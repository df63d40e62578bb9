"""Words and points that show for a moment: over the car, where a target fell, or as a banner."""

from __future__ import annotations

from collections import deque

from scroller.art.colour import rgba
from scroller.base.maths import clamp, smoothstep
from scroller.render.drawlist import Command, Pose, Stamps, Tint, tint
from scroller.render.sprites import Sprite
from scroller.scene.camera import Camera
from scroller.scene.things.style import CREAM, GOLD, LIME
from scroller.sim.kinds import STUNTS
from scroller.sim.state import Happening, State
from scroller.ui.hud import Digits
from scroller.ui.ui_sprites import UiSprites

CALLS = {
    "air": ("Big air", CREAM),
    "backflip": ("Backflip", CREAM),
    "frontflip": ("Frontflip", CREAM),
    "wheelie": ("Wheelie", CREAM),
    "clean_landing": ("Clean landing", CREAM),
    "fuel": ("Fuel", LIME),
    "magnet": ("Magnet", CREAM),
    "boost": ("Boost", CREAM),
    "shield": ("Shield", CREAM),
    "rapid_fire": ("Rapid fire", CREAM),
    "wide_blast": ("Wide blast", CREAM),
    "spare_car": ("Spare car", LIME),
    "shield_spent": ("Saved!", CREAM),
    "revived": ("Go again!", LIME),
    "low_fuel": ("Low fuel", GOLD),
    "car_lost": ("Car lost", GOLD),
}
"""What is said over the car, and its colour."""
_SCORING = (*STUNTS, "saucer_down", "creature_down")
_CALL_SIZE, _CALL_SECONDS, _POINTS_SECONDS, _BANNER_SECONDS = 0.6, 1.4, 0.9, 2.4
_BANNER_SIZE, _BANNER_ROW = 1.4, 4.9


def _fading(colour: str, left: float) -> Tint:
    """In few steps, since a painter tints a sprite anew for each."""
    return tint(rgba(colour), min(int(left * 20 + 1), 5) / 5)


def whole(value: float, most: int = 9_999_999) -> int:
    """A number fit to show, whatever a replay holds."""
    return int(min(value, most)) if value > 0 else 0


class Popups:
    def __init__(self, ui: UiSprites, waves: bool) -> None:
        self._viewport, self._unit = ui.viewport, ui.unit
        self._words = {kind: ui.text(words, _CALL_SIZE) for kind, (words, _) in CALLS.items()}
        self._digits, self._gold = Digits(_CALL_SIZE * ui.unit), tint(rgba(GOLD))
        self._wave = (ui.text("Wave", _BANNER_SIZE, 1), Digits(_BANNER_SIZE * ui.unit)) if waves else None
        self._calls: deque[tuple[float, Sprite, str, str]] = deque(maxlen=4)
        self._points: deque[tuple[float, float, float, str]] = deque(maxlen=6)
        self._banner: tuple[float, str] | None = None

    def clear(self) -> None:
        self._calls.clear()
        self._points.clear()
        self._banner = None

    def show(self, happening: Happening, now: float) -> None:
        kind, x, y, value = happening
        points = f"+{whole(value, 99_999)}" if kind in _SCORING and value >= 1 else ""
        if kind in CALLS:
            self._calls.appendleft((now, self._words[kind], CALLS[kind][1], points))
        elif points:
            self._points.appendleft((now, x, y, points))
        elif kind == "wave":
            self._banner = now, str(whole(value, 999))

    def draw(self, out: list[Command], now: float, state: State, camera: Camera) -> None:
        for queue, life in ((self._calls, _CALL_SECONDS), (self._points, _POINTS_SECONDS)):
            while queue and now - queue[-1][0] >= life:
                queue.pop()
        marks = self._draw_calls(out, now, state, camera) if self._calls else []
        (width, height), unit = self._viewport, self._unit
        for born, world_x, world_y, points in self._points:
            x, y = camera.to_view(world_x, world_y)
            if -width < x < 2 * width and -height < y < 2 * height:
                rise = 2.0 - 1.6 * (1 - (now - born) / _POINTS_SECONDS) ** 3
                marks += self._digits.marks(
                    points, clamp(x, unit, width - unit), max(y - rise * unit, unit), 0.5
                )
        if marks:
            out.append(Stamps(self._digits.book, self._gold, marks))
        if self._banner and self._wave and (age := now - self._banner[0]) < _BANNER_SECONDS:
            (word, digits), colour = self._wave, _fading(CREAM, min(age, _BANNER_SECONDS - age))
            x, y = (
                round(width / 2 + (1.2 + 3 * smoothstep(0.35, -0.35, age)) * unit),
                round(_BANNER_ROW * unit),
            )
            out.append(Pose(word, x, y, colour))
            out.append(Stamps(digits.book, colour, digits.marks(self._banner[1], x + 0.45 * unit, y)))

    def _draw_calls(
        self, out: list[Command], now: float, state: State, camera: Camera
    ) -> list[tuple[int, float, float]]:
        """The newest rises in just over the car, and pushes the others up. Returns their points' marks."""
        unit, marks = self._unit, []
        middle, y = camera.to_view(state.x, state.y + 2.5)
        y = max(y, (0.2 + 0.75 * len(self._calls)) * unit) + 0.45 * unit
        for born, word, colour, points in self._calls:
            age = now - born
            y -= (0.75 - 0.3 * smoothstep(0.14, 0, age)) * unit
            x = max(round(middle - (word.width + self._digits.width(points)) / 2), 0)
            out.append(Pose(word, x, round(y), _fading(colour, _CALL_SECONDS - age)))
            if age < _CALL_SECONDS - 0.1:
                marks += self._digits.marks(points, x + word.width - 0.1 * unit, round(y))
        return marks

"""Words and points that show for a moment: over the car, where a target fell, or as a banner."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from scroller.art.colour import rgba
from scroller.base.maths import clamp, smoothstep
from scroller.render.drawlist import Command, Pose, Stamps, Tint, tint
from scroller.render.sprites import Sprite
from scroller.scene.camera import Camera
from scroller.scene.things.kinds import HappeningKind
from scroller.scene.things.style import GOLD
from scroller.sim.state import Happening, State
from scroller.ui import numbers
from scroller.ui.hud import Digits
from scroller.ui.ui_sprites import UiSprites

_CALL_SIZE, _CALL_SECONDS, _POINTS_SECONDS, _BANNER_SECONDS = 0.6, 1.4, 0.9, 2.4
_BANNER_SIZE, BANNER_ROW = 1.4, 5.3


def banner_row(ui: UiSprites) -> float:
    """The baseline of large words across the view. In portrait it is lower, to be clear of the gauges."""
    return BANNER_ROW + (3.2 if ui.viewport.is_portrait else 0)


def _fading(colour: str, left: float) -> Tint:
    """In few steps, since a painter tints a sprite anew for each."""
    return tint(rgba(colour), min(int(left * 20 + 1), 5) / 5)


def whole(value: float, most: int = 9_999_999) -> int:
    """A number fit to show, whatever a replay holds."""
    return int(min(value, most)) if value > 0 else 0


class _Call(NamedTuple):
    born: float
    word: Sprite
    colour: str
    points: str


class _Points(NamedTuple):
    born: float
    x: float
    y: float
    text: str


class _Banner(NamedTuple):
    born: float
    word: Sprite
    colour: str
    number: str


class Popups:
    def __init__(self, ui: UiSprites, kinds: Mapping[str, HappeningKind]) -> None:
        self._viewport, self._unit = ui.viewport, ui.unit
        self._kinds = kinds
        self._banner_row = banner_row(ui)
        room = ui.viewport.width / ui.unit - 4
        self._words = {name: ui.edged(kind.words, _CALL_SIZE) for name, kind in kinds.items() if kind.words}
        self._digits = Digits(_CALL_SIZE * ui.unit)
        self._gold = tint(rgba(GOLD))
        self._banners = {
            name: ui.edged(kind.banner, _BANNER_SIZE, 1, room) for name, kind in kinds.items() if kind.banner
        }
        self._banner_digits = Digits(_BANNER_SIZE * ui.unit) if self._banners else None
        self._calls: deque[_Call] = deque(maxlen=4)
        self._points: deque[_Points] = deque(maxlen=6)
        self._banner: _Banner | None = None

    def clear(self) -> None:
        self._calls.clear()
        self._points.clear()
        self._banner = None

    def show(self, happening: Happening, now: float) -> None:
        name, x, y, value = happening
        kind = self._kinds.get(name)
        if kind is None:
            return
        points = numbers.gain(whole(value, 99_999)) if kind.scores and value >= 1 else ""
        if kind.words:
            self._calls.appendleft(_Call(now, self._words[name], kind.colour, points))
        elif points:
            self._points.appendleft(_Points(now, x, y, points))
        elif kind.banner:
            number = str(whole(value, 999)) if value else ""
            self._banner = _Banner(now, self._banners[name], kind.colour, number)

    def draw(self, out: list[Command], now: float, state: State, camera: Camera) -> None:
        for queue, life in ((self._calls, _CALL_SECONDS), (self._points, _POINTS_SECONDS)):
            while queue and now - queue[-1].born >= life:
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
        banner, digits = self._banner, self._banner_digits
        if banner and digits and (age := now - banner.born) < _BANNER_SECONDS:
            colour = _fading(banner.colour, min(age, _BANNER_SECONDS - age))
            after = digits.width(banner.number) + 0.45 * unit if banner.number else 0
            x = round((width + banner.word.width - after) / 2 + 3 * smoothstep(0.35, -0.35, age) * unit)
            y = round(self._banner_row * unit)
            out.append(Pose(banner.word, x, y, colour))
            out.append(Stamps(digits.book, colour, digits.marks(banner.number, x + 0.45 * unit, y)))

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
                marks += self._digits.marks(points, x + word.width + 0.1 * unit, round(y))
        return marks

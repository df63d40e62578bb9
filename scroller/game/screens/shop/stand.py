"""The lit stand, the vehicle on it, and the reveal of a purchase."""

from __future__ import annotations

import math

import cairo
import numpy as np

from scroller.art.brush import Brush
from scroller.art.colour import WHITE, mix, rgba
from scroller.art.noise import dice
from scroller.base.maths import clamp, smoothstep
from scroller.game.screens.shop.cards import DIMMED
from scroller.game.screens.shop.pictures import BackgroundSprites, Outfit, outfit_sprite, picture_sprite
from scroller.render.drawlist import Command, Fill, Pose, tint
from scroller.render.sprites import Sprite
from scroller.ui.area import Area
from scroller.ui.menu_canvas import ACCENT, GOLD, GOOD, MenuCanvas

_BLACKOUT = "#2a2444"
_LAMPLIGHT, _BEAM_OPACITY = "#fff0cc", 0.26
_CONFETTI_COLOURS = [rgba(colour) for colour in (GOLD, ACCENT, GOOD, "#ffffff", "#7cc8ff")]
_ROLL_SECONDS, _LIGHT_SECONDS, _HOP_SECONDS = 0.25, 0.4, 0.45
_REVEAL_SECONDS = 2.2
_TINT_STEPS = 5
"""Few, since the CPU painter colours a sprite anew for each."""
_FOOT_SHARE = 0.115
"""How far the stand reaches below the wheels, as a share of its width."""
_VEHICLE_SHARE = 0.92
"""The most of the stand's width that a vehicle takes."""
_WIDEST_SHAPE = 1.5
"""The most that the stand's width may be, as a multiple of the height of its area."""


def _turntable(brush: Brush) -> None:
    """With a radius of 1, and the middle of its top at (0, 0)."""

    def oval(y: float, radius: float) -> None:
        brush.ellipse(0, y, radius, radius * 0.115)

    oval(-0.1, 1.04)
    brush.fill("#100a2060")
    oval(-0.085, 1)
    brush.rectangle(-1, -0.085, 2, 0.085)
    brush.fill_linear((-1, 0), (1, 0), "#1c1634", "#453a70", "#2c2450", "#18122c")
    for lamp in range(1, 18):
        angle = math.pi * lamp / 18
        x, y, width = math.cos(angle), -0.048 - 0.115 * math.sin(angle), math.sin(angle)
        for size, colour in ((0.024, "#ffd45e30"), (0.011, "#ffe9a8")):
            brush.ellipse(x, y, size * (0.4 + 0.6 * width), size)
            brush.fill(colour)
    oval(0, 1)
    brush.fill_linear((-1, 0), (1, 0), "#a89cd0", "#fff4dc", "#a89cd0")
    oval(0.002, 0.975)
    brush.fill_radial((0, 0), 1, "#efe4e8", "#c4b8dc", "#7468a8")


def _shadow(brush: Brush) -> None:
    for step in range(10):
        brush.ellipse(0, 0, 1 - step * 0.035, 0.075 - step * 0.005)
        brush.fill("#1c143814")


def _beam(radius: int, height: int) -> Sprite:
    """A cone of light from above, which fades towards its edges and its top. Anchored at its foot."""
    down = np.linspace(0, 1, height, dtype=np.float32)[:, None]
    across = np.linspace(-1, 1, 2 * radius, dtype=np.float32) / (0.3 + 0.7 * down)
    strength = np.clip(1 - across**4, 0, 1) * np.minimum(down * 1.5, 1) * _BEAM_OPACITY
    blue_first = np.array([*rgba(_LAMPLIGHT)[2::-1], 1], dtype=np.float32) * 255
    pixels = (strength[..., None] * blue_first + 0.5).astype(np.uint8)
    sheet = cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32, 2 * radius, height)
    return Sprite.whole(sheet, radius, height)


def vehicle_box(area: Area) -> Area:
    """Where a vehicle goes on a stand that fills the foot of `area`."""
    width = min(area.width, area.height * _WIDEST_SHAPE)
    height = min(area.height - width * _FOOT_SHARE - 0.2, width * 0.66)
    ground = area.bottom - width * _FOOT_SHARE
    return Area.around(area.x, ground - height / 2, width * _VEHICLE_SHARE, height)


class Stand:
    """It is drawn anew each frame, so that it can move while the rest of the menu is left as composed."""

    def __init__(self, sprites: BackgroundSprites) -> None:
        self._sprites = sprites
        self._under: list[Command] = []
        self._vehicle: Sprite | None = None
        self._shadow: Sprite | None = None
        self._name = ""
        self._foot = 0, 0
        """The pixel under the middle of the vehicle."""
        self._unit = 1.0
        self._is_lit = True
        self._since_arrival = self._since_purchase = math.inf
        self._is_grand = False

    @property
    def is_moving(self) -> bool:
        return self._since_arrival < _ROLL_SECONDS or self._since_purchase < _REVEAL_SECONDS

    def clear(self) -> None:
        self._vehicle, self._name, self._since_purchase = None, "", math.inf

    def reveal(self, grand: bool) -> None:
        """Celebrate a purchase. A `grand` one is a whole vehicle, on which the lights come up."""
        self._since_purchase, self._is_grand = 0.0, grand

    def update(self, seconds: float) -> None:
        self._since_arrival += seconds
        self._since_purchase += seconds

    def compose(self, canvas: MenuCanvas, area: Area, outfit: Outfit, is_lit: bool) -> None:
        """The last vehicle stays until the new one has been painted."""
        box, pixels = vehicle_box(area), canvas.ui.pixels
        foot, radius = canvas.pixel(box.x, box.bottom), pixels(box.width / _VEHICLE_SHARE / 2)
        if (foot, canvas.ui.unit) != (self._foot, self._unit):
            self._foot, self._unit, self._vehicle = foot, canvas.ui.unit, None
        turntable = self._sprites.get(picture_sprite, _turntable, radius)
        if sprite := self.order(canvas, area, outfit):
            if outfit.vehicle.name != self._name:
                self._since_arrival, self._since_purchase = 0.0, math.inf
            self._vehicle, self._name, self._is_lit = sprite, outfit.vehicle.name, is_lit
        beam = self._sprites.get(_beam, radius, pixels(box.bottom - area.top + 1.5))
        self._under = [Pose(each, *foot) for each in (beam, turntable) if each]
        self._shadow = self._sprites.get(picture_sprite, _shadow, radius * 0.8)

    def order(self, canvas: MenuCanvas, area: Area, outfit: Outfit) -> Sprite | None:
        """Have a vehicle painted for the stand, ahead of need."""
        box, pixels = vehicle_box(area), canvas.ui.pixels
        return self._sprites.get(outfit_sprite, outfit, pixels(box.width), pixels(box.height))

    def draw(self, out: list[Command], calm: bool) -> None:
        out += self._under
        if self._vehicle is None:
            return
        x, y = self._foot
        since = self._since_purchase
        rolled = 0 if calm else round((1 - clamp(self._since_arrival / _ROLL_SECONDS)) ** 3 * self._unit)
        hop = 0.0 if calm else math.sin(math.pi * clamp(since / _HOP_SECONDS)) * self._unit
        colour = WHITE if self._is_lit else rgba(DIMMED)
        if self._is_grand and since < _LIGHT_SECONDS:
            share = math.floor(since / _LIGHT_SECONDS * _TINT_STEPS) / _TINT_STEPS
            colour = mix(DIMMED if calm else _BLACKOUT, WHITE, share)
        if self._shadow:
            stretch = min(self._vehicle.width * 1.15 / self._shadow.width, 1.15)
            out.append(Pose(self._shadow, x - rolled, y, scale_x=stretch))
        lift = round(hop * (0.7 if self._is_grand else 0.25))
        out.append(Pose(self._vehicle, x - rolled, y - lift, tint(colour)))
        if since < _REVEAL_SECONDS and not calm:
            self._draw_confetti(out, since)

    def _draw_confetti(self, out: list[Command], since: float) -> None:
        """Thrown up from both sides of the stand. The air slows each piece until it drifts down."""
        (x, y), unit, random = self._foot, self._unit, dice("confetti")
        opacity = smoothstep(_REVEAL_SECONDS, _REVEAL_SECONDS * 0.6, since)
        flight = 1 - math.exp(-3.5 * since)
        count, power = (110, 1.0) if self._is_grand else (30, 0.65)
        for index in range(count):
            side, flutter = (
                1 if index % 2 else -1,
                random.uniform(0, math.tau) + since * random.uniform(6, 12),
            )
            across = side * (4 - random.uniform(-3, 6) * power * flight) + 0.15 * math.sin(flutter)
            up = random.uniform(3, 12) * power * flight - 1.1 * since**2
            width, height = (0.06 + 0.2 * abs(turn(flutter)) for turn in (math.cos, math.sin))
            colour = tint(_CONFETTI_COLOURS[index % len(_CONFETTI_COLOURS)], opacity)
            out.append(Fill(x + across * unit, y - up * unit, width * unit, height * unit, colour))

"""Things adrift in the air. Each kind is a fixed field that wraps around the view."""

from __future__ import annotations

import math

import numpy as np

from scroller.art.colour import rgba
from scroller.art.noise import key
from scroller.theme.air import Particles
from scroller.view.atmosphere import Atmosphere
from scroller.view.drawlist import Stamps, tint
from scroller.view.sprites import flipbook, sketch, soft_dot
from scroller.view.viewport import VIEW_HEIGHT, Viewport

_NEARNESS = (0.5, 0.62, 0.78, 1.0)
_TUMBLES, _HEADINGS, _PULSES = 16, 48, 12
_MOST = 1500


class Field:
    def __init__(self, kind: Particles, viewport: Viewport, seed: int) -> None:
        self.kind, self._unit = kind, viewport.unit
        self._phases = _HEADINGS if kind.streak else _PULSES if kind.glow else _TUMBLES if kind.spin else 1
        radius, frames = kind.size / 2 * self._unit, []
        for near in _NEARNESS:
            for phase in range(self._phases):
                turn = math.tau * phase / self._phases
                pulsing = kind.glow and not kind.streak
                opacity = (0.35 + 0.65 * near) * (math.sin(turn / 2) ** 2 if pulsing else 1)
                frames.append(
                    sketch(kind.picture or soft_dot, radius * near, 0 if pulsing else turn, opacity)
                )
        self._book = flipbook(frames)

        self._margin = radius + 2
        self._top = viewport.height * (1 - kind.band[1]) - self._margin
        self._span = (
            np.array([[viewport.width], [viewport.height * (kind.band[1] - kind.band[0])]]) + 2 * self._margin
        )
        views = viewport.width * viewport.height / (self._unit * VIEW_HEIGHT) ** 2 / (16 / 9)
        self._count = count = min(round(kind.count * views), _MOST)
        rng = np.random.default_rng(key(seed, "airborne"))
        size = (rng.random(count) ** 1.6 * len(_NEARNESS)).astype(np.intp)
        self._first_frame = size * self._phases
        self._home = rng.random((2, count)) * self._span
        self._pace = np.array(_NEARNESS)[size] * rng.uniform(0.9, 1.1, count) * self._unit
        self._phase, self._rate = rng.uniform(0, math.tau, (2, count)), rng.uniform(0.6, 1.7, (2, count))
        self._tumble = (
            rng.uniform(0.6, 1.4, count) * rng.choice((-1, 1), count) * (kind.spin or 0.3) * self._phases
        )
        self._tumble_start = rng.uniform(0, self._phases, count)
        self._corner = np.array([[-self._margin], [self._top]])

    def stamps(self, strength: float, seconds: float, drift: Drift, air: Atmosphere) -> Stamps:
        kind, count = self.kind, round(self._count * strength)
        # Something that keeps to a band would wrap in plain sight if it followed the camera up and down.
        rise = drift.y if kind.band == (0, 1) else 0
        moved = np.array(((drift.wind * kind.sail - drift.x,), (kind.fall * seconds + rise,)))
        if kind.flutter:
            moved = moved + np.sin(self._phase + self._rate * seconds) * kind.flutter
        places = (self._home + moved * self._pace) % self._span + self._corner
        frames = self._first_frame
        if kind.streak:
            # Only part of the car's speed counts, or rain would lie flat.
            heading = math.atan2(-kind.fall, air.wind * kind.sail - drift.speed * 0.6)
            frames = frames + round(heading / math.tau * _HEADINGS) % _HEADINGS
        elif self._phases > 1:
            frames = frames + (self._tumble_start + self._tumble * seconds).astype(np.intp) % self._phases
        marks = list(zip(frames[:count].tolist(), *places[:, :count].tolist(), strict=True))
        return Stamps(self._book, tint(rgba(kind.colour)) if kind.glow else air.lit(kind.colour), marks)


class Drift:
    """How far the air and the camera have moved, in metres as seen at rest."""

    def __init__(self) -> None:
        self.wind = self.x = self.y = self.speed = 0.0

"""Things adrift in the air. Each kind is a fixed field that wraps around the view."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from scroller.art.colour import rgba
from scroller.art.noise import dice
from scroller.render.drawlist import Stamps, tint
from scroller.render.sprites import flipbook, sketch, soft_dot
from scroller.render.viewport import VIEW_HEIGHT, Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.theme.air import Particles

_NEARNESS = (0.5, 0.62, 0.78, 1.0)
_TUMBLES, _HEADINGS, _PULSES = 16, 25, 12
_MOST_PARTICLES = 1500
_HEAD_START = 1000.0
"""Seconds; by then the particles' different rates have put them all out of step."""


class _Particle(NamedTuple):
    x: float
    y: float
    pace: float
    first_frame: int
    tumble: float
    sway: float


class ParticleField:
    """All the particles of one kind, such as snow, that can be in view."""

    def __init__(self, kind: Particles, viewport: Viewport, seed: int) -> None:
        self.kind = kind
        self._unit = viewport.unit
        self._phases = _HEADINGS if kind.streak else _PULSES if kind.glow else _TUMBLES if kind.spin else 1
        radius = kind.size / 2 * self._unit
        frames = []
        for near in _NEARNESS:
            for phase in range(self._phases):
                turn = math.tau * phase / self._phases
                if kind.streak:  # what falls never heads upwards, so half a circle is enough
                    turn = math.copysign(math.pi, -kind.fall) * phase / (_HEADINGS - 1)
                pulsing = kind.glow and not kind.streak
                opacity = (0.35 + 0.65 * near) * (math.sin(turn / 2) ** 2 if pulsing else 1)
                frames.append(
                    sketch(kind.picture or soft_dot, radius * near, 0 if pulsing else turn, opacity)
                )
        self._book = flipbook(frames)

        self._margin = margin = radius + 2
        self._top = viewport.height * (1 - kind.band[1]) - margin
        self._width = viewport.width + 2 * margin
        self._height = viewport.height * (kind.band[1] - kind.band[0]) + 2 * margin
        views = viewport.width * viewport.height / (self._unit * VIEW_HEIGHT) ** 2 / (16 / 9)
        rng = dice(seed, "airborne")
        self._particles = [
            self._particle(rng) for _ in range(min(round(kind.count * views), _MOST_PARTICLES))
        ]

    def _particle(self, rng: Random) -> _Particle:
        size = int(rng.random() ** 1.6 * len(_NEARNESS))
        tumbles = self._phases * (0 if self.kind.streak else self.kind.spin or 0.3)
        return _Particle(
            x=rng.random() * self._width,
            y=rng.random() * self._height,
            pace=_NEARNESS[size] * rng.uniform(0.9, 1.1) * self._unit,
            first_frame=size * self._phases,
            tumble=rng.uniform(0.6, 1.4) * rng.choice((-1, 1)) * tumbles,
            sway=rng.uniform(0.6, 1.7),
        )

    def stamps(self, strength: float, seconds: float, drift: Drift, air: Atmosphere) -> Stamps:
        kind = self.kind
        width, height = self._width, self._height
        left, top = -self._margin, self._top
        across = drift.wind * kind.sail - drift.x
        # Something that keeps to a band would wrap in plain sight if it followed the camera up and down.
        down = kind.fall * seconds + (drift.y if kind.band == (0, 1) else 0)
        turn = 0.0
        age = seconds + _HEAD_START
        phases, flutter, sin = self._phases, kind.flutter, math.sin  # locals are quicker in the loops below
        if kind.streak:
            # Only part of the car's speed counts, or rain would lie flat.
            heading = math.atan2(abs(kind.fall), air.wind * kind.sail - drift.speed * 0.6)
            turn = heading / math.pi * (phases - 1) + 0.5
        particles = self._particles[: round(len(self._particles) * strength)]
        if flutter or not kind.streak:
            marks = [
                (
                    first_frame + int(turn + phases + tumble * age) % phases,
                    (x + (across + flutter * sin(sway * age)) * pace) % width + left,
                    (y + (down + flutter * sin((2.3 - sway) * age)) * pace) % height + top,
                )
                for x, y, pace, first_frame, tumble, sway in particles
            ]
        else:  # the same for rain, which comes in hundreds, without the terms that are 0
            phase = int(turn) % phases
            marks = [
                (first_frame + phase, (x + across * pace) % width + left, (y + down * pace) % height + top)
                for x, y, pace, first_frame, _, _ in particles
            ]
        return Stamps(self._book, tint(rgba(kind.colour)) if kind.glow else air.lit(kind.colour), marks)


class Drift:
    """How far the air and the camera have moved, in metres as seen at rest."""

    def __init__(self) -> None:
        self.wind = self.x = self.y = self.speed = 0.0

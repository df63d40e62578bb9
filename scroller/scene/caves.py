"""Caves are dark and dry: how far into one the car is, and keeping the weather out."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.base.maths import smoothstep
from scroller.render.drawlist import Stamps
from scroller.scene.camera import Camera
from scroller.theme.features import Feature, Slab

_DAYLIGHT_OUTSIDE, _DAYLIGHT_INSIDE = 3.0, 9.0
"""Metres from a mouth between which the light fades."""
_STREAK_ROOM = 0.8
"""Particles stop this many metres above a ceiling, since a streak of rain reaches below its middle."""


def cave_roofs(features: Sequence[Feature]) -> list[Slab]:
    return [slab for feature in features for slab in feature.slabs if slab.dark]


def shelter_at(roofs: Sequence[Slab], x: float, y: float) -> float:
    """0 in the open, and 1 well inside a cave."""
    shelter = 0.0
    for roof in roofs:
        inside = smoothstep(-_DAYLIGHT_OUTSIDE, _DAYLIGHT_INSIDE, min(x - roof.left, roof.right - x))
        ceiling = roof.underside_at(x)
        shelter = max(shelter, inside * smoothstep(ceiling + 1, ceiling, y))
    return shelter


def kept_out(particles: Stamps, roofs: Sequence[Slab], camera: Camera) -> Stamps:
    """The particles that are not under one of these roofs."""
    marks = particles.marks
    for roof in roofs:
        rows = [camera.to_view(0, y + _STREAK_ROOM)[1] for _, y in roof.underside]
        left, right = camera.to_view(roof.left, 0)[0], camera.to_view(roof.right, 0)[0]
        if left < camera.viewport.width and right > max(left, 0):
            per_pixel = (len(rows) - 1) / (right - left)  # a ceiling's points are evenly spaced
            marks = [
                mark
                for mark in marks
                if not left < mark[1] < right or mark[2] < rows[int((mark[1] - left) * per_pixel + 0.5)]
            ]
    return particles._replace(marks=marks)

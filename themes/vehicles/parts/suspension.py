"""Springs and arms. Each is painted at its length at rest, so that it is sharpest there."""

from math import dist

from scroller.art import Brush, Point, lerp
from scroller.theme import Link
from scroller_themes.vehicles.parts.paints import DARK, IRON, STEEL, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, patch

_COIL_PITCH = 0.115


def coil_over(mount: Point, hub: Point, axle: int, paint: Paint, width: float = 0.2) -> Link:
    """A spring wound around a damper."""
    length, half = dist(mount, hub), width / 2 - 0.025
    top, bottom = 0.08, length * 0.72
    turns = round((bottom - top) / _COIL_PITCH)

    def picture(brush: Brush) -> None:
        line(brush, [(0, 0), (length * 0.85, 0)], 0.09, IRON.shade)
        steps = [lerp(top, bottom, step / turns / 2) for step in range(2 * turns + 1)]
        for far, near in zip(steps[1::2], steps[2::2], strict=True):
            line(brush, [(far, half), (near, -half)], 0.04, paint.shade)
        for near, far in zip(steps[:-1:2], steps[1::2], strict=True):
            line(brush, [(near, -half), (far, half)], 0.052, paint.base)
            line(brush, [(lerp(near, far, 0.55), half * 0.1), (far, half)], 0.022, paint.light)
        box(brush, top - 0.045, -width / 2, 0.05, width, STEEL.base)
        _pivot(brush)

    return Link(picture=picture, length=length, mount=mount, axle=axle)


def arm(mount: Point, hub: Point, axle: int) -> Link:
    """A drilled beam that swings from the chassis."""
    length = dist(mount, hub)

    def picture(brush: Brush) -> None:
        patch(brush, [(0, -0.045), (length, -0.08), (length, 0.08), (0, 0.045)], STEEL.shade)
        for step in range(1, 5):
            dot(brush, length * step * 0.13, 0, 0.022 + step * 0.003, IRON.base)
        _pivot(brush)

    return Link(picture=picture, length=length, mount=mount, axle=axle)


def _pivot(brush: Brush) -> None:
    dot(brush, 0, 0, 0.058, DARK)
    dot(brush, 0, 0, 0.026, STEEL.base)


def fork(mount: Point, hub: Point, axle: int, paint: Paint) -> Link:
    """A motorcycle's telescopic leg."""
    length = dist(mount, hub)

    def picture(brush: Brush) -> None:
        line(brush, [(0, 0), (length, 0)], 0.075, STEEL.light)
        line(brush, [(0, 0), (length * 0.42, 0)], 0.115, paint.shade)
        line(brush, [(0, 0.012), (length * 0.42, 0.012)], 0.075, paint.base)
        line(brush, [(length * 0.66, 0), (length, 0)], 0.11, IRON.base)
        for clamp in (0, 0.14):
            box(brush, clamp - 0.03, -0.075, 0.06, 0.15, IRON.base)

    return Link(picture=picture, length=length, mount=mount, axle=axle)

"""Fittings for any vehicle: glass, lamps and seats."""

from collections.abc import Sequence

from scroller.art import Brush, Point, curve
from scroller_themes.vehicles.parts.paints import DARK, HEADLAMP, IRON, Paint
from scroller_themes.vehicles.parts.shapes import line, panel, patch, rounded, tube


def window(brush: Brush, corners: Sequence[Point], glint: float) -> None:
    """Sealed glass that the cabin shows through, with a streak of sky that starts at x = `glint`."""
    outline = rounded(corners, 0.06)
    sill = min(y for _, y in corners)
    line(brush, [*outline, outline[0]], 0.05, DARK)
    brush.polygon(outline)
    brush.erase()
    with panel(brush, corners, "#bfe6f510"):
        for x, width in ((glint, 0.13), (glint + 0.19, 0.04)):
            streak = [(x, sill), (x + width, sill), (x + width + 0.45, sill + 1), (x + 0.45, sill + 1)]
            patch(brush, streak, "#d8f2ff48")


def spotlamp(brush: Brush, x: float, y: float, radius: float, shell: Paint = IRON) -> None:
    """A round lamp that faces forward, turned just enough to show its lens."""
    with brush.at(x, y, radius):
        brush.polygon(curve((0, 1), (-1.7, 0.9), (-1.7, -0.9), (0, -1)))
        brush.fill_linear((0, 1), (0, -1), shell.light, shell.base, shell.shade)
        for across, size, colour in ((0, 1, shell.shade), (0.14, 0.86, HEADLAMP), (0.24, 0.45, "#ffffff")):
            brush.ellipse(across, 0, size * 0.58, size)
            brush.fill(colour)


def seat(brush: Brush, hip: Point, paint: Paint) -> None:
    with brush.at(*hip):
        tube(brush, [(-0.28, 0.5), (-0.31, 0.7)], 0.12, paint)
        tube(brush, [(0.25, -0.08), (-0.14, -0.08), (-0.25, 0.42)], 0.18, paint)

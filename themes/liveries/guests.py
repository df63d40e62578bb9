"""The drivers for hire: a grandmother in a hurry, a yeti and a fox."""

from scroller.art import Brush, curve
from scroller_themes.liveries.figure import FAIR_SKIN, Arm, driver, eye, face, trunk
from scroller_themes.liveries.paints import CREAM, DARK, YELLOW, Paint
from scroller_themes.liveries.shapes import box, dot, line, panel, patch

_LILAC = Paint("#5d3f96", "#8a62c9", "#ab86e6")
_SILVER = Paint("#a9aec6", "#e4e6f2", "#ffffff")
_SNOW = Paint("#a9c2e0", "#e6f1fc", "#ffffff")
_ICE = Paint("#3c74ad", "#62a8dc", "#8fcdf0")
_RUST = Paint("#b8461c", "#f07a28", "#ffa04d")
_MOSS = Paint("#1f5c46", "#2f8a5c", "#4bb074")
_SCARLET = "#e8364a"


def _gran_chest(brush: Brush) -> None:
    with trunk(brush, _LILAC, FAIR_SKIN):
        line(brush, [(0.15, 0.45), (0.2, 0.3), (0.2, -0.1)], 0.06, CREAM.base)
    for x, y in ((-0.06, 0.5), (0, 0.475), (0.06, 0.455), (0.12, 0.44), (0.175, 0.425)):
        dot(brush, x, y, 0.03, CREAM.light)


def _gran_head(brush: Brush) -> None:
    line(brush, [(-0.36, 0.3), (-0.1, 0.47)], 0.022, YELLOW.shade)
    dot(brush, -0.36, 0.3, 0.028, _SCARLET)
    dot(brush, -0.2, 0.36, 0.115, _SILVER.shade)
    dot(brush, -0.205, 0.375, 0.095, _SILVER.base)
    face(brush, FAIR_SKIN)
    curls = ((-0.11, 0.15, 0.08), (-0.1, 0.27, 0.1), (0, 0.35, 0.1), (0.12, 0.37, 0.08), (0.19, 0.34, 0.05))
    for colour, drop in ((_SILVER.shade, 0.02), (_SILVER.base, 0)):
        for x, y, radius in curls:
            dot(brush, x, y - drop, radius, colour)
    line(brush, curve((-0.1, 0.33), (-0.02, 0.43), (0.1, 0.41)), 0.03, _SILVER.light)
    dot(brush, -0.03, 0.11, 0.024, YELLOW.base)
    line(brush, [(-0.03, 0.21), (0.1, 0.22)], 0.025, _SCARLET)
    dot(brush, 0.15, 0.22, 0.078, _SCARLET)
    dot(brush, 0.15, 0.22, 0.056, "#d5f3f7")
    eye(brush, 0.155, 0.22)
    line(brush, curve((0.11, 0.085), (0.14, 0.05), (0.19, 0.07)), 0.028, "#b92d48")


def _yeti_chest(brush: Brush) -> None:
    for tuft in range(4):
        brush.blade((-0.1, 0.45 - tuft * 0.12), (-0.26, 0.33 - tuft * 0.12), 0.16)
    brush.fill(_SNOW.shade)
    with trunk(brush, _SNOW, _SNOW):
        dot(brush, 0.24, 0.12, 0.14, _ICE.light)
    brush.limb(curve((-0.1, 0.48), (-0.25, 0.4), (-0.3, 0.52), (-0.44, 0.44)), 0.1, 0.08)
    brush.fill(_SCARLET)
    line(brush, [(-0.38, 0.51), (-0.39, 0.43)], 0.03, CREAM.base)
    line(brush, [(-0.12, 0.48), (0.16, 0.44)], 0.1, _SCARLET)


def _yeti_head(brush: Brush) -> None:
    for tip in ((-0.27, 0.02), (-0.32, 0.16), (-0.3, 0.32), (-0.2, 0.45), (-0.05, 0.49)):
        brush.blade((-0.02, 0.22), tip, 0.28)
    brush.fill(_SNOW.base)
    with panel(brush, [(-0.2, 0), (0.25, -0.02), (0.25, 0.43), (-0.2, 0.44)], _SNOW.light, 0.17):
        patch(brush, [(-0.3, -0.05), (0.3, -0.05), (-0.08, 0.08), (-0.3, 0.25)], _SNOW.shade)
    patch(brush, [(0.04, 0.32), (0.25, 0.32), (0.3, 0.14), (0.26, 0.01), (0, 0.03)], _ICE.base, 0.08)
    with panel(brush, [(0.07, 0.15), (0.285, 0.125), (0.23, 0.045), (0.12, 0.05)], "#2a2450", 0.03):
        for x in (0.13, 0.22):
            patch(brush, [(x - 0.03, 0.15), (x + 0.03, 0.15), (x, 0.07)], "#ffffff")
    eye(brush, 0.16, 0.235)
    dot(brush, 0.265, 0.19, 0.032, _ICE.shade)
    line(brush, [(0.08, 0.32), (0.26, 0.315)], 0.06, _SNOW.light)
    brush.limb(curve((-0.05, 0.3), (-0.15, 0.34), (-0.1, 0.46)), 0.1, 0.02)
    brush.fill("#e0b060")


def _fox_chest(brush: Brush) -> None:
    with trunk(brush, _MOSS, _RUST):
        box(brush, -0.2, 0.1, 0.45, 0.05, YELLOW.base)
        patch(brush, [(0.05, 0.52), (0.25, 0.5), (0.22, 0.25)], CREAM.base)
    line(brush, [(-0.09, 0.49), (0.08, 0.46)], 0.07, _MOSS.shade)


def _fox_head(brush: Brush) -> None:
    for x, fur in ((0.09, _RUST.shade), (-0.07, _RUST.base)):
        with panel(brush, [(x - 0.1, 0.24), (x - 0.06, 0.52), (x + 0.11, 0.3)], fur, 0.025):
            box(brush, x - 0.15, 0.44, 0.3, 0.1, "#40242c")
            patch(brush, [(x - 0.05, 0.3), (x - 0.04, 0.42), (x + 0.04, 0.32)], CREAM.base)
    crown = [(-0.15, 0.33), (0.13, 0.35), (0.21, 0.21), (0.39, 0.17)]
    with panel(brush, [*crown, (0.3, 0.05), (0.05, -0.02), (-0.24, 0.06)], _RUST.base, 0.07):
        patch(
            brush,
            [(-0.3, 0.05), (0, 0.17), (0.16, 0.12), (0.42, 0.15), (0.3, -0.1), (-0.2, -0.1)],
            CREAM.base,
        )
        line(brush, crown[:2], 0.06, _RUST.light)
    line(brush, curve((0.11, 0.1), (0.17, 0.05), (0.29, 0.085)), 0.02, "#40242c")
    dot(brush, 0.355, 0.16, 0.036, DARK)
    eye(brush, 0.11, 0.225)
    line(brush, [(0.06, 0.285), (0.15, 0.265)], 0.022, _RUST.shade)


GRAN = driver(_gran_chest, Arm(_LILAC, _LILAC.light, FAIR_SKIN.base), _gran_head)
YETI = driver(_yeti_chest, Arm(_SNOW, _SNOW.light, _ICE.base), _yeti_head)
FOX = driver(_fox_chest, Arm(_MOSS, _RUST.base, "#40242c"), _fox_head)

"""A tuned engine: an intake through the bonnet and pipes along the sill, or a bike's bigger silencer."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.pen import Point, curve
from scroller.base.maths import lerp
from scroller.scene.bodywork import Bodywork
from scroller.scene.upgrades.metals import BLACK, CHROME, IRON, RED, anodised, block, pipe, shaded
from scroller.theme.vehicle import Vehicle

_SUPERCHARGED_FROM = 3
_PIPE_PITCH = 0.125


def bonnet(vehicle: Vehicle, body: Bodywork) -> Point:
    livery = vehicle.livery
    x = lerp(livery.driver.seat[0] if livery.driver else 0, livery.headlamp[0], 0.69)
    return x, sorted(body.main_panel(x + aside).top for aside in (-0.2, 0, 0.2))[1]  # the median


def sill(vehicle: Vehicle, body: Bodywork) -> Point:
    """The foot of the bodywork, just behind the front wheel."""
    front = max(vehicle.axles, key=lambda axle: axle.x)
    x = front.x - front.radius - 0.16
    bottoms = sorted(body.main_panel(x - behind).bottom for behind in (0, 0.1, 0.2, 0.3, 0.4))
    return x, bottoms[2]  # the median


def intake(place: Point, level: int, brush: Brush) -> None:
    """Its foot reaches down behind the bodywork, so that it rises out of a bonnet of any slope."""
    with brush.at(*place, 0.8 + 0.07 * level):
        block(brush, -0.2, -0.2, 0.18, 0.06, IRON)
        rise = 0.03
        if level >= _SUPERCHARGED_FROM:
            rise = 0.19
            _supercharger(brush, level)
        with brush.at(0, rise):
            brush.blob([(-0.3, 0), (0.22, 0), (0.27, 0.19), (-0.08, 0.17)], 0.35)
            brush.fill_linear((0, 0.19), (0, 0), "#ffffff", CHROME, shaded(CHROME))
            for size, colour in ((1, BLACK), (0.7, RED if level > 1 else IRON)):
                brush.ellipse(0.235, 0.095, 0.055 * size, 0.1 * size, -0.2)
                brush.fill(colour)


def _supercharger(brush: Brush, level: int) -> None:
    block(brush, -0.26, -0.02, 0.2, 0.2, anodised(level))
    for y in (0.05, 0.11):
        brush.limb([(-0.2, y), (0.1, y)], 0.022)
    brush.fill(shaded(anodised(level)))
    brush.limb([(0.21, 0.09), (0.23, -0.2)], 0.15)
    brush.fill(BLACK)
    brush.circle(0.21, 0.09, 0.048)
    brush.fill(CHROME)


def side_pipes(place: Point, level: int, brush: Brush) -> None:
    """Headers leave a port in the flank, and sweep back into one pipe under the sill."""
    headers = 1 + (level + 1) // 2
    length, width = 0.5 + 0.1 * level, 0.085 + 0.012 * level
    with brush.at(*place):
        block(brush, 0.04 - headers * _PIPE_PITCH, 0.13, 0.08, 0.27, BLACK)
        for header in range(headers):
            x = -header * _PIPE_PITCH
            pipe(brush, curve((x, 0.2), (x, 0.02), (x - 0.2, 0)), 0.075, CHROME)
        pipe(brush, [(-0.2, 0), (-length, 0)], width, CHROME, 1.2)
        _tip(brush, -length, width * 1.3, level)


def silencer(outlet: Point, level: int, brush: Brush) -> None:
    """It covers the end of a bike's own pipe, which runs from the engine under the chassis's origin."""
    length, width = 0.36 + 0.06 * level, 0.15 + 0.018 * level
    with brush.at(*outlet, angle=math.atan2(-0.15 - outlet[1], -outlet[0])):
        pipe(brush, [(length, 0), (0.04, 0)], width * 0.75, IRON, 1.3)
        block(brush, length * 0.6, -width * 0.48, length * 0.6 + 0.05, width * 0.48, CHROME)
        _tip(brush, 0, width, level)


def _tip(brush: Brush, x: float, width: float, level: int) -> None:
    block(brush, x - 0.08, -width * 0.55, x + 0.09, width * 0.55, anodised(level))
    brush.ellipse(x - 0.07, 0, 0.03, width * 0.42)
    brush.fill(BLACK)

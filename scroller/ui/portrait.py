"""Vehicles, drivers and paints as the garage shows them."""

from __future__ import annotations

from functools import partial

import cairo

from scroller.art.brush import Brush
from scroller.render.drawlist import UNTINTED, Command, Pose
from scroller.render.pixels import pose_matrix
from scroller.render.sprites import Sprite, pack, sketch
from scroller.render.viewport import SMALLEST_WINDOW, Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites, Sway
from scroller.sim.state import Controls, State, Wheel
from scroller.theme.livery import Driver, Picture
from scroller.theme.paints import PaintJob
from scroller.theme.vehicle import Vehicle

_OVERSAMPLING = 2
"""Parts are painted larger and scaled down, so that placing them between pixels does not blur them."""
_MEASURING_SCALE = 24
"""Pixels a metre at which a picture is tried, to find how large it is."""
_HEAD_SIZE = 1.45
"""In a face's picture, whose radius is 1."""


class _Showroom(Atmosphere):
    """White light with the lamps off, which is all that a vehicle asks of the air."""

    def __init__(self) -> None:
        self.on_vehicle, self.lamps = UNTINTED, 0.0


def vehicle_portrait(vehicle: Vehicle, pixels_per_metre: float) -> Sprite:
    """The whole vehicle at rest, anchored on the ground under its middle."""
    height = vehicle.ride_height
    wheels = tuple(Wheel(axle.x, height + axle.y, 0, True, 0) for axle in vehicle.axles)
    state = State(0, 0, height, 0, 0, 0, wheels, Controls(), 0, 0, False)
    camera = Camera(Viewport(*SMALLEST_WINDOW), lambda _: 0.0, state)
    camera.scale = pixels_per_metre
    commands: list[Command] = []
    parts = CarSprites(vehicle, pixels_per_metre * _OVERSAMPLING)
    parts.draw(commands, state, Sway(state), camera, _Showroom())
    along = [x for x, _ in vehicle.hull]
    along += [axle.x + side * axle.radius for axle in vehicle.axles for side in (-1, 1)]
    middle, ground = camera.to_view((min(along) + max(along)) / 2, 0)

    def picture(brush: Brush) -> None:
        brush.context.scale(1 / pixels_per_metre, -1 / pixels_per_metre)
        brush.context.translate(-middle, -ground)
        for command in commands:
            if isinstance(command, Pose):
                _paint(brush.context, command)

    return pack([sketch(picture, pixels_per_metre)])[0]


def portrait_scale(vehicle: Vehicle, width: float, height: float) -> float:
    """The most pixels a metre at which its portrait fits a box, with its anchor in the middle of the foot."""
    trial = vehicle_portrait(vehicle, _MEASURING_SCALE)
    half_width = max(trial.anchor_x, trial.width - trial.anchor_x)
    return _MEASURING_SCALE * min(width / 2 / half_width, height / trial.anchor_y)


def unlock_picture(look: PaintJob | Driver) -> Picture:
    """A paint's swatch or a driver's face, with a radius of 1."""
    return partial(swatch, look) if isinstance(look, PaintJob) else partial(face, look)


def swatch(paint: PaintJob, brush: Brush) -> None:
    """A glossy ball of the paint, with a stripe of its accent."""
    brush.circle(0, 0, 1)
    with brush.inside():
        for x, y, radius, colour in ((0, 0, 2, paint.bodywork.shade), (-0.16, 0.2, 1, paint.bodywork.base)):
            brush.circle(x, y, radius)
            brush.fill(colour)
        brush.limb([(-0.4, -1.1), (1.1, 0.4)], 0.3)
        brush.fill(paint.accent.base)
        brush.ellipse(-0.42, 0.48, 0.34, 0.16, 0.75)
        brush.fill(paint.bodywork.light)


def face(driver: Driver, brush: Brush) -> None:
    """Head and shoulders in a disc, whatever size the head was painted at."""
    _, left, top, width, height = sketch(driver.head, 100)
    scale = _HEAD_SIZE * 100 / max(width * 0.9, height, 1)
    middle_x, middle_y = (left + width / 2) / 100, -(top + height / 2) / 100
    brush.circle(0, 0, 1)
    with brush.inside():
        brush.circle(0, 0, 1)
        brush.fill_linear((0, 1), (0, -1), "#7c8cb8", "#424c78")
        with brush.at(-middle_x * scale, 0.1 - middle_y * scale, scale):
            with brush.at(-driver.neck[0], -driver.neck[1]):
                driver.torso(brush)
            driver.head(brush)


def _paint(context: cairo.Context[cairo.Surface], pose: Pose) -> None:
    part = pose.sprite
    context.save()
    context.transform(pose_matrix(pose))
    context.set_source_surface(part.sheet, -part.x, -part.y)
    context.rectangle(0, 0, part.width, part.height)
    context.fill()
    context.restore()

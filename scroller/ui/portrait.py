"""A vehicle as the garage shows it."""

from __future__ import annotations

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
from scroller.theme.vehicle import Vehicle

_OVERSAMPLING = 2
"""Parts are painted larger and scaled down, so that placing them between pixels does not blur them."""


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


def _paint(context: cairo.Context[cairo.Surface], pose: Pose) -> None:
    part = pose.sprite
    context.save()
    context.transform(pose_matrix(pose))
    context.set_source_surface(part.sheet, -part.x, -part.y)
    context.rectangle(0, 0, part.width, part.height)
    context.fill()
    context.restore()

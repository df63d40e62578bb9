"""A draw list as shapes, which can be painted on any Cairo surface at any size."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cairo

from scroller.base.theme_faults import theme_fault
from scroller.render.drawlist import Backdrop, Clipped, Command, DepthStrips, Fill, Pose, Sky, Stamps
from scroller.render.pixels import solid
from scroller.render.vector.scenery import BlankBank, DepthTracer
from scroller.render.vector.shapes import Haze, Outline, Shape, box, polygon, pose_shapes
from scroller.render.viewport import Viewport


class Artwork(NamedTuple):
    """A frame as the sky's gradient, and what lies over it from back to front."""

    viewport: Viewport
    sky: Sky
    parts: list[Shape | Haze]


def trace(commands: Sequence[Command], bank: BlankBank, viewport: Viewport) -> Artwork:
    """The scene must have taken its pages from `bank`, and its sprites be made within `outlining`."""
    sky = next(command.sky for command in commands if type(command) is Backdrop)
    return Artwork(viewport, sky, [part for command in commands for part in _parts(command, bank, viewport)])


def _parts(command: Command, bank: BlankBank, viewport: Viewport) -> Iterator[Shape | Haze]:
    match command:
        case Backdrop():
            for pose in command.sky.poses:
                yield from pose_shapes(pose, viewport)
        case Pose():
            yield from pose_shapes(command, viewport)
        case Clipped():
            yield from pose_shapes(command.pose, viewport, (polygon(command.outline),))
        case Stamps():
            for number, x, y in command.marks:
                yield from pose_shapes(Pose(command.book.frames[number], x, y, command.tint), viewport)
        case Fill():
            yield Shape(box(*command[:4]), solid(command.tint))
        case DepthStrips() if command.strips:
            origin = bank.origins[command.strips[0]]
            try:
                yield from DepthTracer(command, origin, viewport).shapes()
            except Exception as error:
                raise theme_fault(origin.loaded.address, error) from error


def add_outline(context: cairo.Context[cairo.Surface], outline: Outline) -> None:
    context.append_path(outline.path)
    context.set_fill_rule(outline.rule)


def fill_shape(context: cairo.Context[cairo.Surface], shape: Shape) -> None:
    context.save()
    for clip in shape.clips:
        add_outline(context, clip)
        context.clip()
    add_outline(context, shape.outline)
    context.set_source(shape.paint)
    context.fill()
    context.restore()

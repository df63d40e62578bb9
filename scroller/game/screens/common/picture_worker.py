"""Paints small pictures of worlds. It is a process, since drawing beside the frame's thread holds the GIL."""

from __future__ import annotations

import math
import os
import sys
from queue import Empty, SimpleQueue
from typing import NamedTuple

import cairo

from scroller.base.child_process import serve
from scroller.base.errors import ScrollerError
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import find_theme
from scroller.pages.bank import Bank
from scroller.pages.disk import DiskCache
from scroller.render.cpu.painter import CpuPainter
from scroller.render.pixels import as_cairo
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.scene.sky import SkySprites
from scroller.scene.surroundings import Surroundings
from scroller.scene.weather_clock import CLEAR, Overrides
from scroller.sim.state import Controls, State
from scroller.terrain.road import RoadPlan, road_from
from scroller.ui.card_pictures import card_picture

_IDLE_SECONDS = 20
"""With nothing to do for this long it ends, to give its memory back."""
_NICENESS = 5
"""Behind the game, but not last: on a busy machine the last gets almost no time."""
_HEIGHT_STEP = 180
"""Worlds are painted at few sizes, so that the art cache has their pages next time."""
_KEPT_BELOW = 0.3
"""The share of what a wide card cuts off that comes from the ground and not from the sky."""


class Order(NamedTuple):
    address: str
    seed: int
    plan: RoadPlan
    at: float
    hour: float
    weather: str | None
    size: tuple[int, int]
    radius: float


def paint(order: Order, cache: DiskCache | None) -> bytes | None:
    """The card's pixels, or None if its theme fails: the game reports that if the world is chosen."""
    try:
        with time_limit():
            world = _paint_world(order, Bank(cache))
    except (ScrollerError, SystemExit, TimeoutError):
        return None
    width, height = order.size
    scale = max(width / world.get_width(), height / world.get_height())

    def show_world(context: cairo.Context[cairo.ImageSurface]) -> None:
        spare_x, spare_y = world.get_width() * scale - width, world.get_height() * scale - height
        context.translate(-spare_x / 2, -spare_y * (1 - _KEPT_BELOW))
        context.scale(scale, scale)
        context.set_source_surface(world)
        context.get_source().set_extend(cairo.EXTEND_PAD)
        context.paint()

    return bytes(card_picture(order.size, order.radius, show_world).get_data())


def _paint_world(order: Order, bank: Bank) -> cairo.ImageSurface:
    loaded = find_theme(order.address)
    height = math.ceil(max(order.size[1], order.size[0] * 9 / 16) / _HEIGHT_STEP) * _HEIGHT_STEP
    viewport = Viewport(height * 16 // 9, height)
    road = road_from(order.plan, loaded.theme, order.seed)
    parked = State(0, order.at, road.height(order.at) + 1, 0, 0, 0, (), Controls(), 0, 0, False)
    camera = Camera(viewport, road.height, parked, road)
    sky, overrides = SkySprites(loaded.theme, viewport), Overrides(order.hour, order.weather or CLEAR)
    surroundings = Surroundings(bank, loaded, order.seed, camera, sky, overrides, order.plan)
    surroundings.relight(seconds=0)
    backdrop, sun_or_moon, depths = surroundings.draw(0, order.hour, road.height(order.at))
    painter = CpuPainter()
    painter.paint([backdrop, sun_or_moon, *depths], viewport)
    picture = as_cairo(painter.read())
    # The painter leaves the fourth channel undefined.
    return cairo.ImageSurface.create_for_data(picture.get_data(), cairo.FORMAT_RGB24, *viewport)


def main() -> None:
    orders: SimpleQueue[tuple[Order, DiskCache | None]] = SimpleQueue()
    reply = serve(orders.put)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    while True:
        try:
            reply(paint(*orders.get(timeout=_IDLE_SECONDS)))
        except Empty:
            os._exit(0)  # a thread is reading the input, which would hold up an orderly end


if __name__ == "__main__":
    main()

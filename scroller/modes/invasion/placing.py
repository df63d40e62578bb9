"""How each of an invasion's things is put into the picture."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.modes.invasion.tables import SAUCER_CEILING
from scroller.scene.things.looks import Frames
from scroller.scene.things.placing import Placer
from scroller.sim.state import Thing

STRIDES = 4
BANKS, BANK_STEP, BLINKS = 7, 0.06, 2
"""A saucer is drawn at this many tilts, this many radians apart, each with its lamps in this many places."""
_APPROACH = 6.0
"""Metres under their ceiling over which saucers grow from a speck, for a window tall enough to show it."""


def missile(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    placer.put(frames, 0, x, y, thing.size, -thing.angle)


def orb(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    placer.stamp(frames, 0, x, y, thing.size)


def bomb(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    burnt = thing.mood
    hot = burnt > 0.7 if placer.calm else (burnt + 3 * burnt**3) % 0.8 > 0.4
    placer.put(frames, hot, x, y, thing.size * (1 + 0.3 * burnt**3))


def arriving_size(placer: Placer, thing: Thing) -> float:
    """The size at which to draw something that comes down from the ceiling."""
    return thing.size * clamp((placer.state.y + SAUCER_CEILING - thing.y) / _APPROACH, 0.02, 1)


def saucer(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    size = arriving_size(placer, thing)
    bank = round(clamp(BANKS // 2 + thing.angle * 0.6 / BANK_STEP, 0, BANKS - 1))
    placer.stamp(frames, bank * BLINKS + int(placer.now * 5) % BLINKS, x, y, size)
    if thing.mood:
        reach = size * placer.scale
        placer.put(placer.frames["charge"], 0, x, y + reach * 0.55, 0.2 + 0.7 * thing.mood)
        placer.stamp(placer.frames["alarm"], 0, x, y - reach * 0.75 - 0.5 * placer.scale, 0.42)


def point_out(placer: Placer, thing: Thing, x: float, y: float) -> None:
    """An arrow at the view's edge, for a saucer beyond it."""
    (width, height), inset = placer.camera.viewport, 0.25 * placer.scale
    if not (-width < x < 2 * width and -3 * height < y < height):
        return
    edge_x, edge_y = clamp(x, inset, width - inset), clamp(y, inset, height - inset)
    turn = math.atan2(edge_x - x, y - edge_y)
    placer.put(placer.frames["pointer"], 0, edge_x, edge_y, 0.3 + 0.25 * thing.mood, turn)


def marker(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    placer.put(frames, 0, x, y, thing.size, placer.lie(thing.x)[1])
    placer.stamp(placer.frames["pointer"], 0, x, y - (1.3 - 1.1 * thing.mood) * placer.scale, 0.4)


def walker(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    stride = int(thing.x * 4 % STRIDES) % STRIDES
    placer.stamp(frames, stride + STRIDES * (thing.mood > 0.5), x, y, thing.size)


def hopper(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    stretch = int(clamp((thing.y - thing.size - placer.ground(thing.x)) * 5, 0, STRIDES - 1))
    placer.stamp(frames, stretch + STRIDES * (thing.mood > 0.5), x, y, thing.size)

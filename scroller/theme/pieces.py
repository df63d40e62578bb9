"""Ready-made set pieces for any theme. Each is sized by the theme's gravity and its own vehicle's speed."""

from __future__ import annotations

import math

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.theme.piece import Piece
from scroller.theme.site import Site

__all__ = ["CAVE", "CLIFF", "CRATER", "CRUMBLING", "FORK", "GAP", "LOOP", "ROCKS", "SEESAW", "WALL", "WATER"]

_STANDARD_LIMIT = 0.45
_CLEARANCE = 4.5  # under a roof; the tallest built-in vehicle is 3.2 m


def _needed_speed(site: Site) -> float:
    """What a piece that needs speed asks for. The hardest ask for more than a standard vehicle has."""
    # A standard vehicle meets its match near the middle of the range. The rest is for upgrades.
    early = clamp(site.hardness / _STANDARD_LIMIT)
    late = clamp((site.hardness - _STANDARD_LIMIT) / (1 - _STANDARD_LIMIT))
    return site.top_speed * (0.5 + 0.5 * math.pow(early, 1.4) + 0.14 * late)


def _run_up(site: Site) -> None:
    site.approach(site.rng.uniform(46, 56))


def _braking_room(site: Site) -> None:
    site.approach(site.rng.uniform(44, 52))


def gap(site: Site) -> None:
    _run_up(site)
    needed, foot = _needed_speed(site), site.x
    site.bend(site.rng.uniform(8, 11), site.rng.uniform(0.27, 0.34))
    site.straight(2)
    lip, drop = site.x, site.rng.uniform(0.3, 1.4)
    width = min(max(site.jump_length(needed * 0.94, -drop) - 1, 3), 60)
    longest = min(site.jump_length(site.top_speed * 1.25, -drop - 2), 110)
    site.pace(foot, lip, slowest=needed)
    site.take_off(max(needed, site.top_speed * 0.85))
    site.pit(width, site.rng.uniform(10, 13), -drop)
    site.coins(lip + 2, site.x + 1)
    site.ease(max(longest - width, 20) + 4, -2.5)


def cliff(site: Site) -> None:
    """A sheer drop onto a slope. Too fast a car flies past the slope and lands on the flat."""
    _braking_room(site)
    site.straight(6)
    edge, top = site.x, site.y
    fastest = site.top_speed * lerp(0.75, 0.42, site.hardness**0.6)
    steepness = site.rng.uniform(0.5, 0.58)
    height = site.between(2.5, 20) * site.gravity / 11.5
    site.take_off(fastest * 0.85)
    site.step(-height, -steepness)
    # Where the arc at that speed meets the slope.
    curvature = site.gravity / (2 * fastest**2)
    reach = (steepness + math.sqrt(steepness**2 + 4 * curvature * height)) / (2 * curvature)
    site.straight(min(reach - 2, (32 - height) / steepness))
    site.bend(13, 0)
    site.coins(edge + 2, edge + min(reach, 30) * 0.8)
    site.pace(edge - 5, edge + 3, slowest=fastest * 0.4, fastest=fastest)
    site.straight(max(min(math.sqrt(2 * (top - site.y) / site.gravity) * fastest * 1.4, 70) - reach, 14))


def wall(site: Site) -> None:
    """A climb too steep for the tyres, which only the car's own speed gets it up."""
    _run_up(site)
    foot, bottom = site.x, site.y
    needed = _needed_speed(site)
    height = min(needed**2 / (2 * site.gravity) * site.between(1.15, 1.4), 36)
    steepness = lerp(1.3, 2.6, site.hardness**0.5) * site.rng.uniform(0.95, 1.05)
    steepness = min(steepness, height * 0.9 / 3.5)  # a low wall still needs a curve that fits a car
    curve = min(height * 0.9 / steepness, 10)
    # It steepens slowly at first, where the car is fastest.
    site.bend(curve * 0.75, steepness * 0.4)
    site.bend(curve * 0.45, steepness)
    site.straight(max((bottom + height - site.y - steepness * 2.2) / steepness, 0.5))
    site.surface(foot + curve * 0.5, site.x, grip=0.5)
    site.bend(2.5, steepness * 0.35)
    site.bend(6, 0)
    site.coins(foot + curve * 0.4, site.x - 5)
    site.pace(foot - 4, foot, slowest=needed)
    site.ease(46, -2)


def cave(site: Site) -> None:
    """The floor falls away under a low roof, which a car that jumps from the brow will hit."""
    _braking_room(site)
    mouth = site.x
    fastest = site.top_speed * lerp(0.72, 0.4, site.hardness**0.6)
    # A car flies at most (v s)² / 2g above a slope of s; a car of the usual height has 1.7 m to spare.
    fall = min(math.sqrt(2 * site.gravity * 1.7) / fastest, 0.75)
    site.straight(site.rng.uniform(6, 10))
    for _ in range(1 + (site.hardness > 0.3)):
        site.bend(7, fall * 0.3)
        site.bend(2, -fall * 0.7)
        site.straight(site.rng.uniform(8, 10))
        last_brow = site.x - 8
        site.bend(10, 0)
        site.straight(site.rng.uniform(2, 6))
    site.ease(16, site.rng.uniform(1, 2))
    site.roof(mouth, site.x - 2, _CLEARANCE, site.rng.uniform(3.5, 5))
    site.coins(mouth + 3, mouth + 24)
    site.pace(mouth + 8, last_brow, fastest=fastest, clearance=_CLEARANCE)
    site.straight(8)


def water(site: Site) -> None:
    """The first is shallow enough to wade. Later ones must be skimmed."""
    _run_up(site)
    site.bend(5, -0.05)
    needed, shore, level = _needed_speed(site), site.x, site.y
    depth = min(site.between(0.8, 12), 3.8)
    width = min(
        max(skimmed_width(needed * 0.97, site.gravity), 0) + site.rng.uniform(15, 17) + 2.5 * depth, 126
    )
    bank = min(width / 2, depth * 4 + 4)
    site.shape(width, lambda x: -depth * smoothstep(0, bank, x) * smoothstep(width, width - bank, x))
    site.water(shore, site.x, level)
    site.coins(shore + 3, shore + min(width - 3, 27))
    site.pace(shore - 4, shore, slowest=needed if depth > 1.4 else 0.0)
    site.ease(20, 0.8)


def skimmed_width(speed: float, gravity: float) -> float:
    """How far a car that enters water at this speed planes before it sinks."""
    return (speed**2 / gravity - 12.5) / 0.62


def rocks(site: Site) -> None:
    """Stones that break a wheel that meets them fast."""
    _braking_room(site)
    first, rng = site.x, site.rng
    length, tallest = site.between(14, 44) * rng.uniform(0.9, 1.1), lerp(0.13, 0.42, site.hardness**0.45)
    sway = rng.uniform(0.2, 0.5)
    site.shape(length, lambda x: sway * math.sin(math.pi * x / length * 2) ** 2)
    site.slope, x = 0.0, first + 1
    while x < site.x:
        site.stone(x, tallest * (1 if x < first + 2 else rng.uniform(0.6, 1)), rng.uniform(0.6, 0.8))
        x += rng.uniform(1.9, 3.6)
    site.coins(first + 2, min(site.x, first + 23))
    site.pace(first - 2, site.x, fastest=site.top_speed * 0.7, stone_height=tallest)
    site.straight(12)


def seesaw(site: Site) -> None:
    """It must be given time to tip, or it throws the car at the overhang beyond."""
    _braking_room(site)
    site.straight(3)
    near, length = site.x, site.rng.uniform(14, 16)
    site.seesaw(length, site.between(0.24, 0.33))
    far = site.x
    site.straight(site.between(11, 6) + 14)
    site.roof(site.x - 14, site.x - 8, _CLEARANCE - 0.4, 5.5, dark=False)
    site.coins(far + 2, site.x - 2)
    fastest = math.sqrt(site.gravity) * site.between(3.3, 2.3)
    site.pace(near + 2, far, fastest=fastest)
    site.straight(6)


def crumbling(site: Site) -> None:
    """A bridge that falls away under a slow car."""
    _run_up(site)
    site.straight(4)
    near, needed = site.x, _needed_speed(site) * 0.92
    site.pit(site.between(16, 46) * site.rng.uniform(0.9, 1.1), site.rng.uniform(10, 13))
    site.crumbling(near, site.x, site.y, needed)
    site.coins(near + 2, min(site.x - 2, near + 26))
    site.pace(near - 4, site.x, slowest=needed)
    site.straight(18)


def loop(site: Site) -> None:
    _run_up(site)
    # A loop is 2.6 radii tall. The engine helps a car up it, so it needs less than v² = 5gr would say.
    radius = min(max(_needed_speed(site) ** 2 / (5.2 * site.gravity), site.rng.uniform(4.3, 4.6)), 9)
    foot = site.x
    site.loop(radius)
    site.pace(foot, foot + radius, slowest=math.sqrt(4.6 * site.gravity * radius))
    site.ease(24, -1)


def fork(site: Site) -> None:
    """A fast car jumps to the high road and its gaps. A slow one rolls down underneath."""
    _run_up(site)
    rng, foot = site.rng, site.x
    needed = max(site.top_speed * site.between(0.72, 0.95), 4.2 * math.sqrt(site.gravity))
    site.bend(9, 0.25)
    lip, high = site.x, site.y + 0.3
    reach = min(max(site.jump_length(needed * 0.9, 0.3) - 1, 11), 30)
    site.bend(4, -0.62)
    site.straight(5)
    site.bend(14, 0)
    site.ease(reach + rng.uniform(40, 48), rng.uniform(-1, 0))
    end, kick = site.x, lip + reach + rng.uniform(24, 28)
    hole = min(site.between(0.3, 0.5) * needed**2 / site.gravity * 0.55, 14)
    site.deck(lip + reach, kick, lambda x: high + 0.016 * max(x - kick + 7, 0) ** 2)
    site.deck(kick + hole, end, lambda x: high - 0.3 - 0.002 * (x - kick - hole) ** 2)
    site.coins(lip + reach + 8, kick - 6, lambda _: high, rich=True)
    site.coins(end - 12, end - 1, lambda x: high - 0.3 - 0.002 * (x - kick - hole) ** 2, rich=True)
    site.straight(4)
    site.ease(40, 3)
    site.pace(foot + 4, lip + 2, fastest=math.sqrt(site.gravity) * 2.6)
    site.pace(foot, lip, slowest=needed, daring=True)


def crater(site: Site) -> None:
    """A bowl with a raised rim, which slows a car and hides what is beyond."""
    site.approach(14)
    width, rim = site.between(18, 30) * site.rng.uniform(0.9, 1.15), site.rng.uniform(0.6, 1)
    site.ease(8, rim)
    site.shape(width, lambda x: -width * 0.13 * math.sin(math.pi * x / width) ** 2)
    site.ease(8, -rim)
    site.straight(6)


GAP = Piece("gap", gap)
CLIFF = Piece("cliff", cliff)
WALL = Piece("wall", wall)
CAVE = Piece("cave", cave)
WATER = Piece("water", water)
ROCKS = Piece("rocks", rocks)
SEESAW = Piece("seesaw", seesaw)
CRUMBLING = Piece("crumbling", crumbling)
LOOP = Piece("loop", loop)
FORK = Piece("fork", fork)
CRATER = Piece("crater", crater)

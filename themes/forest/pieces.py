"""The forest's own set pieces: how each is laid out. `piece_art/` draws them."""

from __future__ import annotations

import math

from scroller.art import lerp
from scroller.theme import Piece, Site

_BORE = 5.0  # the height inside a hollow log
_SHELL = 1.1  # the thickness of its wood
_HEADROOM = 1.6  # how high a car of the usual height may hop in it
_CAP_DOME = 0.6  # how far a toadstool's rim is below its middle
_SKID = 0.7  # how much farther than its flight each bounce takes a car


def hollow_log(site: Site) -> None:
    """A hop over a gully into a trunk. A slow car falls short, and a fast one hits the wood above."""
    site.approach(site.rng.uniform(36, 44))
    tightness = math.sqrt(site.hardness)
    slowest = site.top_speed * lerp(0.42, 0.54, tightness)
    fastest = site.top_speed * lerp(0.88, 0.68, tightness)
    climb = min(math.sqrt(2 * site.gravity * _HEADROOM) / fastest, 0.55)
    foot = site.x
    site.bend(site.rng.uniform(7, 8.5), math.tan(math.asin(climb)))
    site.straight(2.5)
    lip = site.x
    site.pace(foot + 3, lip, slowest, fastest, clearance=_BORE)
    site.take_off((slowest + fastest) / 2)
    site.pit(max(site.jump_length(slowest * 0.9) - 0.5, 3), site.rng.uniform(7, 9))
    mouth = site.x
    site.straight(site.between(22, 32) * site.rng.uniform(0.9, 1.1))
    site.roof(mouth, site.x, _BORE, _SHELL)
    site.coins(mouth + 2, site.x - 5)
    site.ease(20, -site.rng.uniform(1.2, 2))


def toadstools(site: Site) -> None:
    """Springy caps over a bog. Every bounce lasts as long, so a car's speed sets where it comes down."""
    site.approach(site.rng.uniform(34, 42))
    site.straight(8)
    speed = site.top_speed * site.rng.uniform(0.68, 0.72)  # so that full speed comes down between two caps
    leeway = lerp(0.22, 0.1, math.sqrt(site.hardness))  # the share by which the speed may be out
    seconds = site.rng.uniform(1.18, 1.28)
    bounce, stride = seconds * site.gravity / 2, seconds * speed + _SKID
    hops = 2 + (leeway < 0.125)  # with more leeway, a third cap would be so wide as to touch the far bank
    bank, level = site.x, site.y
    site.pit(hops * stride * (1 - leeway) - 1.5, 6.5, -0.4)
    site.water(bank, site.x, level - 4.4, thickness=3)
    site.surface(bank, site.x - 2, bounce=bounce)  # a car can touch nothing here but the caps
    _cap(site, bank + 3, 3, level - 0.1)
    for hop in range(1, hops):
        # Each is wider than the last, since an error in speed adds up from hop to hop.
        _cap(site, bank + hop * stride, max(hop * stride * leeway, 3), level - 0.1)
    for hop in range(hops):
        top = bank + (hop + 0.5) * stride
        site.coins(top - 1.5, top + 1.5, lambda _: level + bounce * seconds / 4)
    # A car bounces a little past the bank, which leaves it less room on the fast side.
    site.pace(bank - 6, bank, speed * (1 - leeway), speed * (1 + 0.55 * leeway))
    site.ease(stride + 14, -0.8)


def _cap(site: Site, middle: float, radius: float, top: float) -> None:
    site.deck(middle - radius, middle + radius, lambda x: top - _CAP_DOME * ((x - middle) / radius) ** 2)


HOLLOW_LOG = Piece("hollow log", hollow_log)
TOADSTOOLS = Piece("toadstools", toadstools)

"""The set pieces that only the desert has."""

import math

from scroller.art import lerp
from scroller.theme import Piece, Site

_KICK = 0.26  # the slope of the lip on each butte


def buttes(site: Site) -> None:
    """A chain of butte tops to hop. Too slow a car falls short of the next, and too fast a one overshoots."""
    rng = site.rng
    site.approach(rng.uniform(38, 46))
    foot = site.x
    slowest = site.top_speed * site.between(0.54, 0.66)
    fastest = site.top_speed * lerp(0.84, 0.78, site.hardness**0.5)
    for hop in range(2 + round(site.between(0, 3))):
        site.bend(5, _KICK)
        site.straight(1)
        lip, drop = site.x, rng.uniform(0.9, 1.3)
        width = max(site.jump_length(slowest * 0.96, -drop) - 0.5, 3)
        longest = site.jump_length(fastest, -drop)
        site.take_off((slowest + fastest) / 2)
        site.pit(width, rng.uniform(10, 13), -drop)
        site.straight(max(longest - width - 3, 3))
        if hop < 2:
            site.coins(lip + 2, lip + longest * 0.6)
    site.pace(foot, lip, slowest, fastest)
    site.ease(18, -1)


def whoops(site: Site) -> None:
    """A row of dune humps. Too fast a car leaps from one into the face of another, and may overturn."""
    rng = site.rng
    site.approach(rng.uniform(32, 40))
    first = site.x
    speed = site.top_speed * site.between(0.7, 0.6) * rng.uniform(0.97, 1.03)
    steepness = lerp(0.26, 0.62, site.hardness**0.5)
    # At that speed a leap from one hump's face carries about as far as the next hump.
    length = round(2 * speed**2 * steepness / (1 + steepness**2) / site.gravity)
    height = steepness * length / math.pi
    count = 4 + round(site.between(0, 3))
    site.shape(count * length, lambda x: height * math.sin(math.pi * x / length) ** 2)
    site.slope = 0.0
    site.coins(first + 2, first + min(count * length, 26))
    site.pace(first, site.x - length, fastest=speed)
    site.straight(20)


BUTTES = Piece("buttes", buttes, name="butte hop")
WHOOPS = Piece("whoops", whoops)

"""The set pieces that only the mountains have."""

from scroller.art import lerp
from scroller.theme import Piece, Site

_ICE_GRIP = 0.2
_LONGEST_HILL = 68.0  # so that the jump fits a piece, however fast the theme's vehicle is


def ski_jump(site: Site) -> None:
    """A long flight down a landing hill. The harder it is, the sooner that hill ends in flat ground."""
    rng = site.rng
    site.ease(rng.uniform(38, 42), rng.uniform(9, 10))
    site.bend(14, -0.3)
    site.straight(rng.uniform(5, 8))
    site.bend(18, site.between(0.38, 0.5) * rng.uniform(0.95, 1.05))
    site.straight(3)
    lip, lip_y, launch = site.x, site.y, site.slope
    fastest = site.top_speed * site.between(0.98, 0.86)
    curvature = site.gravity * (1 + launch**2) / (2 * fastest**2)
    site.take_off(fastest * 0.88)
    site.pace(14, lip, slowest=site.top_speed * site.between(0.3, 0.6), fastest=fastest)
    site.step(-site.between(3, 5), -0.05)
    site.bend(26, -0.42)
    # The hill goes on until it meets the arc of a car at the sign's top speed.
    while (run := site.x - lip) < _LONGEST_HILL and site.y - lip_y < run * (launch - curvature * run):
        site.straight(1)
    site.coins(lip + 8, lip + 35)
    site.straight(site.between(6, 1))
    site.bend(22, 0.1)
    site.bend(8, 0.26)
    site.bend(16, 0)


def black_ice(site: Site) -> None:
    """A descent too slippery to brake on, which ends among stones. A car must slow down before it."""
    rng = site.rng
    site.ease(rng.uniform(38, 44), rng.uniform(2.5, 3.5))
    site.straight(4)
    top = site.x
    site.bend(12, -site.between(0.1, 0.17))
    site.straight(site.between(20, 46) * rng.uniform(0.9, 1.1))
    site.bend(10, 0)
    site.surface(top, site.x, grip=_ICE_GRIP)
    site.coins(top + 6, top + 27)
    site.straight(3)
    x, tallest = site.x, lerp(0.1, 0.38, site.hardness**0.45)
    site.straight(site.between(7, 14))
    site.stone(x, tallest)
    while (x := x + rng.uniform(2.2, 3.4)) < site.x:
        site.stone(x, tallest * rng.uniform(0.6, 1), rng.uniform(0.6, 0.8))
    site.pace(top, site.x, fastest=site.top_speed * 0.7, stone_height=tallest)
    site.ease(16, 0.8)


SKI_JUMP = Piece("ski jump", ski_jump)
BLACK_ICE = Piece("black ice", black_ice)

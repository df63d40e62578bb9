"""The set pieces of an invasion's road: gaps sized for its speed limit, and craters."""

from __future__ import annotations

from scroller.modes.invasion.tables import FORWARD_LIMIT
from scroller.terrain.stakes import Stakes
from scroller.theme.piece import Piece
from scroller.theme.pieces import CRATER
from scroller.theme.site import Site

_RUN_UP = 20.0  # with the ramp, enough for any vehicle to reach the limit from rest
_RUN_OUT = 22.0  # after the longest jump, in which to bomb or to stop for whatever waits beyond


def _gap(site: Site) -> None:
    """A ramp and a pit. Even the widest needs well under the governor's limit."""
    site.approach(_RUN_UP)
    needed, foot = site.top_speed * site.between(0.66, 0.82), site.x
    site.bend(7, site.rng.uniform(0.3, 0.34))
    site.straight(2)
    lip, drop = site.x, site.rng.uniform(1.2, 1.6)
    width = min(max(site.jump_length(needed, -drop) - 0.5, 3), 40)
    longest = min(site.jump_length(site.top_speed * 1.05, -drop - 1), 80)
    site.pace(foot, lip, slowest=needed)
    site.take_off(site.top_speed * 0.92)
    site.pit(width, site.rng.uniform(10, 13), -drop)
    site.coins(lip + 1, site.x + 2, rich=True)
    site.ease(longest - width + _RUN_OUT, -1.5)


GAP = Piece("gap", _gap, severity=2)
STAKES = Stakes("invasion", ceiling=1.0, pieces=(GAP, CRATER, GAP), top_speed=FORWARD_LIMIT)

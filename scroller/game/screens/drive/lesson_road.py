"""The lesson's road. The rasterizer's process imports this, so it must stay light."""

from __future__ import annotations

from scroller.terrain.stakes import Stakes
from scroller.theme.piece import Piece
from scroller.theme.site import Site


def _plain_road(site: Site) -> None:
    site.straight(2)


PLAIN_ROAD = Stakes("lesson", ceiling=0.0, pieces=(Piece("plain", _plain_road),))
"""A theme's own hills with no hazard on them, however far the player drives."""

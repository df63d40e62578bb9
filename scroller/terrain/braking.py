"""Tells the set pieces that a driver must slow for from those that can be taken flat out."""

from __future__ import annotations

import math

from scroller.theme.features import Feature


def needs_braking(feature: Feature) -> bool:
    """One with a high road does not, since that is taken at full speed."""
    paces = feature.paces
    return any(pace.fastest < math.inf for pace in paces) and not any(pace.daring for pace in paces)

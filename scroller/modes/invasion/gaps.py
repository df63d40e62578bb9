"""Where the gaps are. A jump takes all of a player's choices, so nothing else may ask for one there."""

from __future__ import annotations

from scroller.terrain.ground import Ground

_TOUCHDOWN = 8.0  # metres past a pit by which a car is back on its wheels


def is_near_gap(ground: Ground, x: float) -> bool:
    """Whether `x` is on a gap's run-up, over its pit or on its run-out."""
    feature = ground.feature_at(x)
    return feature is not None and bool(feature.pits)


def is_over_pit(ground: Ground, x: float, margin: float = 0.0) -> bool:
    feature = ground.feature_at(x)
    return feature is not None and any(pit.left - margin < x < pit.right + margin for pit in feature.pits)


def has_jump(ground: Ground, left: float, right: float) -> bool:
    """Whether any of this stretch lies between the start of a gap's run-up and its touchdown."""
    return any(left < pit.right + _TOUCHDOWN for each in ground.features(left, right) for pit in each.pits)

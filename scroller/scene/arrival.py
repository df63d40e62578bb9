"""Where a car must start in order to come to a place well, and driving it there."""

from __future__ import annotations

from scroller.scene.active_scene import ActiveScene
from scroller.terrain.ground import Ground
from scroller.theme.features import SIGN_LEAD, Feature

_BEFORE_SIGN = 15.0
_FRAME, _LONG_FRAME = 1 / 60, 0.1
_LAST_METRES = 20.0
"""Before these, longer frames will do: what dust they raise has gone by the end."""
_LONGEST_SECONDS = 40.0


def _run_up_start(feature: Feature) -> float:
    signs = (pace.left - SIGN_LEAD for pace in feature.paces)
    return min((feature.left, *signs)) - _BEFORE_SIGN


def start_to_reach(ground: Ground, start: float, at: float) -> float:
    """`start`, or if a hazard lies between there and `at`, the beginning of its run-up."""
    for feature in ground.features(start, at):
        first, last = feature.hazard
        if first < last and first < at and start < last:
            return _run_up_start(feature)
    return start


def start_with_room(ground: Ground, x: float) -> float:
    """`x`, or if that leaves too little room to reach a piece's speed or to brake for it, further back."""
    for feature in ground.features(x, x + SIGN_LEAD + _BEFORE_SIGN):
        if feature.paces and _run_up_start(feature) < x <= feature.hazard[0]:
            return _run_up_start(feature)
    return x


def advance_to(active: ActiveScene, at: float) -> None:
    """Let the drive go on until its car first comes to `at`."""
    drive = active.drive
    deadline = drive.state.seconds + _LONGEST_SECONDS
    while (gap := at - drive.state.x) > 0.001 and drive.state.seconds < deadline:
        active.advance(min(_LONG_FRAME if gap > _LAST_METRES else _FRAME, gap / max(drive.state.vx, 1)))

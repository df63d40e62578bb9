"""Slows the world for the first moment of a crash."""

from __future__ import annotations

from scroller.base.maths import lerp, smoothstep
from scroller.sim.state import State

_SLOWEST = 0.22
_HELD_UNTIL, _OVER_AT = 0.2, 0.75
"""Seconds of the world's own time, from the crash."""


class SlowMotion:
    def __init__(self) -> None:
        self._crashed_at: float | None = None

    def pace(self, state: State, calm: bool) -> float:
        """How fast the world should move from this state. Call once a frame."""
        if state.status.cause is None or calm:
            self._crashed_at = None
            return 1.0
        if self._crashed_at is None or state.seconds < self._crashed_at:
            self._crashed_at = state.seconds
        return lerp(_SLOWEST, 1.0, smoothstep(_HELD_UNTIL, _OVER_AT, state.seconds - self._crashed_at))

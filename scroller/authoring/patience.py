"""The time that checking or previewing allows a theme's code."""

from __future__ import annotations

from contextlib import AbstractContextManager

from scroller.time_limit import SECONDS, time_limit

__all__ = ["SECONDS", "patience"]


def patience() -> AbstractContextManager[None]:
    """Raise a TimeoutError within the block once it has run too long."""
    return time_limit(SECONDS)

"""How far the road goes, and the checks on what callers of the API pass."""

from __future__ import annotations

from numbers import Integral, Real

from scroller.base.errors import ScrollerError

FARTHEST = 1e9
"""Metres either way at which a command may start."""
_LAST_WHOLE_METRES = 1e15
"""Not far beyond this, a float cannot tell one metre from the next."""


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral):
        raise ScrollerError(f"`seed` must be a whole number or None, not {seed!r}.")
    return int(seed)


def checked_number(name: str, number: object) -> float:
    """Any kind of real number as Python's own float, since NumPy's would spread its precision."""
    if not (isinstance(number, Real) and -_LAST_WHOLE_METRES <= float(number) <= _LAST_WHOLE_METRES):
        raise ScrollerError(f"`{name}` must be a finite number, up to 1e15 either way, not {number!r}.")
    return float(number)

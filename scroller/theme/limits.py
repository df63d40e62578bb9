"""Range checks for the numbers in a theme, with errors that name the field."""

from __future__ import annotations

from numbers import Real


def require_within(owner: object, **limits: tuple[float, float]) -> None:
    """Raise a ValueError unless each named field of `owner` is within its limits, ends included."""
    for name, (low, high) in limits.items():
        value = getattr(owner, name)
        if not (isinstance(value, Real) and low <= float(value) <= high):
            raise ValueError(f"{type(owner).__name__}.{name} must be from {low:g} to {high:g}, not {value!r}")

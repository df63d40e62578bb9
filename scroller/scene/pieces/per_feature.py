"""Keeps what has been worked out about the set pieces near the car."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from scroller.theme.features import Feature

_Value = TypeVar("_Value")
_KEPT = 8


class PerFeature(Generic[_Value]):
    """Calls `work_out` once a piece of one road. Pieces go by their place, since hashing one is slow."""

    def __init__(self, work_out: Callable[[Feature], _Value]) -> None:
        self._work_out = work_out
        self._values: dict[float, _Value] = {}

    def __call__(self, feature: Feature) -> _Value:
        if feature.left not in self._values:
            if len(self._values) >= _KEPT:
                del self._values[next(iter(self._values))]
            self._values[feature.left] = self._work_out(feature)
        return self._values[feature.left]

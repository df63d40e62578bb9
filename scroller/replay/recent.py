"""A small cache that, unlike `lru_cache` on a bound method, makes no reference cycle."""

from __future__ import annotations

from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Recent(dict[_Key, _Value]):
    """The last few values that were kept. Threads may share it, if they read it with `get`."""

    def __init__(self, most: int) -> None:
        self._most = most

    def keep(self, key: _Key, value: _Value) -> _Value:
        self[key] = value
        for old in list(self)[: -self._most]:
            self.pop(old, None)
        return value

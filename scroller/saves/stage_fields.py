"""The types of the profile's fields for stages and cups. They only check a document."""

from __future__ import annotations

from typing import Annotated, TypeAlias

import msgspec

_Seconds: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=10**6)]
_Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=10**6)]


class StoredStage(msgspec.Struct):
    seconds: _Seconds = 0
    splits: list[_Seconds] = msgspec.field(default_factory=list)
    medal: str | None = None
    place: _Count = 0


class StoredCup(msgspec.Struct):
    place: _Count = 0
    points: _Count = 0

"""A player's best results on stages and in cups. `world` is always a theme's key."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from scroller.saves.profile import Document, Profile

MEDALS = ("bronze", "silver", "gold")
"""From the least to the best."""


def medal_level(medal: str | None) -> int:
    """From 0 for none to 3 for gold."""
    return MEDALS.index(medal) + 1 if medal in MEDALS else 0


class StageRecord(NamedTuple):
    """The best time, medal and place, which may come from different runs. All are empty until a finish."""

    seconds: float = 0.0
    splits: tuple[float, ...] = ()
    """The best run's time at each checkpoint, and last at the finish."""
    medal: str | None = None
    place: int = 0

    def joined(self, run: StageRecord) -> StageRecord:
        """The best of this record and a finished run."""
        faster = self if self.seconds and self.seconds <= run.seconds else run
        return StageRecord(
            faster.seconds,
            faster.splits,
            max(self.medal, run.medal, key=medal_level),
            _better_place(self.place, run.place),
        )


class CupRecord(NamedTuple):
    """The best place and the most points. The place is 0 until the cup has been finished."""

    place: int = 0
    points: int = 0


def stage_record(profile: Profile, world: str, stage_id: str) -> StageRecord:
    stored = profile.document.get("stages", {}).get(world, {}).get(stage_id, {})
    record = StageRecord(**{name: stored[name] for name in StageRecord._fields if name in stored})
    return record._replace(splits=tuple(record.splits))


def cup_record(profile: Profile, world: str, number: int) -> CupRecord:
    stored = profile.document.get("cups", {}).get(world, {}).get(str(number), {})
    return CupRecord(**{name: stored[name] for name in CupRecord._fields if name in stored})


def medal_count(profile: Profile, world: str | None = None) -> Counter[str]:
    """How many stages have each medal as their best, in one world or in all."""
    worlds = profile.document.get("stages", {})
    stages = (stage for key in worlds if world in (None, key) for stage in worlds[key].values())
    return Counter(stage["medal"] for stage in stages if stage.get("medal") in MEDALS)


def finish_stage(world: str, stage_id: str, run: StageRecord, document: Document) -> None:
    """A change to the profile that takes in a finished run."""
    best = stage_record(Profile(document), world, stage_id).joined(run)
    stored = document.setdefault("stages", {}).setdefault(world, {}).setdefault(stage_id, {})
    stored |= best._asdict() | {"splits": list(best.splits)}


def finish_cup(world: str, number: int, result: CupRecord, document: Document) -> None:
    """A change to the profile that takes in a finished cup."""
    before = cup_record(Profile(document), world, number)
    stored = document.setdefault("cups", {}).setdefault(world, {}).setdefault(str(number), {})
    stored |= {
        "place": _better_place(before.place, result.place),
        "points": max(before.points, result.points),
    }


def _better_place(one: int, other: int) -> int:
    return min(one, other) or max(one, other)

"""The track of the day, its streak and its reward. Days are those of UTC, so everyone has the same track."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import NamedTuple

DAILY_METRES = 300
"""How far one run must go on the day's track to earn the reward."""
BEST_PAID_STREAK = 7
_FIRST_REWARD, _REWARD_A_DAY = 50, 15
_LONGEST_SETBACK = 14
"""Days. A day driven further ahead than this is put down to a wrong clock, and locks nobody out."""
_DAY = datetime.timedelta(days=1)


class DailyStatus(NamedTuple):
    streak: int
    """Days in a row. It lasts until a whole day has been missed."""
    reward: int
    """The coins still to be had today."""
    is_done: bool


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def daily_seed(date: datetime.date) -> int:
    """The date's own digits: the same for everyone in every release, and easy to pass to `--seed`."""
    return date.year * 10_000 + date.month * 100 + date.day


def day_of(seed: int) -> datetime.date | None:
    """The day whose track this is, if there is one."""
    try:
        return datetime.date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None


def day_key(date: datetime.date) -> str:
    """What the profile calls a day."""
    return str(daily_seed(date))


def daily_status(streaks: Mapping[str, int], date: datetime.date) -> DailyStatus:
    """`streaks` has the streak that each rewarded day made.

    A clock that is set back finds a later day there, so it neither pays again nor breaks the streak.
    """
    for ahead in range(_LONGEST_SETBACK, -1, -1):
        if streak := streaks.get(day_key(date + ahead * _DAY)):
            return DailyStatus(streak, 0, is_done=True)
    streak = streaks.get(day_key(date - _DAY), 0)
    reward = _FIRST_REWARD + _REWARD_A_DAY * min(streak, BEST_PAID_STREAK - 1)
    return DailyStatus(streak, reward, is_done=False)

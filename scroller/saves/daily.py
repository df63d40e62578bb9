"""The track of the day."""

from __future__ import annotations

import datetime


def daily_seed(date: datetime.date) -> int:
    """The date's own digits: the same for everyone in every release, and easy to pass to `--seed`."""
    return date.year * 10_000 + date.month * 100 + date.day

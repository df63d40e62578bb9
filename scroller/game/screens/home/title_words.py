"""What the title says of the player's records."""

from __future__ import annotations

from scroller.game.session import Session
from scroller.saves.daily import DAILY_METRES, DailyStatus, today
from scroller.ui import numbers


def best_words(session: Session) -> str:
    """The best that the player has done at what Drive would start, or nothing."""
    profile, mode = session.store.profile, session.mode
    if session.stage:
        seconds = session.progress.record(session.loaded, session.stage).seconds
        return f"Best {numbers.lap_time(seconds)} on {session.stage.name}" if seconds else ""
    key, daily = session.run_saver.record_key(mode, session.loaded), session.track == "daily"
    record = profile.daily_record(today(), mode.name, key) if daily else profile.record(mode.name, key)
    best = "Today's best" if daily else "Best"
    if mode.ranked_by == "score":
        return f"{best} {numbers.counted(record.score, 'point')}" if record.score else ""
    return f"{best} {numbers.distance(record.distance)}" if record.distance else ""


def daily_words(status: DailyStatus) -> str:
    task = "A new one tomorrow" if status.is_done else f"Drive {numbers.distance(DAILY_METRES)} of it today"
    return f"{status.streak}-day streak. {task}" if status.streak else task

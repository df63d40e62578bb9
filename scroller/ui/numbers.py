"""The one way of writing each kind of number for a player."""

from __future__ import annotations


def whole(number: float) -> str:
    """Coins, scores and counts: 12,345."""
    return f"{round(number):,}"


def gain(number: float) -> str:
    """Something earned or lost: +153."""
    return f"{round(number):+,}"


def distance(metres: float) -> str:
    """1,234 m, and from ten kilometres on, 12.3 km."""
    return f"{whole(metres)} m" if round(metres) < 10_000 else f"{metres / 1000:,.1f} km"


def lap_time(seconds: float) -> str:
    """A time that is driven against: 0:42.37."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def time_gap(seconds: float) -> str:
    """Ahead of a time or behind it: -0.42, +1.30."""
    return f"{round(seconds, 2) or 0.0:+.2f}"


def duration(seconds: float) -> str:
    """How long something lasted: 3.4 s, 42 s, 12 min, 3 h 5 min."""
    if round(seconds, 1) < 10:
        return f"{round(seconds, 1):g} s"
    if round(seconds) < 120:
        return f"{round(seconds)} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min"


def speed(metres_a_second: float) -> str:
    return f"{whole(abs(metres_a_second) * 3.6)} km/h"


def place(number: int) -> str:
    """1st, 2nd, 11th."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def out_of(done: float, needed: float) -> str:
    """3 of 10."""
    return f"{whole(done)} of {whole(needed)}"


def counted(number: int, thing: str) -> str:
    """1 day, 3 days."""
    return f"{whole(number)} {thing}{'' if number == 1 else 's'}"

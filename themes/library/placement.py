"""Where things stand: values that vary by region, clearings around landmarks, and spacing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from scroller.art import smoothstep
from scroller.theme import Page, Profile, Spot

Kind = TypeVar("Kind")


def by_region(page: Page, x: float, values: Mapping[str, float], elsewhere: float = 0.0) -> float:
    """A value that differs from region to region, blended across their borders."""
    total, unclaimed = 0.0, 1.0
    for name, value in values.items():
        share = page.region(name, x)
        total = total + value * share
        unclaimed = unclaimed - share
        if not unclaimed:
            break
    return total + elsewhere * unclaimed


def clear_of(page: Page, landmarks: Iterable[str], clearing: float) -> Profile:
    """0 within `clearing` metres of these landmarks, so that any depth can keep them in view; 1 elsewhere."""
    # Far enough for a dune beyond the page's edge to know of a landmark beyond that.
    sites = [x for name in landmarks for x, _ in page.landmarks(name, clearing + 50)]
    return lambda x: min((smoothstep(clearing, clearing + 4, abs(x - site)) for site in sites), default=1.0)


def uncrowded(spots: Iterable[tuple[Kind, Spot]], elbow_room: float) -> Iterator[tuple[Kind, Spot]]:
    """Leaves out each spot that is too near an earlier one. Add `elbow_room` to the spots' reach."""
    taken: list[float] = []
    for kind, spot in spots:
        if all(abs(spot.x - other) >= elbow_room for other in taken):
            yield kind, spot
        # Even if it was left out: whether it was may turn on a spot that this page cannot see.
        taken.append(spot.x)

"""The desert's landmarks, and where they stand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from scroller.art import smoothstep
from scroller.theme import Page, Placed, Profile
from scroller_themes.landmarks.desert_built import Motel, Pueblo, Trestle, WindPump
from scroller_themes.landmarks.desert_landmark import Landmark
from scroller_themes.landmarks.desert_natural import Arch, Skeleton

LANDMARKS: dict[str, Callable[[Random], Landmark]] = {
    "arch": Arch,
    "skeleton": Skeleton,
    "trestle": Trestle,
    "motel": Motel,
    "wind pump": WindPump,
    "pueblo": Pueblo,
}
_REACH = 10.0


def landmarks(page: Page, level: float) -> Iterator[Placed]:
    for name, build in LANDMARKS.items():
        for x, rng in page.landmarks(name, _REACH):
            yield Placed(build(rng).figure(), x, level)


def room(page: Page, clearing: float = _REACH) -> Profile:
    """0 within `clearing` metres of a landmark, so that any depth can keep it in view; 1 elsewhere."""
    # Far enough for a dune beyond the page's edge to know of a landmark beyond that.
    sites = [x for name in LANDMARKS for x, _ in page.landmarks(name, clearing + 50)]
    return lambda x: min((smoothstep(clearing, clearing + 4, abs(x - site)) for site in sites), default=1.0)

"""The desert's landmarks, and where they stand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from scroller.art import smoothstep
from scroller.theme import Page, Profile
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


def landmarks(page: Page, level: float) -> Iterator[Landmark]:
    """Each one near the page, with the page's origin moved to its foot."""
    for name, build in LANDMARKS.items():
        for x, rng in page.landmarks(name, _REACH):
            with page.at(x, level):
                yield build(rng)


def room(page: Page) -> Profile:
    """0 where the land is kept clear for a landmark, rising to 1 away from it."""
    # Far enough for a dune beyond the page's edge to know of a landmark beyond that.
    sites = [x for name in LANDMARKS for x, _ in page.landmarks(name, 6 * _REACH)]
    return lambda x: min((smoothstep(_REACH, _REACH + 4, abs(x - site)) for site in sites), default=1.0)

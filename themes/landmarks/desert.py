"""The desert's landmarks, and where they stand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from scroller.theme import Page, Placed, Profile
from scroller_themes.land.common import clear_of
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
    return clear_of(page, LANDMARKS, clearing)

"""The desert's landmarks, and where they stand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from scroller.theme import Page, Placed, Profile
from scroller_themes.desert.landmarks.base import DesertLandmark
from scroller_themes.desert.landmarks.built import Motel, Pueblo, RailwayTrestle, WindPump
from scroller_themes.desert.landmarks.natural import Arch, Skeleton
from scroller_themes.library.placement import clear_of

LANDMARKS: dict[str, Callable[[Random], DesertLandmark]] = {
    "arch": Arch,
    "skeleton": Skeleton,
    "trestle": RailwayTrestle,
    "motel": Motel,
    "wind pump": WindPump,
    "pueblo": Pueblo,
}
_REACH = 10.0


def landmarks(page: Page, level: float) -> Iterator[Placed]:
    for name, build in LANDMARKS.items():
        for x, rng in page.landmarks(name, _REACH):
            yield Placed(build(rng).figure(), x, level)


def clear_of_landmarks(page: Page, clearing: float = _REACH) -> Profile:
    return clear_of(page, LANDMARKS, clearing)

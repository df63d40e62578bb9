"""Where in an endless world the checker looks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.authoring.specimens import Specimen
from scroller.modes.registry import DEFAULT_MODE
from scroller.pages.cover import Window
from scroller.theme.layers import Depth
from scroller.theme.route import LANDMARK_SPACING, REGION_LENGTH, Route
from scroller.theme.theme import Theme

SCALE = 14.3
"""Pixels a metre: coarse for speed, and uneven so that no page begins on a round number."""
SPAN = 40.0
"""Metres in a sample."""
_FAR_PLACE = 999_999_000.0
_DEFAULT_PLACES = (-7000.0, 1270.0)
_FURTHER_TRACKS = 12


class Sample(NamedTuple):
    """A stretch of one track that the checker draws."""

    seed: int
    at: float
    """The place on the road at which it is in mid-view."""
    mode: str = DEFAULT_MODE.name

    def window(self, depth: Depth) -> Window:
        left = self.at * depth.parallax - SPAN / 2
        return Window(round(left * SCALE), round(SPAN * SCALE), SCALE)

    def __str__(self) -> str:
        mode = "" if self.mode == DEFAULT_MODE.name else f" --mode {self.mode}"
        return f"--seed {self.seed} --at {self.at:.0f}{mode}"


def first_samples(seed: int) -> list[Sample]:
    """The samples for every layer: the start, and a place far off on another track."""
    return [Sample(seed, 0.0), Sample(seed ^ 1, _FAR_PLACE)]


def piece_samples(specimens: Sequence[Specimen]) -> list[Sample]:
    """A sample where the hazard of each of these begins."""
    return [Sample(each.seed, each.feature.hazard[0] + 0.4 * SPAN, each.mode.name) for each in specimens]


def samples_along(specimens: Sequence[Specimen]) -> list[Sample]:
    """Samples that cover each of these from end to end."""
    return [
        Sample(each.seed, x + SPAN / 2, each.mode.name)
        for each in specimens
        for x in range(round(each.feature.left), round(each.feature.right), round(SPAN))
    ]


def further_samples(theme: Theme, seed: int, landmarks: set[str], regional: bool) -> list[Sample]:
    """Samples of other tracks, for a layer that has shown nothing yet."""
    seeds = (seed ^ bits for bits in range(2, 2 + _FURTHER_TRACKS))
    return [sample for other in seeds for sample in more_samples(theme, other, landmarks, regional)]


def more_samples(theme: Theme, seed: int, landmarks: set[str], regional: bool) -> list[Sample]:
    """A sample at the first of each of these landmarks and, if the layer is `regional`, in each region."""
    route = Route(theme.regions, theme.landmarks, seed)
    end = len(theme.landmarks) * LANDMARK_SPACING
    places = [x for name in sorted(landmarks) for _, x in route.landmarks(name, 0, end)]
    for index, name in enumerate(theme.regions if regional else ()):
        if all(route.region(name, x) < 0.5 for x in (0, *places)):
            places.append((index + 0.25) * REGION_LENGTH)
    return [Sample(seed, x) for x in places or _DEFAULT_PLACES]

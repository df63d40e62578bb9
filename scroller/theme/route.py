"""What lies where along the road: regions, and the landmarks between them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from scroller.art.noise import chance, dice, key
from scroller.base.maths import smoothstep

REGION_LENGTH = 420.0
REGION_BLEND = 110.0
LANDMARK_SPACING = 520.0


def dealt(seed: int, count: int, turn: int) -> int:
    """Deal `count` cards round after round, reshuffled. From turn 0 on, none comes twice running."""
    if count < 3:
        return turn % count
    hand, place = divmod(turn, count)

    def shuffled(hand: int) -> list[int]:
        # The opening hand keeps the author's order, so that a theme starts as its author chose.
        return dice(seed, hand).sample(range(count), count) if hand else list(range(count))

    cards = shuffled(hand)
    if hand and cards[0] == shuffled(hand - 1)[-1]:
        cards[:2] = cards[1], cards[0]
    return cards[place]


class Route:
    def __init__(self, regions: Sequence[str], landmarks: Sequence[str], seed: int) -> None:
        self._regions, self._landmarks = regions, landmarks
        self._region_seed, self._landmark_seed = key(seed, "regions"), key(seed, "landmarks")
        self._borders: dict[int, tuple[str, str]] = {}

    def region(self, name: str, x: float) -> float:
        """How much of the land at `x` is the named region. The shares add up to 1."""
        _require(name, self._regions, "regions")
        # The first region is centred a little ahead of the start.
        place = x + REGION_LENGTH / 4
        border = round(place / REGION_LENGTH)
        if border not in self._borders:
            before, after = (dealt(self._region_seed, len(self._regions), border + n) for n in (-1, 0))
            self._borders[border] = self._regions[before], self._regions[after]
        behind, ahead = self._borders[border]
        share = smoothstep(-REGION_BLEND / 2, REGION_BLEND / 2, place - border * REGION_LENGTH)
        return (behind == name) * (1 - share) + (ahead == name) * share

    def landmarks(self, name: str, start: float, end: float) -> Iterator[tuple[int, float]]:
        """The number and place of each landmark of this name between two places on the road."""
        _require(name, self._landmarks, "landmarks")
        for turn in range(math.floor(start / LANDMARK_SPACING), math.floor(end / LANDMARK_SPACING) + 1):
            x = (turn + 0.35 + 0.4 * chance(self._landmark_seed, turn)) * LANDMARK_SPACING
            here = self._landmarks[dealt(self._landmark_seed, len(self._landmarks), turn)]
            if here == name and start <= x <= end:
                yield turn, x


def _require(name: str, declared: Sequence[str], field: str) -> None:
    if name not in declared:
        raise ValueError(
            f"{name!r} is not one of the theme's {field}: {', '.join(declared) or 'it has none'}"
        )

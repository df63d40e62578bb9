"""Where the set pieces leave the road without moss or plants."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.theme import Feature, Page

_REACH = 12.0


def _bare_spans(feature: Feature) -> Iterator[tuple[float, float]]:
    yield from ((pit.left, pit.right) for pit in feature.pits)
    yield from ((water.left, water.right) for water in feature.waters)
    yield from ((patch.left, patch.right) for patch in feature.surfacings)
    yield from ((slab.left, slab.right) for slab in feature.slabs if slab.dark)
    yield from ((stone.x - stone.radius, stone.x + stone.radius) for stone in feature.stones)


class BareGround:
    """Pits, stream beds, mud, stones and the floors of caves, on and near one page."""

    def __init__(self, page: Page) -> None:
        self._spans = [span for feature in page.features(reach=_REACH) for span in _bare_spans(feature)]

    def distance(self, x: float) -> float:
        """The metres from `x` to the nearest of them, which is 0 on one. It counts only up to a few."""
        return max(min([_REACH / 2, *(max(left - x, x - right) for left, right in self._spans)]), 0.0)

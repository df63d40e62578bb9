"""Where the set pieces leave the road without moss or plants."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.theme import Feature, Page, pieces

_REACH = 12.0


def _bowl(crater: Feature) -> tuple[float, float]:
    """The rims to either side of a crater's lowest point."""
    step = (crater.right - crater.left) / (len(crater.floor) - 1)
    left = right = crater.left + step * crater.floor.index(min(crater.floor))
    while crater.floor_at(left - step) > crater.floor_at(left):
        left -= step
    while crater.floor_at(right + step) > crater.floor_at(right):
        right += step
    return left, right


def _bare_spans(feature: Feature) -> Iterator[tuple[float, float]]:
    if feature.kind == pieces.CRATER.kind:
        yield _bowl(feature)
    yield from ((pit.left, pit.right) for pit in feature.pits)
    yield from ((water.left, water.right) for water in feature.waters)
    yield from ((patch.left, patch.right) for patch in feature.surfacings)
    yield from ((slab.left, slab.right) for slab in feature.slabs if slab.dark)
    yield from ((stone.x - stone.radius, stone.x + stone.radius) for stone in feature.stones)


class BareGround:
    """Pits, craters, stream beds, mud, stones and the floors of caves, on and near one page."""

    def __init__(self, page: Page) -> None:
        self._spans = [span for feature in page.features(reach=_REACH) for span in _bare_spans(feature)]

    def distance(self, x: float) -> float:
        """The metres from `x` to the nearest of them, which is 0 on one. It counts only up to a few."""
        return max(min([_REACH / 2, *(max(left - x, x - right) for left, right in self._spans)]), 0.0)

"""Finds where pages would not join: a stretch drawn whole must equal the same stretch drawn in pieces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scroller.pages.cover import Cover, Window, trace_layer
from scroller.pages.raster import draw_covers, page_maker
from scroller.theme.layers import Depth
from scroller.theme.page import SLACK, Page, Spot
from scroller.theme.theme import Theme

# Cairo places a slanted edge a shade differently when the surface's side cuts it.
_VISIBLE, _STRAY_PIXELS = 40, 2
_PIECES = 5


class Break(NamedTuple):
    layer: int
    lacking: bool
    """The piece only lacks ink, near its edge. If not, it differs in some other way."""
    metres: float
    """How far in from the piece's nearer edge the difference goes."""


def breaks(theme: Theme, seed: int, depth: Depth, window: Window) -> list[Break]:
    """The worst break in each layer. One that is clipped to a broken layer is not blamed."""
    end = window.left + window.width
    joins = {window.left + window.width * piece // _PIECES for piece in range(_PIECES + 1)}
    joins.update(join for join in _landmark_edges(theme, seed, depth, window) if window.left < join < end)
    whole = draw_covers(theme, seed, depth, window)[:-1]
    found: list[Break] = []
    for left, right in pairwise(sorted(joins)):
        piece = draw_covers(theme, seed, depth, window._replace(left=left, width=right - left))
        columns = slice(left - window.left, right - window.left)
        expected = [cover and Cover(cover.top, cover.mask[:, columns]) for cover in whole]
        found += _differences(expected, piece, window.pixels_per_metre)
    worst = {each.layer: each for each in sorted(found, key=lambda each: (not each.lacking, each.metres))}
    broken = [depth.layers[index].provider for index in worst]
    return [each for index, each in sorted(worst.items()) if depth.layers[index].within not in broken]


def _differences(
    expected: Sequence[Cover | None], drawn: Sequence[Cover | None], scale: float
) -> Iterator[Break]:
    for index, pair in enumerate(zip(expected, drawn, strict=False)):
        if not (covers := [cover for cover in pair if cover]):
            continue
        top, bottom = min(cover.top for cover in covers), max(cover.bottom for cover in covers)
        should, does = (cover.rows(top, bottom).astype(np.int16) if cover else np.int16(0) for cover in pair)
        gap = np.asarray(should - does)
        wrong = np.abs(gap) > _VISIBLE
        if wrong.sum() > _STRAY_PIXELS:
            columns = np.flatnonzero(wrong.any(axis=0))
            inwards = np.minimum(columns + 1, wrong.shape[1] - columns).max()
            yield Break(index, bool((gap < -_VISIBLE).sum() <= _STRAY_PIXELS), float(inwards / scale))


def _landmark_edges(theme: Theme, seed: int, depth: Depth, window: Window) -> set[int]:
    """Landmarks are too rare to meet a join by luck, so joins are put just where each is first left out."""
    scale, edges = window.pixels_per_metre, set[int]()

    class Noting(Page):
        def landmarks(self, name: str, reach: float) -> Iterator[Spot]:
            for spot in super().landmarks(name, reach):
                edges.update(round((spot.x + side * (reach + SLACK)) * scale) + side for side in (-1, 1))
                yield spot

    maker = page_maker(theme, seed, depth)
    assert isinstance(maker, partial)
    for layer in depth.layers if theme.landmarks else ():
        trace_layer(layer, partial(Noting, **maker.keywords), scale, window.left, window.width, 0)
    return edges

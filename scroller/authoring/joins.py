"""Finds where pages would not join: a stretch drawn whole must equal the same stretch drawn in pieces."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scroller.authoring.layer_render import LayerRender
from scroller.pages.cover import Cover, Window, draw_layer

# Cairo places a slanted edge a shade differently when the surface's side cuts it.
_VISIBLE, _STRAY_PIXELS = 40, 2
_JOINS = (0, 0.293, 0.618, 1)
"""Shares of the whole. They are uneven, so as not to fall in step with a theme's spacings."""
_RAREST = 2


class Break(NamedTuple):
    shifted: bool
    """The piece has ink that the whole has not. Otherwise it only lacks some."""
    metres: float
    """How far in from the piece's nearer edge the difference goes."""


def worst_break(render: LayerRender) -> Break | None:
    start, width, scale = render.window
    joins = {start + round(width * share) for share in _JOINS}
    # Rare things would seldom meet a join by luck, so joins are put just where they are first left out.
    for _, low, high in sorted(render.spans.values())[-_RAREST:]:
        edges = round(low * scale) - 1, round(high * scale) + 1
        joins.update(edge for edge in edges if start < edge < start + width)
    loaded = (_break(render, Window(left, right - left, scale)) for left, right in pairwise(sorted(joins)))
    return max(filter(None, loaded), default=None)


def _break(render: LayerRender, window: Window) -> Break | None:
    offset, whole = window.left - render.window.left, render.cover
    expected = whole and Cover(whole.top, whole.mask[:, offset : offset + window.width])
    drawn = draw_layer(render.layer, window, render.make_page)
    if not (covers := [cover for cover in (expected, drawn) if cover]):
        return None
    top, bottom = min(cover.top for cover in covers), max(cover.bottom for cover in covers)

    def levels(cover: Cover | None) -> NDArray[np.int16]:
        return (cover.rows(top, bottom) if cover else np.zeros((bottom - top, window.width))).astype(np.int16)

    gap = levels(expected) - levels(drawn)
    if render.layer.within and np.abs(gap).max() > _VISIBLE:
        outline = next(layer for layer in render.depth.layers if layer.provider == render.layer.within)
        gap *= levels(draw_layer(outline, window, render.make_page)) > 0
    wrong = np.abs(gap) > _VISIBLE
    if wrong.sum() <= _STRAY_PIXELS:
        return None
    columns = np.flatnonzero(wrong.any(axis=0))
    inwards = np.minimum(columns + 1, window.width - columns).max()
    return Break(bool((gap < -_VISIBLE).sum() > _STRAY_PIXELS), float(inwards / window.pixels_per_metre))

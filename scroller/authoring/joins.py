"""Finds where pages would not join: a stretch drawn whole must equal the same stretch drawn in pieces."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scroller.authoring.layer_render import LayerRender
from scroller.pages.cover import Cover, Window, draw_layer

# Cairo places a slanted edge a shade differently when the surface's side cuts it.
_VISIBLE_DIFFERENCE = 40
_STRAY_PIXELS = 2
_JOIN_SHARES = (0, 0.293, 0.618, 1)
"""Where joins are tried, as shares of the width: uneven, so as not to be in step with a theme's spacings."""
_RAREST_THINGS = 2


class Break(NamedTuple):
    """How a piece differs from the same part of the whole."""

    shifted: bool
    """The piece covers pixels that the whole does not. Otherwise it only lacks some."""
    metres: float
    """How far in from the piece's nearer edge the difference goes."""


def worst_break(render: LayerRender) -> Break | None:
    """Draw the stretch again in pieces, and give the worst difference from the whole, if there is any."""
    start, width, scale = render.window
    joins = {start + round(width * share) for share in _JOIN_SHARES}
    # Rare things would seldom meet a join by luck, so joins are put just where they are first left out.
    for _, low, high in sorted(render.spans.values())[-_RAREST_THINGS:]:
        edges = round(low * scale) - 1, round(high * scale) + 1
        joins.update(edge for edge in edges if start < edge < start + width)
    breaks = (_break_in(render, Window(left, right - left, scale)) for left, right in pairwise(sorted(joins)))
    return max(filter(None, breaks), default=None)


def _break_in(render: LayerRender, window: Window) -> Break | None:
    offset = window.left - render.window.left
    whole = render.cover
    expected = whole and Cover(whole.top, whole.mask[:, offset : offset + window.width])
    drawn = draw_layer(render.layer, window, render.make_page)
    if not (covers := [cover for cover in (expected, drawn) if cover]):
        return None
    top = min(cover.top for cover in covers)
    bottom = max(cover.bottom for cover in covers)

    def levels(cover: Cover | None) -> NDArray[np.int16]:
        return (cover.rows(top, bottom) if cover else np.zeros((bottom - top, window.width))).astype(np.int16)

    difference = levels(expected) - levels(drawn)
    if render.layer.within and np.abs(difference).max() > _VISIBLE_DIFFERENCE:
        outline = next(layer for layer in render.depth.layers if layer.provider == render.layer.within)
        difference *= levels(draw_layer(outline, window, render.make_page)) > 0
    wrong = np.abs(difference) > _VISIBLE_DIFFERENCE
    if wrong.sum() <= _STRAY_PIXELS:
        return None
    columns = np.flatnonzero(wrong.any(axis=0))
    inwards = np.minimum(columns + 1, window.width - columns).max()
    extra_pixels = int((difference < -_VISIBLE_DIFFERENCE).sum())
    return Break(shifted=extra_pixels > _STRAY_PIXELS, metres=float(inwards / window.pixels_per_metre))

"""Cuts a page's covers into strips, keeping only what is neither empty nor solid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
import zstandard

from scroller.pages.blocks import BlockSurvey
from scroller.pages.cover import CELL, LayerCover, after_last
from scroller.pages.keys import GUTTER, MAX_TEXTURE, PageLayout
from scroller.pages.strip import NEVER, LayerMask, StoredPage, Strip


def slice_page(layers: Sequence[LayerCover], cut: PageLayout) -> StoredPage:
    """Cut covers that are a page wide, plus a gutter on each side."""
    return tuple(_strip(layers, index * cut.strip_width, cut) for index in range(cut.strips))


def _strip(layers: Sequence[LayerCover], left: int, cut: PageLayout) -> Strip:
    width = cut.strip_width
    span = slice(left, left + width + 2 * GUTTER)
    layer_masks = [(layer, mask) for layer in layers for mask in _masks(layer, span)]
    if not layer_masks:
        return Strip.blank(width)
    masks = tuple(mask for _, mask in layer_masks)
    top = min(mask.y for mask in masks)
    bottom = max(mask.y + mask.height for mask in masks)
    resolution = round(cut.pixels_per_metre)
    survey = BlockSurvey(width, bottom - top, resolution)
    for layer, mask in layer_masks:
        first, inset = (mask.y - layer.cover.top) // CELL, mask.x + GUTTER
        cells = np.s_[first : first + mask.height // CELL, left + inset : left + inset + mask.width]
        most, least = layer.most[cells], layer.least[cells]
        survey.add((mask.y - top) // CELL, inset, most, least, solid=mask.solid, opaque=layer.opaque)
    blocks = survey.finish()
    opaque_from = NEVER
    if any(layer.opaque and layer.cover.solid for layer in layers):
        # With a cell to spare for smoothing.
        opaque_from = top + (int(after_last(blocks.see_through.max(axis=1) > 0)) + 1) * CELL
    return Strip(width, top, bottom, opaque_from, resolution, masks, blocks.pack())


def _masks(layer: LayerCover, span: slice) -> Iterator[LayerMask]:
    """The layer's part of one strip: one mask, or more if it is too tall for a texture."""
    cover, most = layer.cover, layer.most[:, span]
    inked = np.flatnonzero(most.max(axis=1))
    if not len(inked):
        return
    # A clear or full cell is kept at each end, so that smoothing never meets the mask's edge.
    last = int(after_last(layer.least[:, span].min(axis=1) < 255) if cover.solid else inked[-1] + 1)
    top = max(int(inked[0]) - 1, 0) * CELL
    bottom = min(last + 1, len(most)) * CELL
    columns = np.flatnonzero(most.max(axis=0))
    left = max(int(columns[0]) - 1, 0)
    right = min(int(columns[-1]) + 2, most.shape[1])
    width = right - left
    for start in range(top, bottom, MAX_TEXTURE):
        end = min(start + MAX_TEXTURE, bottom)
        pixels = np.zeros((end - start, width + -width % 4), np.uint8)
        pixels[:, :width] = cover.mask[start:end, span][:, left:right]
        # Copied, since the compressor's own bytes keep room for the worst case.
        packed = bytes(memoryview(zstandard.compress(pixels.data, 1)))
        yield LayerMask(
            layer=layer.layer,
            x=left - GUTTER,
            y=cover.top + start,
            width=width,
            height=end - start,
            solid=cover.solid and end == bottom,
            packed=packed,
        )

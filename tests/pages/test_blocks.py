import numpy as np
import pytest

from scroller.catalogue.loading import find_theme
from scroller.pages.blocks import Blocks, block_edges
from scroller.pages.codec import decode, encode
from scroller.pages.cover import CELL
from scroller.pages.keys import GUTTER, PageLayout
from scroller.pages.raster import draw_page
from scroller.pages.strip import LayerMask
from scroller.render.cpu.tiling import tiling_of


@pytest.fixture(scope="module")
def page():
    theme = find_theme("desert").theme
    road = next(depth for depth in theme.depths if depth.is_road)
    return draw_page(theme, 1, road, PageLayout.covering(500, 20, 19), 1)


def test_blocks_give_the_ends_of_the_ink_in_the_masks(page):
    for strip in page:
        ink = np.zeros((strip.bottom - strip.top, strip.width + 2 * GUTTER), bool)
        for mask in strip.masks:
            top, left = mask.y - strip.top, mask.x + GUTTER
            ink[top : top + mask.height, left : left + mask.width] |= mask.unpack()[:, : mask.width] > 0
            ink[top + mask.height :] |= mask.solid
        blocks, edges = Blocks.unpack(strip.blocks, len(ink)), block_edges(strip.width, strip.resolution)
        assert len(edges) > 2
        for (row, column), ends in zip(
            np.ndindex(blocks.ink_left.shape),
            zip(blocks.ink_left.flat, blocks.ink_right.flat, strict=True),
            strict=True,
        ):
            across = ink[row * CELL : (row + 1) * CELL].any(axis=0)
            near = [x for x in range(*edges[column : column + 2]) if across[x : x + 2 * GUTTER + 1].any()]
            assert ends == ((near[0], near[-1] + 1) if near else (strip.width, 0))


def test_a_strip_from_the_disk_is_tiled_without_unpacking_a_mask(page, monkeypatch):
    expected = [tiling_of(strip).tiles.tolist() for strip in page]
    monkeypatch.delattr(LayerMask, "unpack")
    assert all(expected)
    assert [tiling_of(strip).tiles.tolist() for strip in decode(encode(page, "a"), "a")] == expected

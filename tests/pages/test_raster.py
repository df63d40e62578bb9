import cairo
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scroller.authoring.joins import worst_break
from scroller.authoring.layer_render import LayerRender
from scroller.catalogue.loading import find_theme
from scroller.pages.cover import Window
from scroller.pages.keys import GUTTER, MAX_TEXTURE, PageLayout
from scroller.pages.raster import draw_covers, draw_page
from scroller.pages.strip import stored_bytes
from scroller.render.viewport import Viewport
from scroller.scene.landscape import cut_for
from scroller.theme import Depth, Layer

SCALE, WIDTH, ROWS = 14.3, 300, (-800, 600)


def rows(cover, width):
    return (cover.rows(*ROWS) if cover else np.zeros((ROWS[1] - ROWS[0], width))).astype(int)


@settings(max_examples=2)
@given(seed=st.integers(0, 10**6), metres=st.one_of(st.floats(-3000, 3000), st.floats(9e8, 1e9)))
@pytest.mark.slow_in_each_world
def test_neighbouring_pages_equal_one_drawing_across_their_joins_and_have_no_holes(loaded, seed, metres):
    for depth in loaded.theme.depths:
        window = Window(round(metres * depth.parallax * SCALE) - WIDTH, 2 * WIDTH, SCALE)
        for index, layer in enumerate(depth.layers):
            proof = LayerRender(loaded.theme, seed, depth, layer, window)
            assert (worst_break(proof), proof.hole()) == (None, None), f"{depth.name}, layer {index + 1}"


def test_clipping_fading_blur_and_mist_join_exactly():
    def hills(page):
        page.below(page.noise("hills", 3, 2))

    def stripes(page):
        for x, _ in page.scatter("stripes", 2, 1):
            page.limb([(x - 0.5, -3), (x + 0.5, 3)], 0.5)

    layers = (
        Layer(hills, "#000000"),
        Layer(stripes, "#ffffff", within=hills),
        Layer(stripes, "#ffffff", blur=0.6, fade=(-2, 2)),
    )
    depth, theme = Depth(name="test", parallax=0.5, mist=1, layers=layers), find_theme().theme
    windows = Window(-WIDTH, WIDTH, SCALE), Window(0, WIDTH, SCALE), Window(-WIDTH, 2 * WIDTH, SCALE)
    for left, right, whole in zip(*(draw_covers(theme, 1, depth, each) for each in windows), strict=True):
        gap = np.abs(np.hstack([rows(left, WIDTH), rows(right, WIDTH)]) - rows(whole, 2 * WIDTH))
        assert whole.mask.any() and gap.max() <= 40 and gap.mean() < 0.02


def with_context(monkeypatch, fill):
    context = type("Watched", (cairo.Context,), {"fill": fill})
    monkeypatch.setattr("scroller.pages.cover.cairo.Context", context)


def test_a_page_is_one_fill_a_layer(loaded, monkeypatch):
    fills, real = [], cairo.Context.fill
    with_context(monkeypatch, lambda self: fills.append(real(self)))
    road = next(depth for depth in loaded.theme.depths if depth.is_road)
    covers = draw_covers(loaded.theme, 1, road, Window(0, 900, SCALE))[:-1]
    assert len(fills) == sum(cover is not None for cover in covers) > 3


def page_of(provider, cut, **options):
    depth = Depth(name="test", parallax=0.5, layers=(Layer(provider, "#000000", **options),))
    return draw_page(find_theme().theme, 1, depth, cut, 0)


def test_empty_and_solid_parts_cost_next_to_nothing():
    cut = PageLayout(60, 960, 2)
    assert not any(strip.masks for strip in page_of(lambda page: None, cut))
    flat = page_of(lambda page: page.below(lambda x: 3.3), cut)
    assert [piece.height <= 24 and piece.solid for strip in flat for piece in strip.masks] == [1, 1]
    assert stored_bytes(flat) < 10_000


def test_no_texture_is_over_the_limit():
    def tower(page):
        page.polygon([(page.left, 0), (page.right, 0), (1, 19)])

    depth = Depth(name="test", parallax=0.5, layers=())
    page = page_of(tower, cut_for(depth, Viewport(7680, 4320))._replace(strips=1))
    assert len(page[0].masks) == 2
    assert max(max(piece.width, piece.height) for piece in page[0].masks) == MAX_TEXTURE


def test_strips_hold_exactly_what_was_drawn(loaded):
    cut, road = PageLayout(SCALE, 115, 3), next(depth for depth in loaded.theme.depths if depth.is_road)
    width = cut.page_width + 2 * GUTTER
    covers = draw_covers(loaded.theme, 3, road, Window(5 * cut.page_width - GUTTER, width, SCALE))
    rebuilt = [rows(None, width) for _ in covers]
    for index, strip in enumerate(draw_page(loaded.theme, 3, road, cut, 5)):
        for piece in strip.masks:
            x, y = index * strip.width + piece.x + GUTTER, piece.y - ROWS[0]
            columns = rebuilt[piece.layer][:, x : x + piece.width]
            columns[y : y + piece.height] = piece.unpack()[:, : piece.width]
            columns[y + piece.height :] = 255 * piece.solid
    assert all(
        np.array_equal(rows(cover, width), again) for cover, again in zip(covers, rebuilt, strict=True)
    )

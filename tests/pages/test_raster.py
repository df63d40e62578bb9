import cairo
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scroller.pages.cover import Window
from scroller.pages.keys import GUTTER, MAX_TEXTURE, Cut
from scroller.pages.raster import draw_covers, draw_page
from scroller.pages.strip import stored_bytes
from scroller.theme import Depth, Layer
from scroller.theme.catalogue import find_theme
from scroller.view.landscape import cut_for
from scroller.view.viewport import Viewport

SCALE, WIDTH, ROWS = 14.3, 300, (-800, 600)


def rows(cover, width):
    return (cover.rows(*ROWS) if cover else np.zeros((ROWS[1] - ROWS[0], width))).astype(int)


@settings(max_examples=3)
@given(seed=st.integers(0, 10**6), metres=st.one_of(st.floats(-3000, 3000), st.floats(9e8, 1e9)))
def test_two_neighbouring_pages_equal_one_drawing_across_their_join(found, seed, metres):
    for depth in found.theme.depths:
        join = round(metres * depth.parallax * SCALE)
        windows = (
            Window(join - WIDTH, WIDTH, SCALE),
            Window(join, WIDTH, SCALE),
            Window(join - WIDTH, 2 * WIDTH, SCALE),
        )
        covers = [draw_covers(found.theme, seed, depth, window) for window in windows]
        for index, (left, right, whole) in enumerate(zip(*covers, strict=True)):
            gap = np.abs(np.hstack([rows(left, WIDTH), rows(right, WIDTH)]) - rows(whole, 2 * WIDTH))
            # Cairo places a slanted edge a shade differently when the surface's side cuts it.
            assert (gap > 40).sum() <= 2 and gap.mean() < 0.02, f"{depth.name}, layer {index + 1}"


def with_context(monkeypatch, fill):
    context = type("Watched", (cairo.Context,), {"fill": fill})
    monkeypatch.setattr("scroller.pages.cover.cairo.Context", context)


def test_a_page_is_one_fill_a_layer(found, monkeypatch):
    fills, real = [], cairo.Context.fill
    with_context(monkeypatch, lambda self: fills.append(real(self)))
    road = next(depth for depth in found.theme.depths if depth.is_road)
    covers = draw_covers(found.theme, 1, road, Window(0, 900, SCALE))[:-1]
    assert len(fills) == sum(cover is not None for cover in covers) > 3


def holes(theme, depth, window, monkeypatch):
    """Pixels left bare when the layer's path is laid over a sheet wound the pen's way."""
    bare, real = [], cairo.Context.fill

    def over_a_sheet(context):
        surface = context.get_target()
        width, height = surface.get_width(), surface.get_height()
        context.identity_matrix()
        context.rectangle(-1, height + 1, width + 2, -height - 2)
        real(context)
        levels = np.frombuffer(surface.get_data(), np.uint8).reshape(height, -1)[:, :width]
        bare.append(int((levels < 100).sum()))

    with monkeypatch.context() as patch:
        with_context(patch, over_a_sheet)
        draw_covers(theme, 7, depth, window)
    return sum(bare)


@pytest.mark.parametrize("metres", [0, 280, 800, 1330, 1850, 2370])
def test_no_page_has_a_winding_hole(found, metres, monkeypatch):
    for depth in found.theme.depths:
        window = Window(round((metres * depth.parallax - 40) * SCALE), round(80 * SCALE), SCALE)
        assert holes(found.theme, depth, window, monkeypatch) == 0, depth.name


def test_a_winding_hole_would_be_seen(monkeypatch):
    def bow_tie(page):
        page.polygon([(0, 0), (9, 5), (9, 0), (0, 3)])

    depth = Depth(name="test", parallax=0.5, layers=(Layer(bow_tie, "#000000"),))
    assert holes(find_theme().theme, depth, Window(0, 200, SCALE), monkeypatch) > 100


def page_of(provider, cut, **options):
    depth = Depth(name="test", parallax=0.5, layers=(Layer(provider, "#000000", **options),))
    return draw_page(find_theme().theme, 1, depth, cut, 0)


def test_empty_and_solid_parts_cost_next_to_nothing():
    cut = Cut(60, 960, 2)
    assert not any(strip.pieces for strip in page_of(lambda page: None, cut))
    flat = page_of(lambda page: page.below(lambda x: 3.3), cut)
    assert [piece.height <= 24 and piece.solid for strip in flat for piece in strip.pieces] == [1, 1]
    assert stored_bytes(flat) < 10_000


def test_no_texture_is_over_the_limit():
    def tower(page):
        page.polygon([(page.left, 0), (page.right, 0), (1, 19)])

    depth = Depth(name="test", parallax=0.5, layers=())
    page = page_of(tower, cut_for(depth, Viewport(7680, 4320))._replace(strips=1))
    assert len(page[0].pieces) == 2
    assert max(max(piece.width, piece.height) for piece in page[0].pieces) == MAX_TEXTURE


def test_strips_hold_exactly_what_was_drawn(found):
    cut, road = Cut(SCALE, 115, 3), next(depth for depth in found.theme.depths if depth.is_road)
    width = cut.page_width + 2 * GUTTER
    covers = draw_covers(found.theme, 3, road, Window(5 * cut.page_width - GUTTER, width, SCALE))
    rebuilt = [rows(None, width) for _ in covers]
    for index, strip in enumerate(draw_page(found.theme, 3, road, cut, 5)):
        for piece in strip.pieces:
            x, y = index * strip.width + piece.x + GUTTER, piece.y - ROWS[0]
            columns = rebuilt[piece.layer][:, x : x + piece.width]
            columns[y : y + piece.height] = piece.unpack()[:, : piece.width]
            columns[y + piece.height :] = 255 * piece.solid
    assert all(
        np.array_equal(rows(cover, width), again) for cover, again in zip(covers, rebuilt, strict=True)
    )

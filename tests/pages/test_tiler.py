import math

from hypothesis import given
from hypothesis import strategies as st

from scroller.catalogue.loading import find_theme
from scroller.pages.keys import PageLayout
from scroller.pages.tiler import Tiler


class NumberedBank:
    """Its strips are their own numbers along the depth."""

    def __init__(self):
        self.taken = []

    def take(self, loaded, key):
        self.taken.append(key.number)
        return tuple(range(key.number * key.cut.strips, (key.number + 1) * key.cut.strips))


moves = st.tuples(st.one_of(st.floats(-300, 300), st.floats(-6e10, 6e10)), st.floats(0.1, 1))


@given(st.integers(240, 7680), st.floats(10, 240), st.lists(moves, min_size=1, max_size=50))
def test_two_pages_cover_the_view_for_any_motion(widest, scale, motion):
    cut = PageLayout.covering(widest, scale, 8)
    tiler = Tiler(NumberedBank(), find_theme(), 1, 0, cut)
    tiles, left = tiler.tiles, 0.0
    for step, zoom in motion:
        left += step
        right = left + widest * zoom
        first, strips = tiler.cover(left, right)
        assert list(strips) == list(range(first, first + len(strips)))
        assert first * cut.strip_width <= left and (first + len(strips)) * cut.strip_width >= right
        assert {*strips} <= {*tiles[0].strips, *tiles[1].strips}
        assert tiler.tiles is tiles and len(tiles) == 2


def test_each_page_is_taken_once_forwards_and_once_in_reverse():
    bank = NumberedBank()
    tiler = Tiler(bank, find_theme(), 1, 0, PageLayout(10, 100, 4))
    for left in [*range(0, 1300, 7), *range(1300, -500, -7)]:
        tiler.cover(left, left + 400)
    assert bank.taken == [0, 1, 2, 3, 4, 2, 1, 0, -1, -2]


def test_rocking_across_a_join_takes_nothing_new():
    bank = NumberedBank()
    tiler = Tiler(bank, find_theme(), 1, 0, PageLayout(10, 100, 4))
    for step in range(100):
        left = 400 + 30 * math.sin(step)
        tiler.cover(left, left + 300)
    assert sorted(bank.taken) == [0, 1]

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scroller.theme.route import LANDMARK_SPACING, Route

NAMES = ("a", "b", "c", "d")


@given(st.floats(-1e9, 1e9), st.integers(0, 999))
def test_regions_share_out_the_land_and_blend(start, seed):
    route = Route(NAMES, (), seed)
    shares = [[route.region(name, start + step * 5) for name in NAMES] for step in range(200)]
    assert all(sum(share) == pytest.approx(1) for share in shares)
    assert max(abs(a - b) for one, other in pairwise(shares) for a, b in zip(one, other, strict=True)) < 0.08
    assert sum(any(share[index] == 1 for share in shares) for index in range(4)) >= 2


@given(st.integers(0, 999))
def test_every_landmark_comes_round_and_none_twice_running(seed):
    route = Route((), NAMES, seed)
    met = sorted((x, name) for name in NAMES for _, x in route.landmarks(name, 0, 40 * LANDMARK_SPACING))
    names = [name for _, name in met]
    assert [names.count(name) for name in NAMES] == [10] * 4
    assert all(one != other for one, other in pairwise(names))


def test_an_undeclared_name_is_an_error():
    with pytest.raises(ValueError, match="'e' is not one of the theme's regions: a, b, c, d"):
        Route(NAMES, (), 1).region("e", 0)

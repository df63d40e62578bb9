"""Where set pieces lie, and the ground between them."""

import random
import statistics
from itertools import pairwise

import pytest
from support.roads import with_pieces

from scroller.base.errors import ScrollerError
from scroller.modes.rally.mode import RALLY
from scroller.terrain.ground import Ground
from scroller.terrain.stakes import EASY
from scroller.theme import Piece, pieces


@pytest.fixture
def ground(loaded):
    return Ground(loaded.theme, 7, RALLY.stakes)


def test_a_piece_comes_about_every_250_m_in_phrases_with_rests(ground):
    features = ground.features(0, 19_999)
    assert len(features) == 80
    between = [b.left - a.right for a, b in pairwise(features)]
    assert min(between) >= 28
    assert statistics.median(between[3::4]) > 3 * statistics.median(between[::4])
    assert features[0].left > 200 and not ground.features(-999, 0)


def test_no_two_pieces_match(ground):
    shapes = [tuple(round(y - it.floor[0], 2) for y in it.floor) for it in ground.features(0, 40_000)]
    assert len(set(shapes)) == len(shapes)


def test_each_world_has_five_kinds_and_two_of_its_own(loaded):
    builders = [piece.build for piece in loaded.theme.terrain.pieces]
    assert len(builders) >= 5
    assert sum(each.__module__.startswith(f"scroller_themes.{loaded.address}.") for each in builders) >= 2


def test_the_first_of_each_kind_is_gentle_and_a_rally_gets_harder(ground, loaded):
    firsts = {it.kind: it.hardness for it in reversed(ground.features(0, 6000))}
    assert len(firsts) == len({piece.kind for piece in loaded.theme.terrain.pieces})
    assert max(firsts.values()) < 0.07
    means = [
        statistics.fmean(it.hardness for it in ground.features(x, x + 3000)) for x in (0, 5e3, 15e3, 1e6)
    ]
    assert means[0] < means[1] < means[2] == pytest.approx(means[3], abs=0.1)
    assert max(it.hardness for it in Ground(loaded.theme, 7).features(1e6, 1e6 + 9000)) <= EASY.ceiling


@pytest.mark.parametrize("first", [-3000, 0, 1e9])
def test_the_land_meets_every_piece_level_and_stays_in_bounds(ground, first):
    for feature in ground.features(first, first + 5000):
        for end, side in ((feature.left, -1), (feature.right, 1)):
            assert ground.floor(end + side * 0.01) == pytest.approx(feature.floor_at(end), abs=0.002)
            assert abs(ground.slope(end + side * 0.01)) < 0.02
    places = [first + step * 2.3 for step in range(2000)]
    assert all(-64 < ground.floor(x) <= ground.height(x) < 64 for x in places)
    assert all(abs(ground.slope(x)) < 1 for x in places if not ground.feature_at(x))


def test_the_road_is_the_same_in_any_order(ground, loaded):
    places = [start + step * 9.7 for start in (-1500, 1e9) for step in range(400)]
    heights = {x: (ground.height(x), ground.floor(x)) for x in places}
    random.Random(1).shuffle(places)
    other = Ground(loaded.theme, 7, RALLY.stakes)
    assert {x: (other.height(x), other.floor(x)) for x in places} == heights


def test_the_line_flies_over_a_gap_that_the_floor_goes_down(desert):
    ground = Ground(with_pieces(desert, pieces.GAP), 1)
    (pit,) = ground.features(0, 1000)[0].pits
    middle = (pit.left + pit.right) / 2
    assert ground.floor(middle) + 9 < ground.floor(pit.left) < ground.height(middle)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda site: site.straight(500), "up to 210 m long"),
        (lambda site: site.shape(10, lambda x: float("nan")), "within 40 m"),
        (lambda site: site.pace(0, 5, 9, 3), "below its fastest"),
    ],
)
def test_a_mistake_in_a_piece_is_named_with_its_line(desert, build, message):
    with pytest.raises(ScrollerError, match=f"test_planner.py:.*{message}"):
        Ground(with_pieces(desert, Piece("bad", build)), 1).features(0, 1000)

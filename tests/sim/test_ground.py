import math
import random
import tracemalloc
from itertools import pairwise

import pytest

from scroller.terrain.ground import Ground
from scroller.theme import Terrain, Theme

STARTS = 0, -5000, 10**9, -(10**9)


def test_height_depends_on_seed_and_place_alone(theme: Theme) -> None:
    places = [start + step * 7.3 for start in STARTS for step in range(-300, 300)]
    walked, jumped = Ground(theme, 4), Ground(theme, 4)
    heights = {x: walked.height(x) for x in places}
    random.Random(1).shuffle(places)
    assert {x: jumped.height(x) for x in places} == heights
    assert Ground(theme, 5).height(300) != walked.height(300)


@pytest.mark.parametrize("start", STARTS)
def test_it_is_smooth_and_slope_is_its_derivative(theme: Theme, start: int) -> None:
    ground, step = Ground(theme, 2), 0.25
    for x in (start + n * step for n in range(-2000, 6000)):
        rise = ground.height(x + step) - ground.height(x)
        assert abs(rise / step - ground.slope(x + step / 2)) < 0.002
        assert abs(ground.slope(x + step) - ground.slope(x)) < 0.2


def test_hills_are_tall_but_stay_in_bounds(theme: Theme) -> None:
    ground = Ground(theme, 3)
    heights = [ground.height(x) for x in range(0, 30_000, 10)]
    assert max(map(abs, heights)) <= 22
    assert max(abs(a - b) for a, b in zip(heights, heights[10:], strict=False)) > 10


def test_the_opening_is_gentler_than_what_follows(theme: Theme) -> None:
    for seed in range(10):
        ground = Ground(theme, seed)
        opening = max(abs(ground.slope(x)) for x in range(-500, 500, 2))
        assert opening < 0.5
        assert 1.1 * opening < max(abs(ground.slope(x)) for x in range(500, 6000, 2))


@pytest.mark.parametrize("start", [3000, 10**9, -(10**9)])
def test_difficulty_comes_in_waves_with_rests(desert: Theme, start: int) -> None:
    ground = Ground(desert, 8)
    levels = [ground.difficulty(start + x) for x in range(0, 5000, 5)]
    assert min(levels) == 0 and 0.8 < max(levels) <= 1
    assert sum(a == 0 < b for a, b in pairwise(levels)) >= 5
    assert max(abs(a - b) for a, b in pairwise(levels)) < 0.1


def test_memory_stays_bounded(desert: Theme) -> None:
    ground = Ground(desert, 1)
    tracemalloc.start()
    for x in range(0, 20_000, 2):
        ground.height(x)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 600_000


@pytest.mark.parametrize(
    ("field", "value"),
    [("gravity", 0), ("hill_length", -5), ("crests", 1.5), ("grip", math.nan), ("swell", 40)],
)
def test_nonsense_is_refused_by_name(field: str, value: float) -> None:
    with pytest.raises(ValueError, match=field):
        Terrain(**{field: value})

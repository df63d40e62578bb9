"""The mountains' own set pieces, and the pictures of any piece that is laid there."""

from dataclasses import replace
from random import Random

import cairo
import pytest

from scroller.headless import DRIVERS, start
from scroller.pages.raster import page_maker
from scroller.terrain.ground import Ground
from scroller.theme import Piece, Site, pieces
from scroller_themes.alpine import THEME
from scroller_themes.alpine.land.road import roadside
from scroller_themes.alpine.pieces import BLACK_ICE, SKI_JUMP

SEED = 3
ROAD = next(depth for depth in THEME.depths if depth.is_road)


def with_only(piece, hardness):
    """The theme with one kind of piece at one hardness, and the first of them."""

    def build(site):
        site.hardness = hardness
        piece.build(site)

    theme = replace(THEME, terrain=replace(THEME.terrain, pieces=(Piece(piece.kind, build),)))
    return theme, Ground(theme, SEED).features(0, 1000)[0]


def drive(piece, hardness, driver, upgrades=0):
    """Whether the driver gets past, and its longest flight in seconds."""
    theme, feature = with_only(piece, hardness)
    world = start(theme, SEED, feature.left - 60, "cruise", upgrades=upgrades)
    controls, longest = DRIVERS[driver](world), 0.0
    while world.car.x < feature.right and not world.rescues and world.ticks < 2400:
        world.step(controls())
        longest = max(longest, world.air_time)
    return world.car.x >= feature.right and not world.rescues, longest


def page_over(theme, feature):
    context = cairo.Context(cairo.RecordingSurface(cairo.CONTENT_ALPHA, None))
    return page_maker(theme, SEED, ROAD)(context, feature.left, feature.right)


@pytest.mark.parametrize(("hardness", "upgrades"), [(0, 0), (1, 5)])
def test_a_ski_jump_gives_a_long_flight_and_a_safe_landing(hardness, upgrades):
    passed, flight = drive(SKI_JUMP, hardness, "autopilot", upgrades)
    assert passed
    assert flight > 2


@pytest.mark.parametrize(("hardness", "upgrades"), [(0.18, 0), (1, 5)])
def test_black_ice_lets_through_a_driver_who_heeds_the_sign(hardness, upgrades):
    assert drive(BLACK_ICE, hardness, "autopilot", upgrades)[0]


def test_the_speed_limit_begins_where_the_ice_does_and_covers_the_stones():
    _, feature = with_only(BLACK_ICE, 1)
    (ice,), (pace,) = feature.surfacings, feature.paces
    assert pace.left <= ice.left
    assert ice.right < feature.stones[0].x <= feature.stones[-1].x <= pace.right


@pytest.mark.parametrize("piece", [SKI_JUMP, BLACK_ICE], ids=lambda piece: piece.kind)
@pytest.mark.parametrize(("top_speed", "gravity"), [(8, 30), (24, 11.5), (40, 1.6)])
@pytest.mark.parametrize("hardness", [0, 1])
def test_they_fit_a_copy_of_the_theme_with_any_vehicle(piece, top_speed, gravity, hardness):
    for seed in range(5):
        site = Site(hardness, Random(seed), top_speed, gravity)
        piece.build(site)
        site.finish()
        assert site.placed(piece.kind, piece.kind, 0, 0).prizes


@pytest.mark.parametrize(
    "piece",
    [pieces.CAVE, pieces.FORK, pieces.LOOP, pieces.ROCKS, pieces.SEESAW],
    ids=lambda piece: piece.kind,
)
def test_what_is_solid_above_the_floor_is_drawn(piece):
    theme, feature = with_only(piece, 0.5)
    solid = [(stone.x, stone.y + stone.radius * 0.9) for stone in feature.stones]
    solid += [(x, y + 0.1) for slab in feature.slabs for x, y in slab.underside[1:-1:4]]
    solid += [(track.apex[0], track.apex[1] + 0.3) for track in feature.loops]
    solid += [(part.x, part.y - 0.5) for part in feature.moving_parts]
    assert solid
    page = page_over(theme, feature)
    for layer in ROAD.layers[1:]:  # the first holds only what is behind the road
        layer.provider(page)
    assert [place for place in solid if not page.context.in_fill(*place)] == []


@pytest.mark.parametrize("piece", THEME.terrain.pieces, ids=lambda piece: piece.kind)
def test_nothing_grows_in_a_hazard(piece):
    theme, feature = with_only(piece, 0.5)
    left, right = feature.hazard
    assert [each.x for each in roadside(page_over(theme, feature)) if left < each.x < right] == []

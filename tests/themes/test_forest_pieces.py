"""The forest's own set pieces can be driven as their signs say, and its art shows all that is solid."""

from dataclasses import replace

import cairo
import pytest

from scroller.headless import start
from scroller.sim.autopilot import Autopilot
from scroller.sim.state import Rescue
from scroller.sim.world import World
from scroller.theme import Page, Piece, pieces
from scroller.theme.route import Route
from scroller_themes import stock
from scroller_themes.forest import THEME
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.stand import set_pieces
from scroller_themes.forest.pieces import HOLLOW_LOG, TOADSTOOLS

own_pieces = pytest.mark.parametrize("piece", [HOLLOW_LOG, TOADSTOOLS], ids=lambda piece: piece.kind)
SOLID = [ForestMaterial[name] for name in ("WOOD", "SOIL", "BARK", "STONE", "CAP")]


def forest_of(piece, hardness, signed_speed=None):
    """A forest with only this piece. With `signed_speed`, its sign holds the autopilot to that speed."""

    def build(site):
        site.hardness = hardness
        if signed_speed:
            put_up = site.pace
            site.pace = lambda left, right, *_, **__: put_up(left, right, signed_speed, signed_speed + 1)
        piece.build(site)

    return replace(THEME, terrain=replace(THEME.terrain, pieces=(Piece(piece.kind, build),)))


def first_feature(theme):
    return start(theme, 1, mode="rally").ground.features(0, 2000)[0]


def passes(theme, vehicle=None, upgrades=0):
    feature = first_feature(theme)
    parked = start(theme, 1, mode="rally", vehicle=vehicle, upgrades=upgrades)
    world = World(theme, 1, feature.left, 15, mode=parked.mode, vehicle=parked.car.vehicle)
    driver = Autopilot(world)
    while world.ticks < 1500 and not world.ended:
        if any(isinstance(event, Rescue) for event in world.step(driver())):
            break
        if world.car.x > feature.hazard[1] + 5:
            return True
    return False


@own_pieces
@pytest.mark.parametrize(
    "vehicle", [stock.DIRT_BIKE, stock.LOG_TRUCK, stock.MONSTER_TRUCK], ids=lambda it: it.name
)
def test_the_smallest_longest_and_tallest_vehicles_pass_a_gentle_one(piece, vehicle):
    assert passes(forest_of(piece, 0.18), vehicle)


@own_pieces
def test_the_upgraded_jeep_passes_the_hardest(piece):
    assert passes(forest_of(piece, 1), upgrades=5)


@own_pieces
def test_the_hardest_is_passed_at_both_ends_of_its_sign_and_not_well_outside_them(piece):
    (pace,) = first_feature(forest_of(piece, 1)).paces
    speeds = pace.slowest * 0.6, pace.slowest, pace.fastest - 0.5, pace.fastest * 1.25
    assert [passes(forest_of(piece, 1, speed)) for speed in speeds] == [False, True, True, False]


@pytest.mark.parametrize(
    "piece",
    [HOLLOW_LOG, TOADSTOOLS, pieces.CAVE, pieces.SEESAW, pieces.FORK, pieces.ROCKS, pieces.LOOP],
    ids=lambda piece: piece.kind,
)
def test_slabs_stones_and_loops_are_drawn_where_they_are_solid(piece):
    theme = forest_of(piece, 0.5)
    feature, context = first_feature(theme), cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    page = Page(
        context,
        feature.left,
        feature.right,
        seed=1,
        parallax=1,
        ground=feature.floor_at,
        route=Route(theme.regions, theme.landmarks, 1),
        features=lambda *_: [feature],
    )
    ((sketch, *_),) = set_pieces(page)
    for material in SOLID:
        sketch.draw(page, material)
    places = [(x, y - 0.3) for slab in feature.slabs for x, y in slab.top[1:-1]]
    places += [(x, y + 0.3) for slab in feature.slabs for x, y in slab.underside[1:-1]]
    places += [(x, y + radius * 0.9) for x, y, radius in feature.stones]
    places += [(loop.apex[0], loop.apex[1] + 0.3) for loop in feature.loops]
    assert places
    assert [place for place in places if not context.in_fill(*place)] == []

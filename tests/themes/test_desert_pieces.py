"""The desert's own set pieces, and how it draws every piece."""

from dataclasses import replace

import pytest

from scroller.authoring.joins import worst_break
from scroller.authoring.layer_render import LayerRender
from scroller.authoring.samples import SCALE, Sample
from scroller.headless import TICK, start
from scroller.sim.autopilot import Autopilot
from scroller.sim.state import Controls
from scroller.terrain.ground import Ground
from scroller.theme import Piece, pieces
from scroller_themes import stock
from scroller_themes.desert import THEME
from scroller_themes.desert.land import piece_backs, road
from scroller_themes.desert.pieces import BUTTES, WHOOPS

SEED = 3
ROAD = next(depth for depth in THEME.depths if depth.is_road)


def only(piece, hardness):
    """A desert with just this piece, always at this hardness, and the first that lies on its road."""

    def build(site):
        site.hardness = hardness
        piece.build(site)

    theme = replace(THEME, terrain=replace(THEME.terrain, pieces=(Piece(piece.kind, build),)))
    return theme, Ground(theme, SEED).features(0, 1000)[0]


def rescues(piece, hardness, speed=None, **car):
    """How often a car needs help on a piece, with the autopilot or at a steady speed."""
    theme, feature = only(piece, hardness)
    world = start(theme, SEED, feature.left - 40, "cruise", **car)
    autopilot = Autopilot(world)
    while world.car.x < feature.right and not world.rescues:
        assert world.ticks * TICK < 40
        steady = speed and not world.air_time
        world.step(
            Controls(gas=world.car.speed < speed, brake=world.car.speed > speed + 1)
            if steady
            else autopilot()
        )
    return world.rescues


def drawn(theme, layer, at):
    return LayerRender(theme, SEED, ROAD, layer, Sample(SEED, at).window(ROAD))


def covers(theme, provider, x, y):
    render = drawn(theme, next(layer for layer in ROAD.layers if layer.provider == provider), x)
    row = round(-y * SCALE)
    return bool(render.cover and render.cover.rows(row, row + 1)[0, render.window.width // 2] > 127)


@pytest.mark.parametrize("piece", [BUTTES, WHOOPS], ids=lambda piece: piece.kind)
def test_the_autopilot_passes_the_deserts_own_pieces(piece):
    for vehicle in (stock.LOG_TRUCK, stock.RACER, stock.DIRT_BIKE):
        assert rescues(piece, 0.18, vehicle=vehicle) == 0
    assert rescues(piece, 1, upgrades=5) == 0


def test_the_sign_for_the_butte_hop_is_true():
    (pace,) = only(BUTTES, 0.75)[1].paces
    assert rescues(BUTTES, 0.75, pace.slowest, upgrades=5) == 0
    assert rescues(BUTTES, 0.75, pace.fastest - 1, upgrades=5) == 0
    assert rescues(BUTTES, 0.75, pace.slowest * 0.7, upgrades=5) == 1
    assert any(rescues(BUTTES, 0.75, pace.fastest * excess, upgrades=5) for excess in (1.2, 1.3, 1.4))


@pytest.mark.parametrize(
    "piece", [BUTTES, pieces.CLIFF, pieces.LOOP, pieces.FORK, pieces.CRUMBLING], ids=lambda piece: piece.kind
)
def test_pages_join_across_a_piece(piece):
    theme, feature = only(piece, 0.5)
    for layer in ROAD.layers:
        assert worst_break(drawn(theme, layer, feature.hazard[0] + 14)) is None, layer.provider


def test_a_canyon_is_open_down_to_its_far_wall():
    theme, feature = only(pieces.GAP, 0.5)
    (pit,) = feature.pits
    x = (pit.left + pit.right) / 2
    assert covers(theme, piece_backs.sandstone, x, pit.level - 3)
    assert not covers(theme, piece_backs.sandstone, x, feature.brim_at(x) - 0.5)
    for provider in (road.crust, road.bedrock, road.shale):
        assert not covers(theme, provider, x, pit.level - 3)


def test_pieces_that_the_desert_does_not_lay_still_show():
    theme, feature = only(pieces.SEESAW, 0.5)
    (roof,), (plank,) = feature.slabs, feature.moving_parts
    x = (roof.left + roof.right) / 2
    assert covers(theme, road.crust, x, roof.underside_at(x) + 0.2)
    assert not covers(theme, road.crust, x, roof.underside_at(x) - 0.2)
    assert covers(theme, road.dark_stones, plank.x, plank.y - 0.8)
    theme, feature = only(pieces.WATER, 0.5)
    (water,) = feature.waters
    assert covers(theme, piece_backs.pools, (water.left + water.right) / 2, water.level - 0.2)

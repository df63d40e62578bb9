"""Set pieces as a scene shows them. Each stock piece is laid alone, so no world's tuning bears on these."""

import math
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest
from support.pictures import difference

from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.export.still import drive_to, paint_still
from scroller.modes.cruise.mode import CRUISE
from scroller.modes.rally.mode import RALLY
from scroller.pages.bank import Bank
from scroller.render.drawlist import UNTINTED, Backdrop, Clipped, DepthStrips, Fill, Pose, Stamps
from scroller.render.sprites import outlining
from scroller.render.vector.painter import VectorPainter
from scroller.render.viewport import Viewport
from scroller.scene.arrival import start_with_room
from scroller.scene.camera import Camera
from scroller.scene.drive import Drive
from scroller.scene.headlights import REACH
from scroller.scene.pieces.rays import RayCaster
from scroller.scene.pieces.sign_plan import Board, Signpost, board_for, signposts
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.scenery import Scenery
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls, State, Thing
from scroller.sim.tolerances import fastest_for
from scroller.sim.world import World
from scroller.terrain.ground import Ground
from scroller.theme import pieces
from scroller.theme.features import SIGN_LEAD, Pace

SEED, FPS = 3, 30
VIEW = Viewport(480, 270)
WINDOWS = [Viewport(1280, 720), Viewport(1080, 1920), Viewport(5120, 1440)]
KINDS = ["gap", "cliff", "wall", "cave", "water", "rocks", "seesaw", "crumbling", "loop", "fork"]
FOREST = find_theme("forest").theme


@cache
def with_only(kind):
    terrain = replace(FOREST.terrain, pieces=(getattr(pieces, kind.upper()),))
    return LoadedTheme(replace(FOREST, terrain=terrain, draws_pieces=False), kind, "")


@cache
def laid(kind, mode=CRUISE):
    """A road, and a piece some way along it."""
    ground = Ground(with_only(kind).theme, SEED, mode.stakes)
    return ground, ground.features(2500, 4000)[1]


@cache
def driven(kind, driver="autopilot"):
    """The state at each frame, from well before a piece until the car is past it or has had time to be."""
    loaded, feature = with_only(kind), laid(kind, RALLY)[1]
    drive = Drive(loaded, World(loaded.theme, SEED, feature.left - 60, 12, mode=RALLY), DRIVERS[driver])
    states = [drive.state]
    while drive.state.x < feature.right + 20 and len(states) < 22 * FPS:
        drive.advance(1 / FPS)
        states.append(drive.state)
    return states


def followed(kind, viewport, states=None):
    ground, (first, *rest) = laid(kind, RALLY)[0], states or driven(kind)
    camera = Camera(viewport, ground.height, first, ground)
    for state in rest:
        camera.follow(state, 1 / FPS)
        yield camera, state


def in_view(camera, x, y):
    across, down = camera.to_view(x, y)
    return 0 < across < camera.viewport.width and 0 < down < camera.viewport.height


def placed(x, y, angle=0.0, vx=0.0, things=()):
    return State(0, x, y, angle, vx, 0, (), Controls(), 0, 0, False, things)


def scene_at(kind, x, overrides=Overrides(12, "clear"), bank=None):
    return drive_to(bank or Bank(), SceneSprites(with_only(kind), VIEW), SEED, x, overrides).scene


def without_land(commands):
    sprites = [each for each in commands if not isinstance(each, DepthStrips | Backdrop)]
    return paint_still([Fill(0, 0, *VIEW, (90, 90, 110, 255)), *sprites], VIEW)


@pytest.mark.parametrize("kind", KINDS)
def test_the_camera_keeps_the_car_and_the_road_ahead_and_never_jumps(kind):
    for viewport in WINDOWS:
        seen, least_sight = [], 18 if viewport.is_portrait else 25
        for camera, state in followed(kind, viewport):
            across, down = camera.to_view(state.x, state.y)
            assert 0.09 < across / viewport.width < 0.65 and 0.11 < down / viewport.height < 0.85
            assert camera.scale >= viewport.smallest_scale
            assert state.vx < 17 or (viewport.width - across) / camera.scale >= least_sight
            seen.append((camera.y, math.log(camera.scale) * 10, camera.lowest_road / 3))
        for before, now, after in zip(seen, seen[1:], seen[2:], strict=False):
            assert all(abs(a - 2 * b + c) < 0.3 for a, b, c in zip(before, now, after, strict=True))


@pytest.mark.parametrize("viewport", WINDOWS, ids=str)
def test_what_must_be_answered_is_in_view_before_the_car_is_committed(viewport):
    gap, cliff, wall, fork = (laid(kind, RALLY)[1] for kind in ("gap", "cliff", "wall", "fork"))
    edge, deck, foot = cliff.paces[0].right, fork.slabs[0], wall.paces[0].right
    for kind, decided_at, points in (
        ("gap", gap.pits[0].left - 8, [(gap.pits[0].right, gap.floor_at(gap.pits[0].right))]),
        ("cliff", edge - 4, [(edge + 10, cliff.floor_at(edge + 10))]),
        ("wall", foot - 4, [(foot + 20, wall.floor_at(foot + 20))]),
        ("fork", fork.paces[0].right - 4, [deck.top[0], (deck.left, fork.floor_at(deck.left))]),
    ):
        camera = next(camera for camera, state in followed(kind, viewport) if state.x > decided_at)
        assert all(in_view(camera, *point) for point in points), kind


@pytest.mark.parametrize("viewport", WINDOWS, ids=str)
def test_a_loop_is_held_whole_and_steady(viewport):
    (loop,) = laid("loop", RALLY)[1].loops
    start, tops = driven("loop")[0].angle, []
    for camera, state in followed("loop", viewport):
        if 1 < state.angle - start < math.tau - 1:
            assert all(in_view(camera, *point) for point in loop.points)
            tops.append(camera.to_view(*loop.apex))
    assert len(tops) > FPS / 2
    assert max(math.dist(tops[0], top) for top in tops) < 3.5 * camera.scale


def test_the_camera_and_the_foreground_follow_a_car_down_a_pit():
    feature = laid("gap", RALLY)[1]
    x = (feature.pits[0].left + feature.pits[0].right) / 2
    heights = [max(feature.line_at(x) - 6 * (n / FPS) ** 2, feature.floor_at(x) + 1) for n in range(3 * FPS)]
    for camera, state in followed("gap", WINDOWS[0], [placed(x, y) for y in heights]):
        assert camera.to_view(state.x, state.y)[1] < 0.85 * camera.viewport.height
    assert camera.lowest_road < state.y - 1


def test_away_from_pieces_the_camera_frames_as_if_there_were_none():
    ground, _ = laid("loop")
    state = placed(20, ground.height(20) + 1, vx=15)
    plain, minding = (Camera(VIEW, ground.height, state, road) for road in (None, ground))
    assert (plain.left, plain.y, plain.scale) == (minding.left, minding.y, minding.scale)


@pytest.mark.parametrize(
    ("pace", "board"),
    [
        (Pace(0, 1, slowest=12.1), Board(45, None)),
        (Pace(0, 1, fastest=12.4), Board(None, 40)),
        (Pace(0, 1, 6, 14), Board(25, 50)),
        (Pace(0, 1, 10, 11.2), Board(36, 40)),
        (Pace(0, 1, 10, 45), Board(40, None)),
    ],
)
def test_a_sign_rounds_towards_safety(pace, board):
    assert board_for(pace, FOREST.vehicle) == board


@pytest.mark.parametrize("kind", KINDS)
def test_every_pace_has_a_safe_sign_on_standable_ground(kind):
    ground, vehicle = laid(kind, RALLY)[0], FOREST.vehicle
    for feature in ground.features(3000, 5000):
        (sign,) = (post for post in signposts(feature, ground, vehicle) if not post.is_marker)
        assert sign.x == ground.parking_place(sign.x) == feature.paces[0].left - SIGN_LEAD
        assert sign.y == ground.floor(sign.x)
        assert [board.way for board in sign.boards] == (["low", "high"] if kind == "fork" else [None])
        for pace, board in zip(sorted(feature.paces, key=lambda it: it.daring), sign.boards, strict=True):
            assert (board.least or 0) >= pace.slowest * 3.6
            assert (board.most or 108) <= fastest_for(pace, vehicle) * 3.6


def test_a_sign_is_drawn_but_not_with_the_scenery_alone():
    x = laid("gap")[1].paces[0].left - SIGN_LEAD
    scene = scene_at("gap", x - 8)
    post = scene.camera.to_view(x, 0)[0]
    for scenery_only in (False, True):
        poses = [each for each in scene.draw(scenery_only) if type(each) is Pose and each.x == post]
        assert len(poses) == (0 if scenery_only else 2)


@pytest.mark.parametrize("is_marker", [False, True])
def test_large_and_small_signs_both_show_their_numbers(is_marker):
    scene = scene_at("gap", 20)
    pictures = []
    for most in (35, 80):
        post = Signpost(scene.state.x + 4, scene.state.y - 1, (Board(None, most),), is_marker)
        scene.scene_sprites.signs.draw(
            commands := [Fill(0, 0, *VIEW, UNTINTED)], post, scene.camera, UNTINTED
        )
        pictures.append(paint_still(commands, VIEW).copy())
    assert (difference(*pictures).max(axis=2) > 100).sum() > 5


@pytest.mark.parametrize("kind", KINDS)
def test_a_still_has_the_car_in_the_middle_of_a_piece_and_can_be_drawn_as_shapes(kind):
    x, painter = sum(laid(kind)[1].hazard) / 2, VectorPainter()
    with outlining():
        scene = scene_at(kind, x, Overrides(0, "clear"), painter.bank)
    assert scene.state.x == pytest.approx(x, abs=0.1)
    painter.paint([each for each in scene.draw() if type(each) is not DepthStrips], VIEW)
    assert len(painter.artwork.parts) > 20


def test_a_cave_is_dark_and_dry_and_lit_by_the_lamps():
    (roof,) = laid("cave")[1].slabs
    outside, inside = (scene_at("cave", roof.left + into) for into in (-8, 14))
    assert (outside.pieces.shelter, inside.pieces.shelter) == (0, 1)
    assert not {Fill, Clipped} & set(map(type, outside.draw()))
    assert {Fill, Clipped} <= set(map(type, inside.draw()))
    camera, rainy = inside.camera, scene_at("cave", roof.left + 14, Overrides(12, "rain"))
    rain = max((each.marks for each in rainy.draw() if type(each) is Stamps), key=len)
    over_the_cave = [(camera.left + x / camera.scale, row) for _, x, row in rain]
    over_the_cave = [(x, row) for x, row in over_the_cave if roof.left < x < roof.right]
    assert len(over_the_cave) > 20
    assert all(row < camera.to_view(x, roof.underside_at(x))[1] for x, row in over_the_cave)


def test_light_stops_at_roofs_decks_walls_and_planks():
    def distance(kind, x, y, aim, **state):
        ground, feature = laid(kind)
        return RayCaster(ground, REACH).cast(feature, placed(x, y, **state), (x, y), [aim])[0].distance

    up, down = math.pi / 2, -math.pi / 2
    x, y = laid("cave")[1].slabs[0].underside[3]
    assert distance("cave", x + 0.01, y - 2, up) == pytest.approx(2, abs=0.01)
    x, y = laid("fork")[1].slabs[0].top[2]
    assert distance("fork", x + 0.01, y + 1, down) == pytest.approx(1, abs=0.01)
    assert distance("fork", x, y + 1, up) == REACH
    (pit,) = laid("crumbling")[1].pits
    assert 3 < distance("crumbling", pit.right - 4, pit.level, 0) < 4
    x, y = pit.left + 5, pit.level + 4
    assert distance(
        "crumbling", x, y, down, things=(Thing(1, "crumbling", x, y - 1, 0, 2),)
    ) == pytest.approx(1)


def test_light_follows_a_loop_and_passes_the_foot_that_the_car_does():
    ground, feature = laid("loop")
    points, rays, distances = feature.loops[0].points, RayCaster(ground, REACH), []
    for (x, y), (next_x, next_y) in pairwise(points):
        angle = math.atan2(next_y - y, next_x - x)
        lamp = x - math.sin(angle), y + math.cos(angle)
        distances.append(rays.cast(feature, placed(*lamp, angle), lamp, [angle])[0].distance)
    assert all(2.5 < distance < 6 for distance in distances[:-8])
    assert distances[-1] == REACH


def test_a_car_in_water_throws_spray_and_is_veiled_only_below_the_surface():
    (water,) = laid("water")[1].waters
    scene = scene_at("water", water.left + 12)
    assert scene.trail.wading and scene.trail.drops.live and scene.trail.wake.live
    assert not [x for _, x, *_ in scene.trail.dust.live if x > water.left + 4]
    commands = scene.draw()
    veiled, bare = without_land(commands), without_land([it for it in commands if type(it) is not Clipped])
    rows = (difference(veiled, bare).max(axis=2) > 10).any(axis=1).nonzero()[0]
    assert rows[0] == pytest.approx(scene.camera.to_view(0, water.level)[1], abs=1.5)


def test_planks_lie_at_rest_in_pictures_with_no_car():
    (seesaw,) = laid("seesaw")[1].moving_parts
    scene = scene_at("seesaw", seesaw.x + 9)
    for scenery_only, angle in ((True, -seesaw.angle), (False, seesaw.angle)):
        pivot = scene.camera.to_view(seesaw.x, seesaw.y)
        (plank,) = (
            it for it in scene.draw(scenery_only) if type(it) is Pose and math.dist(it[1:3], pivot) < 1
        )
        assert plank.angle * angle > 0
    with Scenery(with_only("seesaw").theme, SEED, background=False) as scenery:
        scenery.draw(surface := pygame.Surface(VIEW), seesaw.x, hour=12)
        x, y = scenery.to_screen(seesaw.x + 4, seesaw.y + 4 * math.tan(seesaw.angle) - 0.3)
    red, green, blue, _ = surface.get_at((round(x), round(y)))
    assert red > green > blue


def test_a_start_too_near_a_piece_moves_back_before_its_sign():
    ground, feature = laid("gap")
    sign = feature.paces[0].left - SIGN_LEAD
    assert sign - 30 < start_with_room(ground, feature.hazard[0] - 3) < sign
    for x in (sign - 30, feature.hazard[1]):
        assert start_with_room(ground, x) == x

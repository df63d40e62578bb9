from functools import cache
from statistics import mean

import pytest

from scroller.modes.cruise.mode import CRUISE
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.scene.drive import Drive
from scroller.scene.landscape import cut_for
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World

WINDOWS = [Viewport(*size) for size in [(320, 240), (1080, 1920), (1920, 1080), (5120, 1440), (7680, 4320)]]


@cache
def driven(loaded, driver, seconds, fps):
    """The ground, and the state at each frame. No window changes them."""
    drive = Drive(loaded, World(loaded.theme, 11, 1500, mode=CRUISE), DRIVERS[driver])
    states = [drive.state]
    for _ in range(seconds * fps):
        drive.advance(1 / fps)
        states.append(drive.state)
    return drive.world.ground.height, states


def follow(loaded, viewport, driver, seconds, fps=30):
    ground, (first, *states) = driven(loaded, driver, seconds, fps)
    camera = Camera(viewport, ground, first)
    for state in states:
        camera.follow(state, 1 / fps)
        yield camera, state


@pytest.mark.parametrize("viewport", WINDOWS[1:4], ids=str)
@pytest.mark.parametrize("driver", ["full-throttle", "random"])
def test_the_car_and_the_road_ahead_stay_in_view(loaded, viewport, driver):
    cut = cut_for(next(depth for depth in loaded.theme.depths if depth.is_road), viewport)
    leftmost, seconds_ahead = (0.12, 1.1) if viewport.is_portrait else (0.15, 1.5)
    for camera, state in follow(loaded, viewport, driver, 45):
        x, y = camera.to_view(state.x, state.y)
        assert leftmost < x / viewport.width < 0.65 and 0.15 < y / viewport.height < 0.85
        assert (viewport.width - x) / camera.scale >= seconds_ahead * state.vx
        assert viewport.width / camera.scale <= cut.page_width / cut.pixels_per_metre + 1e-6


def test_it_pulls_back_with_speed_and_never_jumps(loaded):
    seen = [
        (camera.scale, camera.y, state.y) for camera, state in follow(loaded, WINDOWS[2], "autopilot", 40, 60)
    ]
    assert seen[0][0] == pytest.approx(60, rel=0.01) and min(scale for scale, _, _ in seen) < 42
    for before, now, after in zip(seen, seen[1:], seen[2:], strict=False):
        assert abs(after[0] - now[0]) < 0.5
        assert abs(before[1] - 2 * now[1] + after[1]) < 0.06


def test_in_portrait_the_car_is_half_as_large_again_and_the_earth_is_under_a_third(loaded):
    close, far = (
        [(camera.scale, camera.to_view(state.x, state.y - 1)[1]) for camera, state in frames]
        for frames in (
            follow(loaded, each, "full-throttle", 45) for each in (WINDOWS[1], WINDOWS[1].for_scenery())
        )
    )
    assert mean(now[0] / before[0] for now, before in zip(close, far, strict=True)) > 1.5
    assert mean(row for _, row in close) > 2 / 3 * WINDOWS[1].height


def test_scenery_and_landscape_views_are_never_close():
    upright = WINDOWS[1].for_scenery()
    assert (upright.unit, upright.smallest_scale, upright.horizon) == (45, 18, 1280)
    assert (WINDOWS[2].unit, WINDOWS[2].smallest_scale, WINDOWS[2].horizon) == (60, 32, 720)


def test_a_wide_camera_shows_as_much_road_in_portrait_as_any_window_does(loaded):
    world = World(loaded.theme, 1, speed=12, mode=CRUISE)
    wide = Camera(WINDOWS[1], world.ground.height, world.state, wide=True)
    usual = Camera(WINDOWS[1].for_scenery(), world.ground.height, world.state)
    assert (wide.left, wide.scale) == (usual.left, usual.scale)


def test_wider_windows_show_more_at_the_same_scale():
    assert Viewport(1440, 1080).unit == Viewport(1920, 1080).unit == Viewport(3840, 1080).unit == 60


def test_a_hard_landing_nudges_it_and_a_soft_one_does_not(loaded):
    world = World(loaded.theme, 1, mode=CRUISE)
    for impact, moved in ((2, False), (10, True)):
        camera = Camera(WINDOWS[2], world.ground.height, world.state)
        rest = camera.y
        camera.nudge(impact)
        camera.follow(world.state, 0.05)
        assert (abs(camera.y - rest) > 0.1) == moved

import threading
import time
from contextlib import closing
from functools import partial

import numpy as np
import pygame
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from support.command import eventually
from support.pictures import difference, pixels
from support.themes import plain_theme

from scroller.catalogue.loading import find_theme
from scroller.export.still import paint_still, still_commands
from scroller.game.window.display import gpu_is_faster
from scroller.pages.bank import Bank
from scroller.pages.strip import NEVER
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.occlusion import Occlusion
from scroller.render.cpu.painter import CpuPainter
from scroller.render.cpu.tiles import fitted
from scroller.render.cpu.tiling import FLAT, RAGGED, TilePlanner, Tiling
from scroller.render.cpu.window import CpuWindowPainter
from scroller.render.drawlist import UNTINTED, DepthStrips, FadingPicture, Fill, Pose, Stamps
from scroller.render.gpu.painter import GpuPainter
from scroller.render.pixels import Canvas, new_surface
from scroller.render.sprites import flipbook, halo, outlining, sketch
from scroller.render.vector.painter import VectorPainter
from scroller.render.viewport import Viewport
from scroller.scene.weather_clock import Overrides

VIEW = Viewport(800, 450)
BANK = Bank()


@pytest.fixture
def window(x_display):
    pygame.display.init()
    window = pygame.Window(size=VIEW)
    yield window
    window.destroy()
    pygame.display.quit()


@pytest.fixture
def gpu(window):
    with closing(GpuPainter(window, vsync=False)) as painter:
        yield painter


def on_gpu(gpu, commands, size=VIEW):
    gpu.paint(commands, size)
    return gpu.read()


def on_whole_pixels(commands):
    """The CPU painter rounds these places itself."""
    return [
        command._replace(x=round(command.x), y=round(command.y))
        if isinstance(command, DepthStrips)
        else command
        for command in commands
    ]


@pytest.mark.parametrize("night", [False, True])
def test_both_painters_make_the_same_picture(loaded, gpu, night):
    weather = max(loaded.theme.weathers, key=lambda weather: weather.thickness).name
    overrides = Overrides(0, weather) if night else Overrides()
    commands = on_whole_pixels(still_commands(loaded, 4, VIEW, 700, overrides, bank=BANK))
    gap = difference(on_gpu(gpu, commands), paint_still(commands, VIEW))
    assert gap.mean() < 1.2
    assert (gap.max(axis=2) > 32).mean() < 0.006


def test_both_painters_fade_alike(tmp_path, gpu):
    loaded = plain_theme(tmp_path)
    one, other = (on_whole_pixels(still_commands(loaded, seed, VIEW, scenery_only=True)) for seed in (1, 2))
    halfway = (pixels(paint_still(one, VIEW)) + pixels(paint_still(other, VIEW))) / 2
    commands = [*one, FadingPicture(lambda: other, 0.5)]
    for picture in (on_gpu(gpu, commands), paint_still(commands, VIEW)):
        assert np.abs(pixels(picture) - halfway).mean() < 1.2


@pytest.mark.parametrize("zoom", [None, 1.0, 0.83, 0.54])
def test_no_join_shows_at_any_fraction_of_a_pixel(tmp_path, gpu, zoom):
    """Level, misty bands have the same colour all along each row, unless a join shows."""
    loaded = plain_theme(tmp_path, ("2 + 3 * ridge(x)", "2.31"), ("parallax=0.2", "parallax=0.5"))
    level = next(
        command for command in still_commands(loaded, 1, VIEW, 5) if isinstance(command, DepthStrips)
    )
    level = level._replace(strips=level.strips * 3, scale=zoom, floor=VIEW.height)
    for offset in (0, 0.25, 0.5, 0.77):
        commands = [Fill(0, 0, *VIEW, (255, 255, 255, 255)), level._replace(x=-9 - offset, y=250 + offset)]
        for picture in (pixels(on_gpu(gpu, commands)), pixels(paint_still(commands, VIEW))):
            assert np.ptp(picture, axis=1).max() <= 1
            assert np.abs(np.diff(picture[255:], axis=0)).max() <= 3
            assert picture[-1, 0].min() < 200


def test_the_gpu_scrolls_by_fractions_of_a_pixel(loaded, gpu):
    commands = still_commands(loaded, 4, VIEW, 700, scenery_only=True, bank=BANK)

    def shifted(by):
        moved = [
            each._replace(x=round(each.x) - 2 + by) if isinstance(each, DepthStrips) else each
            for each in commands
        ]
        return pixels(on_gpu(gpu, moved))[:, :-4]

    start, half, end = shifted(0), shifted(0.5), shifted(1)
    assert np.abs(half - (start + end) / 2).mean() < np.abs(half - start).mean() / 2


def blended_whole(planner):
    """The strip as one tile that hides nothing, over its foot."""
    strip = planner._strip
    tiles = [
        (0, RAGGED, 0, strip.top, strip.width, strip.bottom),
        (0, FLAT, 0, strip.bottom, strip.width, NEVER),
    ]
    return Tiling(8, np.array([(0, NEVER), (strip.width, NEVER)]), np.array(tiles))


@pytest.mark.parametrize("view", [VIEW, Viewport(333, 801)])
@pytest.mark.slow_in_each_world
def test_skipping_what_is_hidden_or_flat_leaves_the_picture_as_it_was(loaded, view, monkeypatch):
    for at in (100, 900, 1700):
        commands = still_commands(loaded, 2, view, at, scenery_only=True)
        picture = new_surface(view)
        picture.fill("magenta")  # shows wherever something was skipped that nothing hides
        CpuPainter().paint_on(commands, picture)
        with monkeypatch.context() as patch:
            patch.setattr(TilePlanner, "finish", blended_whole)
            gap = difference(picture, paint_still(commands, view)).max(axis=2)
        # With the camera pulled back, a tile's rounded edge may cut a pixel of smoothing.
        assert (gap > 3).sum() <= 8 and gap.max() < 24


@pytest.mark.parametrize("stray", [0.7, 0.985, 0.993, 1.007, 1.015, 1.5])
@pytest.mark.slow_in_each_world
def test_tiles_coloured_for_another_zoom_leave_no_gap_and_stay_in_place(loaded, stray):
    road = next(each for each in depths(still_commands(loaded, 2, VIEW, 900, bank=BANK)) if each.scale)
    backing, colourer = Fill(0, 0, *VIEW, (255, 0, 255, 255)), StripColourer(lambda: None)
    coloured = [colourer.strip(strip, (road.tints, road.scale / stray), None) for strip in road.strips]
    coloured = [fitted(each, road.scale) for each in coloured]
    picture, exact = paint_still([backing], VIEW), paint_still([backing, road], VIEW)
    Occlusion(VIEW).lay_out((coloured, road.x, road.y, road.scale)).paint(Canvas.on(picture))
    bare, truly_bare = ((pixels(each) == (255, 0, 255)).all(axis=2) for each in (picture, exact))
    near_the_air = sliding_window_view(np.pad(pixels(exact)[..., 2] > 150, 4), (9, 9)).any(axis=(2, 3))
    assert not (bare & ~near_the_air).any()
    assert (bare != truly_bare).mean() < 0.02


def test_the_far_distance_never_shows_another_place_and_ends_exact():
    loaded = find_theme("forest")
    here, there = (still_commands(loaded, 1, VIEW, at, scenery_only=True, bank=BANK) for at in (0, 400))
    here, there = (
        [each for each in commands if not getattr(each, "scale", None)] for commands in (here, there)
    )
    nudged = [each._replace(x=each.x - 2) if isinstance(each, DepthStrips) else each for each in there]
    picture = new_surface(VIEW)

    def shows(commands):
        painter.paint_on(commands, picture)
        return not difference(picture, paint_still(commands, VIEW)).any()

    with closing(CpuPainter(background=True)) as painter:
        for _ in range(10):
            assert shows(here)
            time.sleep(0.011)
        assert shows(there)
        # A merged picture is seen to be in use when it lags a small move.
        eventually(lambda: shows(there) and not shows(nudged))
        eventually(lambda: shows(nudged))


def test_stamps_cut_into_their_specks_look_as_the_whole_frames_do():
    def specks(brush):
        for x, y, radius in ((-0.9, 0.5, 0.04), (0, -0.4, 0.1), (0.9, 0.1, 0.02)):
            brush.circle(x, y, radius)
        brush.fill("#ffc04090")

    book, backing = flipbook([sketch(specks, 100), sketch(halo, 60)]), Fill(0, 0, *VIEW, (9, 40, 90, 255))
    marks = [(0, 200, 200), (1, 230, 210), (0, 790, 440)]
    whole = paint_still([backing, *(Pose(book.frames[number], x, y) for number, x, y in marks)], VIEW)
    picture = new_surface(VIEW)

    def stamped_in_parts():
        painter.paint_on([backing, Stamps(book, UNTINTED, marks)], picture)
        assert difference(picture, whole).max() <= 1
        return [len(parts) for parts in painter._sprites._books.peek(book)] == [3, 1]

    with closing(CpuPainter(background=True)) as painter:
        eventually(stamped_in_parts)
        assert stamped_in_parts()


def test_the_background_threads_end_at_the_exact_picture():
    loaded, bank = find_theme("forest"), Bank()
    noon, dusk = (still_commands(loaded, 1, VIEW, overrides=Overrides(hour), bank=bank) for hour in (12, 18))
    dusk = [
        new._replace(strips=old.strips, scale=old.scale and 1.0)
        for old, new in zip(*map(depths, (noon, dusk)), strict=True)
    ]
    picture, sheet = new_surface(VIEW), Fill(0, 0, *VIEW, (0, 0, 0, 255))
    exact = paint_still([sheet, *dusk], VIEW)
    with closing(CpuPainter(background=True)) as painter:
        painter.paint_on(noon, picture)
        assert difference(picture, exact).any()
        eventually(lambda: painter.paint_on([sheet, *dusk], picture) or not difference(picture, exact).any())


def depths(commands):
    return [command for command in commands if isinstance(command, DepthStrips)]


@pytest.mark.parametrize("make", [CpuWindowPainter, lambda window: GpuPainter(window, vsync=False)])
def test_a_picture_of_another_shape_is_cropped_never_stretched(window, make):
    commands = [Fill(0, 0, 400, 400, (0, 0, 0, 255)), Fill(50, 175, 50, 50, (255, 255, 255, 255))]
    with closing(make(window)) as painter:
        painter.paint(commands, (400, 400))
        white = pixels(painter.read())[..., 0] > 128
    assert white.any(axis=0).sum() == pytest.approx(100, abs=2)
    assert white.any(axis=1).sum() == pytest.approx(100, abs=2)


@pytest.mark.parametrize("kind", ["cpu", "window", "gpu", "vector"])
def test_every_painter_gets_ready_paints_and_is_read_the_same_way(tmp_path, window, kind):
    painter = {
        "cpu": CpuPainter,
        "window": lambda: CpuWindowPainter(window),
        "gpu": lambda: GpuPainter(window, vsync=False),
        "vector": VectorPainter,
    }[kind]()
    draw = partial(still_commands, plain_theme(tmp_path), 1, VIEW, scenery_only=True)
    expected = paint_still(commands := draw(), VIEW)
    if kind == "vector":
        with outlining():
            commands = draw(bank=painter.bank)
    with closing(painter):
        eventually(lambda: painter.prepare(commands, VIEW))
        eventually(lambda: painter.paint(commands, VIEW) or painter.complete)
        assert difference(painter.read(), expected).mean() < 1.2


def test_in_play_the_cpu_painter_fades_its_last_frame_and_never_asks_for_the_old_scene():
    red, blue, black = (Fill(0, 0, 8, 8, (r, 0, b, 255)) for r, b in ((200, 0), (0, 200), (0, 0)))
    first, second = (FadingPicture(partial(pytest.fail, name), 0.5) for name in ("first", "second"))
    with closing(CpuPainter(background=True)) as painter:
        painter.paint([red], (8, 8))
        for _ in range(2):
            painter.paint([blue, first], (8, 8))
            assert tuple(pixels(painter.read())[0, 0]) == pytest.approx((100, 0, 100), abs=1)
        painter.paint([black, second], (8, 8))
        assert tuple(pixels(painter.read())[0, 0]) == pytest.approx((50, 0, 50), abs=1)


def test_software_opengl_loses_the_race(window, monkeypatch):
    monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
    monkeypatch.setattr("pathlib.Path.exists", lambda path: True)
    assert not gpu_is_faster()


def test_preparing_another_hour_does_not_recolour_the_picture_on_show():
    loaded, bank = find_theme("desert"), Bank()
    noon, night = (still_commands(loaded, 1, VIEW, 0, Overrides(hour), True, bank) for hour in (12, 0))
    picture = new_surface(VIEW)
    with closing(CpuPainter(background=True)) as painter:
        painter.paint_on(noon, picture)
        before = picture.copy()
        for _ in range(30):
            painter.prepare(night, VIEW)
            time.sleep(0.005)
            painter.paint_on(noon, picture)
            assert difference(picture, before).mean() < 0.5


def test_background_work_does_not_give_way_to_a_frame_that_waits_for_it(monkeypatch):
    monkeypatch.setattr("scroller.render.cpu.painter._LONGEST_PAUSE", None)  # so that a fault is a deadlock
    commands = still_commands(find_theme("desert"), 1, VIEW)
    painter = CpuPainter(background=True)
    frame = threading.Thread(target=painter.paint_on, args=(commands, new_surface(VIEW)), daemon=True)
    painter.prepare(commands, VIEW)
    frame.start()
    frame.join(30)
    assert not frame.is_alive()
    painter.close()


def test_a_clip_left_on_the_surface_changes_nothing():
    commands, picture = still_commands(find_theme("desert"), 1, VIEW, bank=BANK), new_surface(VIEW)
    picture.set_clip(0, 0, 10, 10)
    CpuPainter().paint_on(commands, picture)
    assert not difference(picture, paint_still(commands, VIEW)).any()
    assert picture.get_clip().size == (10, 10)


def test_resizing_keeps_one_merged_picture():
    commands = still_commands(find_theme("desert"), 1, VIEW, scenery_only=True, bank=BANK)
    with closing(CpuPainter(background=True)) as painter:
        for width in range(100, 106):
            painter.paint(commands, (width, 100))
            time.sleep(0.011)
        assert len(painter._scenery._merged) == 1


@pytest.mark.parametrize("scale", [0, 1e-6])
def test_a_sprite_scaled_to_nothing_paints_nothing(scale):
    (sprite,) = flipbook([sketch(halo, 60)]).frames
    assert not pixels(paint_still([Pose(sprite, 50, 50, UNTINTED, 0.3, scale, 1)], VIEW)).any()

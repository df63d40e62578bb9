"""The window's size, monitor and painter, and a GPU that comes and goes."""

import ctypes
import dataclasses
import sys
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest
from support.command import succeed
from support.game import started
from support.pictures import difference

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.cli.values import weather_named
from scroller.game.window import display as display_module
from scroller.game.window.display import Display, desktop_fit
from scroller.render.drawlist import FadingPicture, Fill
from scroller.render.gpu import painter as gpu
from scroller.settings.settings import load_settings
from scroller.settings.sizes import fit_to_desktop
from scroller.theme.air import Weather

SIZE = 480, 270


@pytest.fixture
def settings_file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data/settings.toml"


@pytest.mark.parametrize(
    ("size", "desktop", "fitted"),
    [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((1280, 720), (1366, 768), (1152, 648)),
        ((1280, 720), (1080, 1920), (1048, 590)),
        ((3840, 2160), (1920, 1080), (1707, 960)),
    ],
)
def test_a_window_keeps_its_shape_and_fits_the_desktop(size, desktop, fitted):
    assert fit_to_desktop(size, desktop) == fitted


def test_windows_scaling_shrinks_the_desktop(monkeypatch):
    user32 = SimpleNamespace(GetDpiForSystem=lambda: 144)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(display_module, "_start_video", lambda: "windows")
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
        assert desktop_fit((1280, 720)) == (1067, 600)


def test_size_and_fullscreen_are_remembered(settings_file):
    with started() as player:
        player.game.display.window.size = 500, 300
        player.game.frame(0)
    with started(size=None) as player:
        assert player.game.display.window.size == (500, 300)
        player.press("f11")
    with started(size=None) as player:
        assert player.game.display.fullscreen
    assert load_settings(settings_file.parent).window_size == (500, 300)


def test_options_win_for_one_launch_and_are_not_saved(settings_file):
    text = 'fullscreen = true\nwindow_size = "400x300"\npainter = "GPU"\nfps = 30\n'
    settings_file.write_text(text)
    with started(size=SIZE, painter="cpu", fps=50) as player:
        display = player.game.display
        assert (display.window.size, display.fullscreen, display.gpu_failure) == (SIZE, False, "")
        assert display.pacer.period == 1 / 50
    with started(size=None, painter="cpu", fullscreen=False) as player:
        assert player.game.display.window.size == (400, 300) and player.game.pacer.period == 1 / 30
    assert settings_file.read_text() == text


@pytest.mark.parametrize(("fps", "rates"), [(None, [60, 165, 60, 60]), (30, [30] * 4)])
def test_pacing_follows_the_windows_own_monitor(monkeypatch, fps, rates):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 165, 0])
    with started(fps=fps) as player:
        periods = [player.game.pacer.period]
        for monitor in (1, 2, 7):
            player.post(pygame.WINDOWDISPLAYCHANGED, display_index=monitor)
            player.game.frame(0)
            periods.append(player.game.pacer.period)
    assert periods == [1 / rate for rate in rates]


def test_outside_linux_auto_takes_the_gpu_with_no_race(x_display, monkeypatch):
    monkeypatch.setattr(display_module, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(display_module, "gpu_is_faster", lambda: pytest.fail("it raced"))
    with closing(Display(SIZE, False, "auto")) as display:
        assert display.painter_name == "GPU"


def test_a_gpu_that_cannot_start_stops_the_game_only_if_an_option_demands_it(settings_file, monkeypatch):
    def refuse(*arguments, **named):
        raise gpu.RendererError("no device")

    monkeypatch.setattr(gpu, "Renderer", type("Refusing", (), {"__init__": refuse}))
    settings_file.write_text('painter = "gpu"')
    with started() as player:
        assert player.game.display.painter_name == "CPU" and "no device" in player.game.toast.words
    with pytest.raises(ScrollerError, match="Try --painter cpu"), started(painter="gpu"):
        pass
    monkeypatch.setattr(display_module, "_suits_gpu", lambda driver: True)
    with started(painter="auto") as player:
        assert player.game.display.painter_name == "CPU" and not player.game.toast.showing


@pytest.fixture
def device(x_display, monkeypatch):
    """A real renderer that raises at whichever step is named in `failing`, and draws no texture in `lost`."""
    state = SimpleNamespace(failing=None, textures=[], lost=[])

    def step(name):
        if state.failing == name:
            raise gpu.RendererError("the device is lost")

    class Renderer(gpu.Renderer):
        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            step(name)

    class Texture(gpu.Texture):
        def __init__(self, *arguments, **named):
            super().__init__(*arguments, **named)
            self.name = object()
            state.textures.append((self.name, named["target"]))

        def update(self, *arguments):
            step("update")
            super().update(*arguments)

        def draw(self, *arguments):
            step("draw")
            assert self.name not in state.lost
            super().draw(*arguments)

    monkeypatch.setattr(gpu, "Renderer", Renderer)
    monkeypatch.setattr(gpu, "Texture", Texture)
    return state


def test_the_picture_comes_back_after_the_device_is_lost(device):
    with started(painter="gpu") as player:
        game, painter = player.game, player.game.display.painter
        commands = [*game.switcher.draw(), FadingPicture(lambda: [Fill(0, 0, *SIZE, (255, 0, 0, 255))], 0.5)]

        def picture():
            painter.paint(commands, SIZE)
            return painter.read()

        good = picture()
        for device.failing in ("target", "draw", "update"):
            picture()
            assert not painter.complete
            painter.prepare(commands, SIZE)
            painter.present()
        device.failing = None
        assert not difference(picture(), good).any() and painter.complete

        for reset in (pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET):
            everything = reset == pygame.RENDER_DEVICE_RESET
            device.lost = [name for name, is_target in device.textures if is_target or everything]
            player.post(reset)
            game.listen()
            assert not difference(picture(), good).any()


def test_choices_take_any_letter_case():
    options = "--mode Rally --painter CPU --weather Clear --theme Desert --size 320X240 --seconds 0"
    succeed("play", *options.split())


def test_a_weather_is_found_in_the_themes_own_spelling():
    theme = find_theme("desert").theme
    theme = dataclasses.replace(theme, weathers=(*theme.weathers, Weather(name="Red Dust")))
    assert weather_named(theme, "red dust") == "Red Dust"

"""What players expect of any game's keys, pointer, sound and screen."""

import pygame
import pytest
from support.game import started

from scroller.game.window.idle import GAMEPAD_SECONDS, POINTER_SECONDS, IdleWatch
from scroller.settings.settings import load_settings


@pytest.fixture
def player():
    with started() as player:
        yield player


def pull_trigger(player):
    player.post(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=32767
    )


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LGUI, pygame.KMOD_RGUI])
def test_a_shortcut_is_not_a_game_key_but_its_release_counts(player, mod):
    player.hold("right", pygame.KMOD_NUM | pygame.KMOD_LSHIFT | pygame.KMOD_MODE)
    player.hold("m", mod)
    player.wait(0.1)
    assert player.state.controls.gas == 1 and not player.game.settings.muted
    player.release("right", mod)
    player.wait(0.1)
    assert player.state.controls.gas == 0


def test_alt_may_be_bound_and_then_blocks_no_key(player):
    player.game.inputs.bind({"brake": ["lalt"], "gas": ["right"]})
    player.hold("lalt", pygame.KMOD_LALT)
    player.hold("right", pygame.KMOD_LALT)
    player.wait(0.1)
    assert player.state.controls[:2] == (1, 1)


@pytest.mark.parametrize("keys", [("p", "escape"), ("escape", "escape"), ("escape", "p", "escape", "escape")])
def test_a_held_pedal_works_after_an_overlay_and_moves_no_camera(player, keys):
    camera = player.game.switcher.active.scene.camera
    player.hold("right")
    player.wait(0.1)
    player.press(*keys[:-1])
    before = camera.x
    player.wait(0.2)
    assert camera.x == before
    player.press(keys[-1])
    player.wait(0.1)
    assert player.screen == "driving" and player.state.controls.gas == 1


def test_a_held_trigger_works_after_focus_comes_back(player):
    pull_trigger(player)
    player.post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.press("escape")
    player.wait(0.1)
    assert player.state.controls.gas == 1


@pytest.mark.parametrize(("screen", "expected"), [("title", [True, False]), ("driving", [])])
def test_the_title_falls_silent_without_focus_but_the_autopilot_plays_on(screen, expected):
    with started(screen=screen, autopilot=True) as player:
        hushes = []
        player.game.speaker.pause = hushes.append
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            player.post(kind)
            player.wait(0.1)
        assert hushes == expected


def test_the_pointer_hides_when_idle(player):
    now = 0.0
    player.game.idle = IdleWatch(lambda: now)
    now += POINTER_SECONDS + 1
    player.game.frame(0)
    assert not pygame.mouse.get_visible()
    player.post(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 1), touch=False)
    player.game.frame(0)
    assert pygame.mouse.get_visible()


def test_the_screen_may_sleep_only_when_nobody_is_playing(player):
    now = 0.0
    player.game.idle = IdleWatch(lambda: now)

    def may_sleep():
        player.game.frame(0)
        return pygame.display.get_allow_screensaver()

    pull_trigger(player)
    now += 3600
    assert not may_sleep()
    player.press("escape")
    assert may_sleep()
    player.press("escape")
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_START)
    assert not may_sleep() and player.screen == "pause"
    now += GAMEPAD_SECONDS + 1
    assert may_sleep()


def test_the_settings_screen_sets_music_painter_and_frame_cap(tmp_path):
    with started(screen="title") as player:
        heard = []
        player.game.speaker.set_volume = lambda *levels, **named: heard.append(levels)
        player.pick("Settings")
        player.pick("Music", "left")
        player.pick("Drawn by", "left")
        player.pick("Frame rate", "right")
        assert heard == [(0.8, False, 0.9)] and player.game.pacer.period == 1 / 30
    saved = load_settings(tmp_path / "data")
    assert (saved.music_volume, saved.painter, saved.fps) == (0.9, "cpu", 30)

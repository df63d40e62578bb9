import gc
import time
import weakref

import pygame
import pytest
from support.game import started
from support.pictures import difference

from scroller.game.scene_switcher import SceneSpec
from scroller.headless import start
from scroller.modes.cruise.mode import CRUISE
from scroller.render.drawlist import FadingPicture, Fill
from scroller.scene.drive import Drive
from scroller.sim.drivers import DRIVERS
from scroller.sim.simulate import simulate, state_hash
from scroller.sim.world import TICK, World


@pytest.fixture
def player():
    with started() as player:
        yield player


@pytest.mark.parametrize("fps", [24, 60, 144, 240])
def test_any_frame_rate_gives_the_same_state(loaded, fps):
    drive = Drive(loaded, World(loaded.theme, 5, 900, mode=CRUISE), DRIVERS["random"])
    drive.advance(TICK / 2)
    for _ in range(10 * fps):
        drive.advance(1 / fps)
    assert state_hash(drive.world) == simulate(start(loaded.theme, 5, at=900), 10, "random").state_hash


@pytest.mark.parametrize(("size", "fps"), [((320, 240), 30), ((300, 640), 48)])
def test_any_window_gives_the_same_state(size, fps):
    with started(size=size, seed=5, autopilot=True) as player:
        player.game.frame(TICK / 2)
        player.wait(3, fps)
        drive = player.game.switcher.active.drive
        assert state_hash(drive.world) == simulate(start(drive.loaded.theme, 5), 3).state_hash


def test_a_switch_fades_and_keeps_distance_and_speed(player):
    switcher = player.game.switcher
    player.hold("d")
    player.wait(3)
    player.press("3")
    while switcher.active.drive.loaded.theme.name != "forest":
        old = switcher.active.drive
        player.game.frame(1 / 600)
    assert player.state.x == pytest.approx(old.state.x, abs=1.5) and old.state.x > 20
    assert player.state.vx == pytest.approx(old.state.vx, rel=0.2)
    assert isinstance(switcher.draw()[-1], FadingPicture)
    player.wait(1)
    assert not isinstance(switcher.draw()[-1], FadingPicture) and abs(player.state.angle) < 1


def test_a_switch_shows_in_the_next_frame_while_its_pages_are_awaited(player, monkeypatch):
    switcher, painter = player.game.switcher, player.game.display.painter
    player.wait(0.2)
    before = painter.read()
    with monkeypatch.context() as patch:
        patch.setattr(player.game.bank, "pending", lambda key: True)
        player.press("2")
        player.game.frame(1 / 60)
        assert switcher.pending and difference(before, painter.read()).mean() > 2
    player.settle()
    assert not any(isinstance(command, Fill | FadingPicture) for command in switcher.draw())


def test_a_chase_that_must_start_past_a_hazard_starts_once_and_waits_there(player, monkeypatch):
    switcher, made = player.game.switcher, []
    old = switcher.active.drive
    hazard = next(it.hazard for it in old.ground.features(0, 9000) if it.pits)

    def make():
        world = World(old.loaded.theme, old.seed, sum(hazard) / 2, 15, mode=CRUISE)
        made.append(Drive(old.loaded, world, DRIVERS["autopilot"]))
        return made[-1]

    switcher.change(SceneSpec.of(old), make, chasing=True)
    with monkeypatch.context() as patch:
        patch.setattr(player.game.bank, "pending", lambda key: True)
        for _ in range(5):
            switcher.advance(1 / 60)
    assert len(made) == 1 and made[0].state.x == pytest.approx(hazard[1], abs=0.1)
    player.settle()
    assert switcher.active.drive is made[0]


def test_a_scene_that_was_switched_from_is_freed_without_waiting_for_the_collector(player):
    switcher, gone = player.game.switcher, []
    assert not gc.isenabled()
    for key in "t3t2":
        gone += map(weakref.ref, switcher.active)  # a scene holds tens of megabytes
        player.press(key)
        player.settle()
    player.until(lambda: not any(thing() for thing in gone), seconds=10)


def test_two_fingers_work_both_pedals_and_the_picker(player):
    player.finger(pygame.FINGERDOWN, 0.95, 0.9, finger=1)
    player.finger(pygame.FINGERDOWN, 0.05, 0.9, finger=2)
    player.wait(0.1)
    assert player.state.controls[:2] == (1, 1)
    player.finger(pygame.FINGERUP, 0.05, 0.9, finger=2)
    player.finger(pygame.FINGERDOWN, 0.9, 0.06, finger=3)
    player.wait(0.1)
    assert player.state.controls[:2] == (1, 0)
    assert player.game.switcher.coming.theme.name == "alpine"


def test_losing_focus_pauses_and_lets_go_of_the_keys(player):
    player.hold("space")
    player.wait(0.1)
    assert player.state.controls.gas == 1
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.1)
    assert player.screen == "pause"
    player.press("escape")
    player.wait(0.1)
    assert player.state.controls.gas == 0


def test_pause_stops_the_world(player):
    player.hold("right")
    player.wait(1)
    player.press("escape")
    before = player.state
    player.wait(1)
    assert player.state == before
    player.press("escape")
    player.wait(0.2)
    assert player.state.x > before.x


def test_volume_and_mute_are_remembered(tmp_path):
    with started() as player:
        player.press("minus", "minus", "m")
    with started() as player:
        assert (player.game.settings.volume, player.game.settings.muted) == (0.6, True)


@pytest.mark.parametrize("mode", ["cruise", "rally", "invasion"])
def test_the_loop_rests_only_once_the_picture_has_caught_up_with_the_light(mode):
    with started("alpine", mode=mode, autopilot=True) as player:
        game = player.game
        player.skip(12)
        player.session.go("pause")
        player.until(lambda: not game.busy)
        game.switcher.active.scene.pin_hour(0)
        game.frame(0)
        assert game.busy
        player.until(lambda: not game.busy)
        rested = game.display.painter.read()
        for _ in range(12):
            game.frame(0)
            time.sleep(0.011)
        assert not difference(rested, game.display.painter.read()).any()

"""Every screen, worked with keys, the mouse and a gamepad."""

import ctypes
import datetime
import json
from dataclasses import replace
from functools import partial

import psutil
import pygame
import pytest
from support.command import eventually
from support.game import started
from support.pictures import difference

from scroller.game.screens.home.title_words import best_words
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Fill
from scroller.render.pixels import new_surface
from scroller.render.viewport import Viewport
from scroller.saves.daily import daily_seed
from scroller.saves.profile import new_document
from scroller.saves.stage_records import StageRecord, finish_stage
from scroller.settings.settings import load_settings
from scroller.ui.menu_canvas import MenuCanvas
from scroller.ui.ui_sprites import UiSprites

SMALL = (320, 240)


@pytest.fixture
def rich(tmp_path):
    (tmp_path / "data").mkdir()
    record = {"distance": 1234.5, "distance_seed": 13, "score": 880, "score_seed": 13}
    saved = new_document() | {
        "coins": 2500,
        "records": {"rally": {"desert@2": record}},
        "upgrades": {"dune buggy": {"engine": 2}},
        "theme_files": {},
    }
    (tmp_path / "data/profile.json").write_text(json.dumps(saved))


@pytest.fixture
def player(rich):
    with started(None, SMALL, screen="title") as player:
        yield player


@pytest.mark.parametrize(("suffix", "size"), [("", (640, 360)), ("-portrait", (270, 480))])
def test_each_screen_looks_as_it_did(rich, golden, suffix, size):
    """Over plain grey, and with only the sky's colours on cards, so that the scenery does not touch these."""
    with started("desert", size, mode="rally") as player:
        for name in ("pause", "switch", "title", "worlds", "settings"):
            player.session.go(name, afresh=name == "title")
            commands, picture = [Fill(0, 0, *size, (110, 100, 130, 255))], new_surface(size)
            player.game.screen.draw(commands)
            CpuPainter().paint_on(commands, picture)
            golden.check(f"screen-{name}{suffix}", picture)


def test_every_item_is_in_view_clear_of_the_others_and_reached_by_keys(player):
    for size in ((320, 240), (300, 300), (299, 300), (240, 520), (1280, 360)):
        player.game.ui = UiSprites(Viewport(*size))
        for name in ("title", "worlds", "settings", "pause", "switch"):
            player.session.go(name, afresh=name == "title")
            player.game.screen.draw([])
            placed = player.game.screen.placed
            areas = [each.area.inflate(-2, -2) for each in placed]
            for each, area in zip(placed, areas, strict=True):
                assert pygame.FRect((0, 0), size).contains(area), (size, name, each.item.label)
                assert len(area.collidelistall(areas)) == 1, (size, name, each.item.label)
                assert player.way_to(each.item.label) is not None, (size, name, each.item.label)


def test_a_new_player_is_offered_the_race_and_is_taught_first():
    with started(None, SMALL, screen="title") as player:
        assert player.session.mode.name == "race"
        player.press("return")
        assert player.screen == "lesson"
        player.settle()
        player.press("escape")
        player.pick("Settings")
        assert "How to drive" in player.labels()
        player.press("escape", "return")
        assert player.screen == "driving" and player.session.stage.number == 1


def test_the_title_offers_the_first_stage_without_a_medal(player):
    session = player.session
    world = session.run_saver.theme_key(session.loaded)
    session.store.apply(
        partial(finish_stage, world, session.stage.id, StageRecord(41.5, (41.5,), "bronze", 2))
    )
    player.click("Race")
    assert player.screen == "stages"
    player.press("escape")
    assert player.screen == "title" and session.stage.number == 2


def test_ten_worlds_can_all_be_chosen_and_the_picker_opens_at_the_current_one(player):
    session, first = player.session, player.session.loaded
    worlds = [replace(first, theme=replace(first.theme, name=f"land {number}")) for number in range(10)]
    session.roster.themes, session.loaded = worlds, worlds[9]
    player.click("World")
    assert player.labels()[player.game.screen.focus] == "Land 9" and "Land 0" not in player.labels()
    player.post(pygame.MOUSEWHEEL, precise_y=1)
    assert player.labels()[:8] == [f"Land {number}" for number in range(8)]
    player.click("Land 2")
    assert player.screen == "title" and session.loaded is worlds[2]


def test_the_daily_track_shows_its_own_best(player):
    player.click("Rally")
    assert best_words(player.session) == "Best 1,234 m"
    player.pick("Track", "right")
    assert player.session.track == "daily" and best_words(player.session) == ""


@pytest.mark.parametrize("key", ["return", "right"])
def test_one_press_starts(player, key):
    player.skip(2)
    assert player.state.x > 5
    player.press(key)
    player.settle()
    assert player.screen == "driving" and player.session.run
    assert player.state.x == pytest.approx(player.session.stage.road.start, abs=1)


def test_choices_lead_to_the_run_and_are_remembered(rich):
    with started(None, SMALL, screen="title") as player:
        player.pick("World")
        player.click("Forest")
        player.pick("Daily track")
        player.click("Drive")
        player.settle()
        run = player.session.run
        assert (run.mode, run.loaded.theme.name, run.tally.daily) == ("rally", "forest", True)
        assert run.seed == daily_seed(datetime.datetime.now(datetime.UTC).date())
    with started(None, SMALL, screen="title") as player:
        assert (player.session.mode.name, player.session.loaded.theme.name) == ("rally", "forest")


def test_screens_are_made_once(player):
    seen = []
    for _ in range(2):
        for label in ("Garage", "Records", "Settings"):
            player.click(label)
            seen.append(player.game.screen)
            player.press("escape")
    assert seen[:3] == seen[3:] and len(set(seen)) == 3 and player.screen == "title"


def test_settings_and_rebound_keys_work_at_once_and_are_saved(tmp_path, rich):
    with started(None, SMALL, screen="title") as player:
        player.pick("Settings")
        player.pick("Volume", "left")
        player.pick("Reduced motion")
        player.pick("Keys")
        player.click("Gas")
        player.press("m", "escape", "escape")
        player.click("Cruise")
        player.pick("Drive")
        player.settle()
        player.hold("m")
        player.skip(1)
        assert player.state.x > 1 and player.game.switcher.calm and not player.game.settings.muted
    saved = load_settings(tmp_path / "data")
    assert (saved.volume, saved.reduced_motion) == (0.7, True)
    assert (saved.keys["gas"], saved.keys["mute"]) == (("m",), ("space",))


def test_keys_go_by_position_not_by_letter():
    with started("desert", SMALL) as player:
        player.post(pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=pygame.K_q, unicode="q")  # AZERTY
        player.post(pygame.KEYDOWN, scancode=pygame.KSCAN_D, key=0x432, unicode="\u0432")  # Cyrillic
        player.wait(0.1)
        assert player.state.controls[:2] == (1, 1)


def test_photo_mode_moves_the_camera_and_the_sun_and_saves_no_hud(tmp_path):
    with started("desert", SMALL) as player:
        scene = player.game.switcher.active.scene
        home, hour = (scene.camera.x, scene.camera.scale), scene.air.hour
        player.press("p", "minus", "minus", *"eeeeeeee")
        player.hold("right")
        player.wait(0.5)
        player.release("right")
        player.press("return", "return", "h")
        assert (
            scene.camera.x > home[0] + 3
            and scene.camera.scale < home[1]
            and scene.air.hour == pytest.approx(hour + 4)
        )
        photos = eventually(
            lambda: len(loaded := list((tmp_path / "data/photos").glob("*.png"))) == 2 and loaded
        )
        player.until(lambda: player.game.toast.words.startswith("Saved") and not player.game.toast.showing)
        assert difference(pygame.image.load(photos[0]), player.game.display.painter.read()).mean() < 1
        player.press("escape")
        assert player.screen == "driving"
        assert (scene.camera.x, scene.camera.scale, scene.air.hour) == pytest.approx((*home, hour), abs=0.05)


def test_a_photo_keeps_its_framing_through_a_resize_and_never_sinks_out_of_sight():
    with started("desert", SMALL) as player:
        switcher = player.game.switcher
        player.press("p", *["equals"] * 4)
        for key, seconds in (("right", 1), ("down", 4)):
            player.hold(key)
            player.skip(seconds)
            player.release(key)
        old = switcher.active.scene.camera
        assert old.to_view(0, switcher.active.drive.ground.height(old.x))[1] > 0
        switcher.resize(Viewport(360, 270))
        player.settle()
        new = switcher.active.scene.camera
        assert new is not old and (new.x, new.y, new.scale) == pytest.approx(
            (old.x, old.y, old.scale * 9 / 8)
        )


class VirtualPad:
    """A device that SDL itself provides, so that the real plugging and events are tested."""

    def __init__(self):
        (path,) = {each.path for each in psutil.Process().memory_maps() if "libSDL2-2" in each.path}
        self.sdl = sdl = ctypes.CDLL(path)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.move(trigger, -32768)

    def move(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(value))

    def tap(self, player, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)
            player.game.frame(0)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.mark.skipif(not psutil.LINUX, reason="finds SDL's library through /proc")
def test_a_gamepad_is_plugged_in_used_and_unplugged(rich, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with started(None, SMALL, screen="title") as player:
        player.game.inputs.gamepads.start()
        pad = VirtualPad()
        player.wait(0.1)
        for button in (*["DPAD_LEFT"] * 3, "A", "A"):
            pad.tap(player, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
        player.settle()
        assert player.session.run.mode == "rally"
        pad.move(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0)
        player.wait(0.2)
        assert player.state.controls.gas == pytest.approx(0.5, abs=0.05)
        pad.unplug()
        player.wait(0.1)
        assert player.screen == "pause"
        player.press("escape")
        player.wait(0.1)
        assert player.state.controls.gas == 0


def test_a_resting_mouse_does_not_move_the_focus(player):
    player.labels()
    quit_button = player.game.screen.placed[-1].area.center
    for rel, focus in (((0, 0), "Drive"), ((1, 0), "Quit")):
        player.post(pygame.MOUSEMOTION, pos=quit_button, rel=rel, touch=False)
        assert player.labels()[player.game.screen.focus] == focus


def test_no_binding_takes_a_key_from_the_menus(tmp_path, rich):
    keys = {"gas": "down", "mute": "up", "quit": "return", "restart": "s"}
    (tmp_path / "data/settings.toml").write_text(
        "[keys]\n" + "".join(f'{a} = "{k}"\n' for a, k in keys.items())
    )
    with started(None, SMALL, screen="title") as player:
        player.press("down", "up", "down")
        assert (player.screen, player.game.screen.focus, player.game.settings.muted) == ("title", 1, False)
        player.press("up", "return")
        player.settle()
        player.press("escape", "s", "s", "return")
        assert player.screen == "photo" and not player.game.quitting


def test_a_run_stands_still_behind_every_menu():
    with started("desert", SMALL, mode="rally") as player:
        for name in (
            "pause",
            "switch",
            "settings",
            "keys",
            "photo",
            "garage",
            "records",
            "achievements",
            "missions",
        ):
            player.session.go(name)
            player.skip(0.5)
            assert player.state.seconds == 0, name


def test_photo_mode_rests_despite_the_gas_and_leaves_the_keys_of_every_screen():
    with started("desert", SMALL) as player:
        camera = player.game.switcher.active.scene.camera
        player.hold("right")
        player.press("p", "m")
        home = camera.x
        player.skip(0.5)
        assert camera.x == home and player.game.settings.muted and not player.game.screen.restless


def test_words_keep_to_their_room_in_the_smallest_window():
    canvas, picture = MenuCanvas(UiSprites(Viewport(*SMALL))), new_surface(SMALL)
    canvas.text("Collect 50 coins in one rally, and then some", 0, 0, 0.35, room=8)
    CpuPainter().paint_on([Fill(0, 0, *SMALL, (0, 0, 0, 255)), *canvas.commands], picture)
    (lit,) = (pygame.surfarray.array3d(picture).max(axis=(1, 2)) > 80).nonzero()
    assert (lit[0], lit[-1]) == pytest.approx((160, canvas.pixel(8, 0)[0]), abs=3)

"""Every screen, worked with keys, the mouse and a gamepad."""

import ctypes
import datetime
import json

import psutil
import pygame
import pytest
from support.command import eventually
from support.game import started
from support.pictures import difference

from scroller.game.screens.common.parts import achievement
from scroller.game.screens.directory import SCREENS
from scroller.headless import start
from scroller.modes.cruise.goals import ACHIEVEMENTS
from scroller.modes.replays import playback_of
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Fill
from scroller.render.pixels import new_surface
from scroller.render.viewport import Viewport
from scroller.replay.simulated import simulate_recorded
from scroller.saves.daily import daily_seed
from scroller.saves.profile import new_document
from scroller.settings.settings import load_settings
from scroller.ui.dashboard import Dashboard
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


def test_each_screen_looks_as_it_did(rich, golden):
    """Over plain grey, so that a change to the scenery does not touch these."""
    with started("desert", (640, 360), mode="rally") as player:
        session = player.session
        session.watched = playback_of(
            simulate_recorded(session.loaded, start(session.loaded.theme, 1), 3)[1].replay
        )
        for name in SCREENS:
            if name != "title":  # which would leave the run
                session.go(name)
            screen, picture = session.screens.get(name) or SCREENS[name](session), new_surface((640, 360))
            commands = [Fill(0, 0, 640, 360, (110, 100, 130, 255))]
            screen.draw(commands)
            CpuPainter().paint_on(commands, picture)
            golden.check(f"screen-{name}", picture)


@pytest.mark.parametrize("key", ["return", "right"])
def test_one_press_starts(player, key):
    player.skip(2)
    assert player.state.x > 5
    player.press(key)
    player.settle()
    assert player.screen == "driving" and player.session.run and abs(player.state.x) < 1


def test_choices_lead_to_the_run_and_are_remembered(rich):
    with started(None, SMALL, screen="title") as player:
        player.pick("Mode", "right")
        player.click("Theme", across=0.4)
        player.pick("Track")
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


def test_the_garage_sells_what_the_next_run_uses(player):
    store, roster = player.session.store, player.session.roster
    assert len(roster.vehicles) >= 6
    name, sale = next((name, sale) for name, sale in roster.vehicles.items() if sale.price)
    player.pick("Mode")
    player.pick("Garage")
    for _ in range(list(roster.vehicles).index(name)):
        player.pick("Vehicle", "right")
    assert "Engine" not in player.labels()
    player.pick("Buy")
    player.pick("Engine")
    player.pick("Driver", "right")
    player.pick("Choose this driver")
    assert store.profile.owns(name) and store.profile.coins < 2500 - sale.price
    player.pick("Vehicle", "right")
    player.pick("Buy")
    assert "Not enough" in player.game.toast.words
    player.press("escape")
    player.pick("Drive")
    player.settle()
    driven = player.session.run.vehicle
    assert driven.name == name and driven.power > sale.vehicle.power
    assert driven.livery.driver.head is next(iter(roster.drivers.values())).driver.head


def test_browsing_drivers_changes_nothing_until_one_is_chosen(player):
    store, drivers = player.session.store, list(player.session.roster.drivers)
    player.pick("Garage")
    player.pick("Driver", "right")
    player.pick("Choose this driver")
    for _ in drivers:  # round to the vehicle's own
        player.pick("Driver", "right")
        assert store.profile.choices["driver"] == drivers[0]
    player.pick("Choose this driver")
    assert "driver" not in store.profile.choices and "Choose this driver" not in player.labels()


def test_settings_and_rebound_keys_work_at_once_and_are_saved(tmp_path, rich):
    with started(None, SMALL, screen="title") as player:
        player.pick("Settings")
        player.pick("Volume", "left")
        player.pick("Reduced motion")
        player.pick("Keys")
        player.click("Gas")
        player.press("m", "escape", "escape")
        player.pick("Drive")
        player.settle()
        player.hold("m")
        player.skip(1)
        assert player.state.x > 1 and player.game.switcher.calm and not player.game.settings.muted
    saved = load_settings(tmp_path / "data")
    assert (saved.volume, saved.reduced_motion) == (0.7, True)
    assert (saved.keys["gas"], saved.keys["mute"]) == (("m",), ("right",))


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
        for button in ("DPAD_DOWN", "DPAD_RIGHT", "DPAD_UP", "A"):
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
        player.press("down", "down", "up")
        assert (player.screen, player.game.screen.focus, player.game.settings.muted) == ("title", 1, False)
        player.press("up", "return", "escape", "s", "s", "return")
        assert player.screen == "photo" and not player.game.quitting


def test_a_run_stands_still_behind_every_menu():
    with started("desert", SMALL, mode="rally") as player:
        for name in SCREENS.keys() - {"title", "driving", "watching"}:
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


def test_goals_have_clear_space_between_their_lines_in_the_smallest_window():
    canvas, picture = MenuCanvas(UiSprites(Viewport(*SMALL))), new_surface(SMALL)
    for index, each in enumerate(ACHIEVEMENTS[:3]):
        achievement(canvas, each, 0.9, 0, index * 1.6, 8.7)
    CpuPainter().paint_on([Fill(0, 0, *SMALL, (0, 0, 0, 255)), *canvas.commands], picture)
    lit = pygame.surfarray.array3d(picture)[160:230].max(axis=(0, 2)) > 80
    gaps = "".join("#" if row else " " for row in lit).strip().replace("#", "|").split("|")
    assert min(len(gap) for gap in gaps if gap) >= 3


def test_the_theme_picker_leaves_room_for_the_score():
    dashboard = Dashboard(UiSprites(Viewport(*SMALL)), ["Desert", "Alpine", "Forest"], False, True)
    buttons = [dashboard.button_at(x, 10) for x in range(SMALL[0])]
    assert buttons.index("theme_1") > 185 and "theme_3" in buttons

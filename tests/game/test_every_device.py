"""One walk through every screen, with nothing but a gamepad and with nothing but a finger."""

import pygame
import pytest
from support.game import started
from support.short_stages import SMALL, wait_for_run, win_medals, write_staged_theme

from scroller.game.input.gamepads import Gamepads
from scroller.game.input.taps import QUIET_SECONDS
from scroller.game.screens.directory import SCREENS
from scroller.game.screens.versus import duel
from scroller.ui.hud import hud_sprites


class Gamepad:
    size = SMALL

    def __init__(self, player):
        self.player = player

    def choose(self, label):
        self.player.pick(
            label, "A", lambda way: self.player.push(way if way == "A" else f"DPAD_{way.upper()}")
        )

    def back(self):
        self.player.push("B")

    def pause(self):
        self.player.push("START")

    skip_lesson = start_both = pause

    def next_world(self):
        self.player.push("RIGHTSHOULDER")

    def gas(self, is_down):
        axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        self.player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=32767 * is_down)


class Finger:
    size = SMALL[::-1]

    def __init__(self, player):
        self.player = player

    def choose(self, label):
        self.player.tap(label)

    def back(self):
        self.player.tap(next(label for label in ("Back", "Close") if label in self.player.labels()))

    def pause(self):
        self.player.tap_at(0.93, 0.045)

    def start_both(self):
        self.choose("Start")

    def skip_lesson(self):
        x, y = self.player.game.screen.skip_button.center
        self.player.tap_at(x / self.size[0], y / self.size[1])

    def next_world(self):
        self.player.tap_at(0.82, 3.4 * hud_sprites(self.player.game.ui).unit / self.size[1])

    def gas(self, is_down):
        self.player.finger(pygame.FINGERDOWN if is_down else pygame.FINGERUP, 0.9, 0.93, finger=2)


class Walk:
    def __init__(self, player, hand):
        self.player, self.hand, self.seen = player, hand, set()

    def arrive(self, screen):
        self.player.settle_unpainted()
        assert self.player.screen == screen
        self.seen.add(screen)

    def choose(self, label, screen):
        self.hand.choose(label)
        self.arrive(screen)

    def back(self, screen):
        self.hand.back()
        self.arrive(screen)

    def pause(self, screen="pause"):
        self.hand.pause()
        self.arrive(screen)

    def drive(self, until):
        self.hand.gas(True)
        self.player.skip(60, until)
        self.hand.gas(False)
        assert until()

    def rest(self):
        self.player.session.tap_guard.update(QUIET_SECONDS)
        self.player.skip(0.5)

    def through_the_menus(self):
        self.choose("Drive", "lesson")
        self.drive(lambda: self.player.state.x > 3)
        self.hand.skip_lesson()
        self.arrive("title")
        for label in ("Garage", "Achievements", "Missions"):
            self.choose(label, label.lower())
            self.back("title")
        self.choose("World", "worlds")
        self.back("title")
        self.choose("Settings", "settings")
        self.choose("Keys", "keys")
        self.choose("Gas", "keys")
        self.choose("Gas", "keys")  # gives up asking for a key
        self.back("settings")
        self.back("title")

    def through_a_cup_and_its_replay(self):
        win_medals(self.player.session, 1, 2)
        self.choose("Race", "stages")
        self.choose("Rookie Cup", "driving")
        run = wait_for_run(self.player)
        self.drive(lambda: self.player.screen != "driving")
        self.rest()
        self.arrive("stage_results")
        self.choose("Standings", "cup_standings")
        self.choose("Next stage", "driving")
        self.pause()
        self.choose("Photo", "photo")
        self.back("pause")
        self.choose("Main menu", "title")
        self.choose("Records", "records")
        self.choose("Plain", "records")
        self.choose("One", "watching")
        assert self.player.session.watched.replay.time == run.state.status.finish_time
        assert "Space" not in self.player.game.screen.hint
        self.back("records")
        self.back("records")
        self.back("title")

    def through_two_players(self):
        self.choose("Race", "stages")
        self.choose("Players", "stages")
        self.choose("One", "versus")
        self.hand.start_both()
        self.arrive("versus_driving")
        self.pause("versus_pause")
        self.choose("Drive on", "versus_driving")
        self.drive(lambda: self.player.screen != "versus_driving")
        self.rest()
        self.arrive("versus_results")
        self.choose("Main menu", "title")

    def through_a_rally(self, no_replay):
        self.choose("Rally", "title")
        self.choose("Drive", "driving")
        self.drive(lambda: self.player.state.x > 3)
        self.hand.next_world()
        self.arrive("switch")
        self.rest()
        self.choose("Drive on", "driving")
        self.player.post(pygame.DROPFILE, file=str(no_replay))
        self.player.until(lambda: self.player.screen == "dropped" and "OK" in self.player.labels())
        self.arrive("dropped")
        self.choose("OK", "driving")
        self.player.session.run.world.rules.end("destroyed")
        self.player.skip(9, lambda: self.player.screen != "driving")
        self.rest()
        self.arrive("results")
        self.choose("Main menu", "title")


@pytest.mark.parametrize("device", [Gamepad, Finger])
def test_every_screen_is_reached_and_left(device, tmp_path, monkeypatch):
    monkeypatch.setattr(Gamepads, "plugged_in", [0] if device is Gamepad else [])
    monkeypatch.setattr(duel, "SECONDS_TO_FOLLOW", 0)
    with started(write_staged_theme(tmp_path), device.size, screen="title") as player:
        walk = Walk(player, device(player))
        walk.through_the_menus()
        walk.through_a_cup_and_its_replay()
        walk.through_two_players()
        walk.through_a_rally(no_replay=tmp_path)
    assert walk.seen == set(SCREENS)

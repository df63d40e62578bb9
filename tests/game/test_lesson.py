"""The lesson's screen, in the real loop."""

import time

import pygame
from support.game import started
from support.overlay import overlay

from scroller.game.screens.drive import lesson_steps as steps

KEYS = {"gas": "right", "brake": "left"}


def begin(player):
    player.session.go("lesson", afresh=True)
    while player.game.switcher.pending:  # with no time passing, so that every drive is the same
        player.game.frame(0)
        time.sleep(0.01)
    return player.game.screen


def obey(player, lesson, until):
    held = None
    for _ in range(600):
        if until():
            return
        if (key := KEYS.get(lesson.drive.pedal)) != held:
            for change, which in ((player.release, held), (player.hold, key)):
                if which:
                    change(which)
            held = key
        player.skip(0.1)
    raise AssertionError(f"stuck at {lesson.drive.step}")


def test_it_is_remembered_earns_nothing_and_leads_into_the_first_stage(golden):
    with started(screen="title", hour=12) as player:
        lesson, store = begin(player), player.session.store
        obey(player, lesson, lambda: lesson.drive.step is steps.NOSE_DOWN)
        player.skip(1)
        golden.check("lesson", overlay(player))
        player.release("right")
        assert not store.profile.has_seen("lesson")
        obey(player, lesson, lambda: lesson.drive.step is steps.DONE)
        assert store.profile.has_seen("lesson") and store.profile.is_new
        player.skip(3, lambda: player.screen != "lesson")
        assert player.screen == "driving" and player.session.stage.number == 1


def test_it_names_the_controls_of_the_device_in_hand_and_every_device_skips_it(golden):
    with started(size=(270, 480), screen="title") as player:
        game, lesson = player.game, begin(player)
        game.settings.keys = {**game.settings.keys, "gas": ("j",)}
        player.press("x")
        assert lesson.prompt.key == "J"
        player.push("DPAD_UP")
        assert lesson.prompt.key == "RT"
        game.switcher.calm = True
        player.tap_at(0.5, 0.5)
        assert lesson.prompt.key == ""
        golden.check("lesson-portrait", overlay(player))
        player.finger(pygame.FINGERDOWN, 0.85, 0.9)
        player.skip(0.5)
        assert player.state.vx > 1

        def click():
            player.post(pygame.MOUSEBUTTONDOWN, pos=lesson.skip_button.center, button=1, touch=False)
            game.frame(0)

        for skip in (
            lambda: player.tap_at(lesson.skip_button.centerx / 270, lesson.skip_button.centery / 480),
            click,
            lambda: player.press("escape"),
            lambda: player.push("START"),
        ):
            player.session.go("lesson", afresh=True)
            player.press("return", "space")  # a second press of the button that started it
            assert player.screen == "lesson"
            skip()
            assert player.screen == "title" and player.session.store.profile.has_seen("lesson")


def test_a_dropped_file_does_not_begin_it_again(tmp_path):
    with started(size=(320, 240), screen="title") as player:
        lesson = begin(player)
        obey(player, lesson, lambda: lesson.drive.state.x > 3)
        drive = lesson.drive
        player.post(pygame.DROPFILE, file=str(tmp_path))
        player.until(lambda: player.screen == "dropped" and "OK" in player.labels())
        player.press("return")
        assert player.screen == "lesson" and lesson.drive is drive

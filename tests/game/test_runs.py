"""Whole runs through the real game loop, and what is kept of them."""

import gc
import json
import weakref
from itertools import pairwise

import pygame
import pytest
from support.command import refusal, succeed
from support.game import started
from support.short_stages import wait_for_run
from support.themes import write_theme

from scroller.catalogue.loading import find_theme
from scroller.game.input.inputs import Press
from scroller.game.input.taps import QUIET_SECONDS
from scroller.game.rival import open_rival
from scroller.game.screens.progress.results import REVIVE_PRICE
from scroller.modes.cruise.goals import ACHIEVEMENTS
from scroller.modes.cruise.mode import CRUISE
from scroller.modes.replays import playback_of
from scroller.render.drawlist import Stamps
from scroller.replay.file import read_replay
from scroller.saves.profile import new_document
from scroller.scene.playback import Playback

SMALL = (320, 240)


@pytest.fixture
def plain(tmp_path):
    return write_theme(tmp_path)


def profile(tmp_path):
    return json.loads((tmp_path / "data/profile.json").read_text())


def give_coins(tmp_path, coins):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data/profile.json").write_text(json.dumps(new_document() | {"coins": coins}))


def drive_to_the_end(player, seconds=4):
    player.hold("d")
    player.skip(seconds)
    player.release("d")
    player.skip(400, lambda: player.screen == "results")
    assert player.screen == "results"
    player.wait(0.5)


def test_a_rally_ends_in_results_and_the_next_has_a_flag_and_a_ghost(tmp_path, plain):
    with started(plain, SMALL, mode="rally") as player:
        drive_to_the_end(player)
        first = player.session.run
        assert first.state.status.ended == "fuel" and "distance" in first.tally.broken
        player.press("r")
        player.until(lambda: player.game.switcher.active.scene.ghost)
        player.hold("a")  # the ghost waits for a pedal
        player.skip(3)
        scene = player.game.switcher.active.scene
        assert player.state.x < 1 and scene.ghost[1].x > 15
        assert scene.flag == pytest.approx(first.tally.distance, abs=0.1)
    assert profile(tmp_path)["records"]["rally"][first.tally.theme]["distance"] == pytest.approx(
        first.tally.distance, abs=0.1
    )


def crash(player):
    rules = player.session.run.world.rules
    rules.end("destroyed")
    rules._cause = "wall"
    player.wait(0.1)


def test_a_crash_slows_the_world_unless_motion_is_reduced_and_restart_works_at_once(plain):
    with started(plain, SMALL, mode="rally") as player:
        run = player.session.run
        crash(player)
        began = player.state.seconds
        player.skip(0.5)
        assert player.state.seconds - began < 0.2 and player.screen == "driving"
        player.press("r")
        player.settle()
        assert player.session.run is not run and player.game.screen.pace == 1
        player.game.switcher.calm = True
        crash(player)
        assert player.game.screen.pace == 1
        player.skip(2)
        assert player.screen == "results"


def test_passing_the_best_is_celebrated_once(plain, monkeypatch):
    with started(plain, SMALL, mode="rally") as player:
        heard = []
        monkeypatch.setattr(player.game.speaker, "hear", lambda event: heard.append(event[:2]))
        player.hold("d")
        player.skip(2)
        player.press("r")
        player.settle()
        player.game.frame(0)
        flag = player.game.switcher.active.scene.flag
        for key, other, seconds in (("d", "a", 3), ("a", "d", 8), ("d", "a", 6)):
            player.release(other)
            player.hold(key)
            player.skip(seconds)
            assert (player.state.x > flag) == (key == "d")
        assert [x for kind, x in heard if kind == "new_best"] == [pytest.approx(flag, abs=2.5)]


def test_one_revive_can_be_bought(tmp_path, plain):
    give_coins(tmp_path, 500)
    with started(plain, SMALL, mode="rally") as player:
        drive_to_the_end(player)
        coins = player.session.store.profile.coins
        player.pick("Revive")
        player.skip(1)
        assert (player.screen, player.state.status.ended) == ("driving", None)
        assert player.session.store.profile.coins == coins - REVIVE_PRICE
        drive_to_the_end(player)
        assert "Revive" not in player.labels()


def test_the_replay_returns_to_the_results_with_the_revive_still_on_offer(tmp_path, plain):
    give_coins(tmp_path, 500)
    with started(plain, SMALL, mode="rally") as player:
        drive_to_the_end(player)
        run = player.session.run
        player.pick("Watch the replay")
        player.settle()
        assert player.state.x < 5 < run.state.x
        player.press("escape")
        player.skip(0.5)
        player.pick("Revive")
        player.settle()
        player.skip(2)
        assert player.game.switcher.active.drive is run
        assert (player.screen, player.state.status.ended) == ("driving", None)


def test_a_best_run_is_watched_from_the_records_and_returns_to_them(plain):
    with started(plain, SMALL, mode="invasion") as player:
        player.hold("d")
        player.skip(2)
        player.release("d")
        assert player.state.status.score == 0  # so its distance makes it the best
        player.press("escape")
        player.pick("Main menu")
        player.pick("Records")
        player.pick("Plain")
        player.settle()
        assert (player.screen, player.game.switcher.active.drive.mode) == ("watching", "invasion")
        player.press("escape")
        player.settle()
        assert (player.screen, player.game.screen.placed[player.labels().index("Mode")].item.value) == (
            "records",
            "Invasion",
        )
        assert not isinstance(player.game.switcher.active.drive, Playback)


def test_a_replay_that_waits_for_its_picture_says_so_and_shows_no_other_drives_figures(plain):
    with started(plain, SMALL) as player:
        player.session.watch(playback_of(player.session.run.recorder.finish(), player.session.loaded))
        player.game.screen.update(0.5, ())
        player.game.screen.draw(waiting := [])
        assert "Drawing" in player.game.screen.hint
        player.settle()
        assert "seek" in player.game.screen.hint
        player.game.screen.draw(showing := [])
        assert Stamps not in map(type, waiting) and Stamps in map(type, showing)


def test_beside_a_newer_profile_no_replay_is_kept(tmp_path, plain):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/profile.json").write_text('{"version": 2}')
    with started(plain, SMALL) as player:
        player.hold("d")
        player.skip(3)
        assert player.state.x > 10
    assert not (tmp_path / "data/replays").exists()


def test_a_cruise_through_several_themes_is_one_go(plain):
    with started(plain, SMALL, at=500) as player:
        goals = {each.key: each for each in ACHIEVEMENTS}
        player.hold("d")
        for key in "14":
            player.skip(3)
            player.press(key)
            wait_for_run(player)
        player.skip(1)
        progress = player.session.store.progress
        assert player.session.run.tally.distance < player.state.x - 520
        assert progress(CRUISE, goals["cruise_1km"]) == pytest.approx(
            (player.state.x - 500) / 1000, abs=0.002
        )
        assert progress(CRUISE, goals["cruise_day"]) * 360 == pytest.approx(7, abs=0.1)


def test_a_revive_is_refused_without_the_coins(plain):
    with started(plain, SMALL, mode="rally") as player:
        drive_to_the_end(player, 1)
        player.pick("Revive")
        assert player.screen == "results" and "Not enough" in player.game.toast.words


def test_closing_the_window_mid_run_keeps_its_coins_and_its_recording(tmp_path, plain):
    with started(plain, SMALL, mode="rally", record=tmp_path / "mine") as player:
        player.hold("d")
        player.skip(12)
        player.post(pygame.QUIT)
        player.game.frame(0)
        state, bonus = player.state, player.session.store.profile.coins
        assert player.game.quitting and state.status.coins > 0
    assert profile(tmp_path)["coins"] >= state.status.coins + bonus
    assert read_replay(tmp_path / "mine").distance == pytest.approx(state.x, abs=1)


def test_the_autopilot_and_simulate_earn_nothing(tmp_path, plain):
    with started(plain, SMALL, mode="rally", autopilot=True) as player:
        player.skip(15)
        assert player.state.status.coins > 0
    succeed("simulate", "--mode", "rally", "--seconds", 20)
    assert not list((tmp_path / "data").rglob("*.*"))


def test_invasion_takes_the_triggers_and_ends_in_game_over(plain):
    with started(plain, SMALL, mode="invasion") as player:
        player.hold("up")
        player.finger(pygame.FINGERDOWN, 0.93, 0.77)
        player.finger(pygame.FINGERUP, 0.93, 0.77)  # a tap shorter than a tick
        player.wait(0.3)
        assert {"shot", "bomb"} <= {thing.kind for thing in player.state.things}
        player.release("up")
        drive_to_the_end(player)
        assert player.state.status.ended == "destroyed"


def test_outside_cruise_a_new_theme_is_a_new_run_so_the_player_is_asked():
    with started("desert", SMALL, mode="rally") as player:
        run = player.session.run
        player.hold("d")
        player.skip(3)
        player.release("d")
        for key in "2t":
            player.press(key, key, "down", "space", "up")
            assert player.screen == "switch"
            player.press("return")
            assert player.screen == "driving" and not player.game.switcher.changing
            assert player.session.run is run and player.session.loaded is run.loaded
        player.press("2")
        player.pick("Start again in Alpine")
        player.settle()
        assert (player.session.run.loaded.theme.name, player.session.run.mode) == ("alpine", "rally")
        assert abs(player.state.x) < 1
        player.press("1")  # at the start line there is nothing to lose
        assert player.screen == "driving" and player.session.loaded is run.loaded


TAPS = {
    "space": [Press("gas", "confirm", "space")],
    "keys by turns": [
        Press("bomb", "down", "down"),
        Press("gas", "right", "d"),
        Press("gas", "confirm", "space"),
    ],
    "gamepad": [Press("fire", "confirm"), Press("bomb", "back")],
}


@pytest.mark.parametrize("taps", TAPS.values(), ids=TAPS)
def test_tapping_through_a_crash_chooses_nothing_until_it_stops(taps, plain):
    with started(plain, SMALL, mode="rally") as player:
        run = player.session.run
        player.hold("d")  # the fuel waits for the first pedal
        player.skip(0.1)
        player.release("d")
        run.world.rules.fuel = 0
        for tap in taps * 40:
            player.game.screen.handle(tap)
            player.skip(0.8)
        assert player.screen == "results" and player.session.run is run and not player.game.switcher.changing
        assert run.world.can_revive
        player.skip(QUIET_SECONDS)
        player.pick("Again", "space")
        assert player.screen == "driving"


def test_fifty_restarts_leak_nothing(plain):
    with started(plain, SMALL, mode="rally") as player:
        gone, counts = [], []
        for restart in range(1, 51):
            run = player.session.run
            gone += weakref.ref(run), weakref.ref(run.world), weakref.ref(player.game.switcher.active.scene)
            player.press("r")
            player.until(lambda run=run: player.session.run is not run)
            player.wait(0.5, fps=10)
            if restart % 10 == 0:
                gc.unfreeze()  # or the count would miss whatever the game has frozen
                gc.collect()
                counts.append(len(gc.get_objects()))
        del run
        gc.collect()
        assert sum(thing() is not None for thing in gone) <= 3
        # Caches fill in the background at no set time, but a leak would show in every ten restarts.
        assert min(after - before for before, after in pairwise(counts)) < 200


def test_a_friends_file_is_raced_on_its_own_track(tmp_path):
    path = tmp_path / "friend"
    succeed(
        "simulate", "--mode", "rally", "--theme", "alpine", "--seed", 77, "--seconds", 8, "--record", path
    )
    assert "seed 77" in refusal("play", "--ghost", path, "--seed", 3)
    with started("alpine", SMALL, mode="rally", seed=77, replay=open_rival(path, None, None, None)) as player:
        player.until(lambda: player.game.switcher.active.scene.ghost)
        player.hold("a")  # the ghost waits for a pedal
        player.skip(9)
        assert player.game.switcher.active.scene.ghost[1].x == pytest.approx(
            read_replay(path).distance, abs=0.5
        )


def test_a_replay_pauses_seeks_and_slows(tmp_path, plain):
    path = tmp_path / "run"
    succeed("simulate", "--theme", plain, "--seconds", 30, "--record", path)
    assert "--theme" in refusal("replay", path)
    succeed("replay", path, "--theme", plain, "--seconds", 0.1, "--size", "320x240")
    with started(
        plain, SMALL, screen="watching", replay=playback_of(read_replay(path), find_theme(str(plain)))
    ) as player:
        player.skip(1)
        player.press("down", "down")
        player.skip(2)
        assert player.state.seconds == pytest.approx(1.5)
        player.press("space", "right", "right")
        player.settle()
        assert player.state.seconds == pytest.approx(11.5)
        player.finger(pygame.FINGERDOWN, 0.5, player.game.screen.time_line.centery / SMALL[1])
        player.game.frame(0)
        player.settle()
        assert player.state.seconds == pytest.approx(15, abs=0.2)
        player.press("escape")
        assert player.game.quitting


def test_the_daily_track_has_its_own_flag_and_ghost(plain):
    def drive(track, seconds):
        session.track = track
        session.start()
        run = wait_for_run(player)
        flag = player.game.switcher.active.scene.flag
        player.hold("d")
        player.skip(seconds)
        player.release("d")
        return run, flag

    with started(plain, SMALL, mode="rally") as player:
        session = player.session
        home, _ = drive("home", 4)
        daily, flag = drive("daily", 2)
        assert flag is None and 5 < daily.tally.distance < home.tally.distance
        _, flag = drive("daily", 0)
        assert flag == pytest.approx(daily.start + daily.tally.distance, abs=0.1)
        player.until(lambda: player.game.switcher.active.scene.ghost)
        player.hold("a")  # the ghost waits for a pedal
        player.skip(3)
        assert player.game.switcher.active.scene.ghost[1].x == pytest.approx(flag, abs=0.5)

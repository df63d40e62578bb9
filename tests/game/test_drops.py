"""Files that are dropped on the window."""

import threading
from dataclasses import replace

import pygame
import pytest
from support.game import started
from support.replays import scripted
from support.short_stages import SMALL, finish, wait_for_run, write_staged_theme

from scroller.catalogue.loading import find_theme, installed_themes
from scroller.game import dropped_file
from scroller.game.dropped_file import read_dropped
from scroller.headless import start
from scroller.replay import layout
from scroller.replay.file import encode_replay, write_replay
from scroller.replay.simulated import simulate_recorded


def record(path, loaded, seconds, **drive):
    replay = simulate_recorded(loaded, start(loaded.theme, **drive), seconds)[1].replay
    write_replay(replay, path)
    return replay


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.game.frame(0)
    dropped = player.session.screens["dropped"]
    player.until(
        lambda: player.screen != "dropped" or {each.item.label for each in dropped.placed} - {"Cancel"}
    )


def test_a_friends_stage_is_driven_from_the_title_though_locked(tmp_path):
    theme = write_staged_theme(tmp_path)
    replay = record(tmp_path / "friend", find_theme(str(theme)), 30, mode="race", stage="plain-4")
    with started(theme, SMALL, screen="title") as player:
        drop(player, tmp_path / "friend")
        run = wait_for_run(player)
        assert (run.mode, run.stage.id, run.world.best_splits) == ("race", "plain-4", replay.splits)
        player.until(lambda: player.game.switcher.active.scene.ghost)
        assert finish(player).ghost_seconds == replay.time


def test_a_run_under_way_ends_only_if_the_player_agrees(tmp_path):
    theme = write_staged_theme(tmp_path)
    replay = record(tmp_path / "friend", find_theme(str(theme)), 2, mode="rally", seed=77, at=300)
    with started(theme, SMALL) as player:
        run = player.session.run
        player.hold("d")
        player.skip(1)
        player.release("d")
        drop(player, tmp_path / "friend")
        player.press("return")
        assert player.screen == "driving" and player.session.run is run and not player.game.switcher.changing
        drop(player, tmp_path / "friend")
        player.pick("Take it on")
        run = wait_for_run(player)
        assert (run.mode, run.seed, run.start) == ("rally", 77, pytest.approx(replay.start))
        player.until(lambda: player.game.switcher.active.scene.ghost)
        player.session.track = "home"
        assert player.session.start_x == 0


def test_a_file_is_read_on_another_thread_and_one_of_another_world_can_be_watched(tmp_path, monkeypatch):
    replay, threads = scripted(ticks=30), []
    replay.header = replace(replay.header, theme="atlantis")
    write_replay(replay, tmp_path / "friend")
    read = dropped_file.read_playable_replay
    monkeypatch.setattr(
        dropped_file,
        "read_playable_replay",
        lambda path: threads.append(threading.current_thread()) or read(path),
    )
    with started(write_staged_theme(tmp_path), SMALL, screen="title") as player:
        player.session.go("settings")
        drop(player, tmp_path)
        player.click("OK")
        assert player.screen == "settings"
        drop(player, tmp_path / "friend")
        player.click("Watch it")
        assert (player.screen, player.session.watched.replay.theme) == ("watching", "atlantis")
        player.press("escape")
        assert player.screen == "title"
    assert threads and threading.main_thread() not in threads


def test_each_useless_file_is_explained(tmp_path, monkeypatch):
    def dropped(name, data=None):
        if data is not None:
            (tmp_path / name).write_bytes(data)
        return read_dropped(tmp_path / name, installed_themes(), find_theme())

    whole = encode_replay(scripted(ticks=30))
    (tmp_path / "photos").mkdir()
    assert dropped("photos") == (None, '"photos" is a folder. Drop a file that ends in .replay.')
    assert dropped("cat.png", b"\x89PNG") == (None, '"cat.png" is not a Scroller replay.')
    assert dropped("half", whole[:-9]) == (None, 'The replay "half" is damaged: it is cut short.')
    assert dropped("gone").problem.startswith('Cannot read "gone"')
    assert dropped("x" * 5000).playback is None
    monkeypatch.setattr(layout, "LARGEST_FILE", 100)
    assert "over the limit" in dropped("huge", whole).problem


def test_a_run_on_a_stage_that_has_changed_can_only_be_watched(tmp_path):
    before = find_theme(str(write_staged_theme(tmp_path)))
    record(tmp_path / "friend", before, 30, mode="race")
    after = find_theme(
        str(write_staged_theme(tmp_path, ("lead_in=30, hour", "lead_in=90, hour"), name="later"))
    )
    assert not read_dropped(tmp_path / "friend", [before], before).problem
    playback, problem = read_dropped(tmp_path / "friend", [after], after)
    assert playback and "only be watched" in problem

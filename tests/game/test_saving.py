"""What is on the disk while a run lasts, and what the player is told when it cannot be."""

import errno
import json
import os
import signal
import subprocess
import sys

import pytest
from support.command import SCROLLER, refusal, scroller, succeed
from support.game import started
from support.replays import scripted
from support.runs import driven_run
from support.themes import write_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.cli.outputs import check_record_path
from scroller.game.run_saver import RunSaver
from scroller.headless import start
from scroller.replay import layout
from scroller.replay.file import MAGIC, encode_replay, read_replay
from scroller.replay.simulated import simulate_recorded

SMALL = (320, 240)
DESERT = find_theme("desert")
GOOD = encode_replay(scripted(ticks=50))
NOT_REPLACEABLE = {
    "is not a Scroller replay": b"my notes",
    "is damaged": GOOD[:-1],
    "from a newer Scroller": GOOD.replace(MAGIC + b"\2", MAGIC + b"\3"),
}


@pytest.fixture
def plain(tmp_path):
    return write_theme(tmp_path)


def metres_on_disk(player, folder):
    """What a kill would leave: the record, the total, the three kept replays and the recording."""
    player.session.store.flush()
    player.session.run_saver.writer.after_saves(dict).result()
    profile, run = json.loads((folder / "data/profile.json").read_text()), player.session.run
    figures = profile["records"][run.mode][run.tally.theme], profile["totals"][run.mode]
    replays = [read_replay(path) for path in folder.rglob("*.replay")]
    return [each["distance"] for each in figures] + [replay.distance for replay in replays]


def test_a_run_is_saved_as_it_goes_and_when_it_is_paused(tmp_path, plain):
    with started(plain, SMALL, record=tmp_path / "mine.replay") as player:
        player.hold("d")
        player.skip(1)
        for _ in range(2):
            earlier = player.state.x
            player.skip(25)
            saved = metres_on_disk(player, tmp_path)
            assert len(saved) == 6 and earlier < min(saved) and max(saved) < player.state.x
        player.press("escape")
        assert metres_on_disk(player, tmp_path) == pytest.approx(
            [player.session.run.tally.distance] * 6, abs=1
        )


def test_a_runs_own_save_is_not_its_ghost_or_flag_and_it_is_still_the_best_yet(plain):
    with started(plain, SMALL, mode="rally") as player:
        run = player.session.run
        player.hold("d")
        player.skip(3)
        player.release("d")
        player.press("escape", "escape")
        assert player.session.run_saver.writer.after_saves(
            lambda: player.session.run_saver.replays.last
        ).result()
        run.world.rules.fuel = 0
        player.skip(60, lambda: player.screen == "results")
        scene = player.game.switcher.active.scene
        assert (player.screen, scene.ghost, scene.flag) == ("results", None, None)
        assert run.tally.broken == {"distance", "score"}


@pytest.mark.parametrize("mode", ["cruise", "invasion"])
def test_with_no_key_pressed_a_good_recording_stays(mode, tmp_path, plain, capsys):
    (path := tmp_path / "good.replay").write_bytes(GOOD)
    with started(plain, SMALL, mode=mode, record=path) as player:
        player.skip(25)
    assert path.read_bytes() == GOOD and "Nothing was recorded" in capsys.readouterr().err


def test_simulate_replaces_a_good_recording_only_with_a_run_that_goes_somewhere(tmp_path):
    (path := tmp_path / "good.replay").write_bytes(GOOD)
    result = scroller("simulate", "--seconds", 3, "--driver", "idle", "--record", path)
    assert path.read_bytes() == GOOD and "Nothing was recorded" in result.stderr
    succeed("simulate", "--seconds", 3, "--record", path)
    assert read_replay(path).seconds == 3


@pytest.mark.parametrize(("why", "contents"), NOT_REPLACEABLE.items(), ids=NOT_REPLACEABLE)
def test_only_a_sound_replay_is_replaced_whenever_the_file_appears(why, contents, tmp_path):
    path = tmp_path / "notes.txt"
    with pytest.raises(ScrollerError, match=why), RunSaver(tmp_path / "data", path) as run_saver:
        path.write_bytes(contents)
        run_saver.settle(driven_run(DESERT, "desert", 2), earns=True)
    with pytest.raises(ScrollerError, match=why):
        check_record_path(path, DESERT, None)
    assert path.read_bytes() == contents and read_replay(run_saver.replays.last).seconds == 2


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_commands_refuse_a_recording_that_cannot_be_kept(command, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes")
    assert "not a Scroller replay" in refusal(command, "--seconds", 1, "--record", notes)
    assert "7200 seconds" in refusal(command, "--seconds", 7500, "--record", tmp_path / "long")
    assert notes.read_text() == "my notes" and not (tmp_path / "long").exists()


def test_the_size_limits_are_refused_too(tmp_path, monkeypatch):
    check_record_path(tmp_path / "run", DESERT, 7200)
    monkeypatch.setattr(layout, "MOST_CELLS", 23_000)
    with pytest.raises(ScrollerError, match="at most 8 seconds"):
        check_record_path(tmp_path / "run", DESERT, 9)
    assert simulate_recorded(DESERT, start(DESERT.theme, 3), 8)[1].replay.seconds == 8
    monkeypatch.setattr(layout, "LARGEST_FILE", 100)
    with pytest.raises(ScrollerError, match="only 4 seconds"):
        simulate_recorded(DESERT, start(DESERT.theme, 3), 8)


def test_a_full_replay_is_announced_under_the_autopilot_too(tmp_path, plain, monkeypatch, capsys):
    monkeypatch.setattr(layout, "LONGEST_TICKS", 120)
    with started(plain, SMALL, autopilot=True, record=tmp_path / "run") as player:
        player.skip(3)
        assert "reached its longest" in player.game.toast.words
    assert "only the first 2 seconds" in capsys.readouterr().err


def fill_the_disk(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


def test_every_save_that_fails_on_quitting_is_an_error(tmp_path, monkeypatch):
    fill_the_disk(monkeypatch)
    with pytest.raises(ScrollerError) as failure, RunSaver(tmp_path / "data", tmp_path / "mine") as run_saver:
        run_saver.settle(driven_run(DESERT, "desert", 2), earns=True)
    for what in ("mine", "The replay", "Your progress"):
        assert any(what in line and "No space" in line for line in str(failure.value).splitlines())


def test_a_failed_save_is_tried_again_on_quitting(tmp_path, monkeypatch):
    with RunSaver(tmp_path / "data", None) as run_saver, monkeypatch.context() as patch:
        fill_the_disk(patch)
        run_saver.settle(driven_run(DESERT, "desert", 2), earns=True)
        run_saver.writer.after_saves(dict).result()
        assert "No space" in run_saver.notices[-1]
    assert read_replay(run_saver.replays.last).seconds == 2


def test_a_failed_save_does_not_hide_why_the_game_ended(tmp_path, monkeypatch, capsys):
    fill_the_disk(monkeypatch)
    with pytest.raises(ZeroDivisionError), RunSaver(tmp_path / "data", None) as run_saver:
        run_saver.settle(driven_run(DESERT, "desert", 2), earns=True)
        raise ZeroDivisionError
    assert "No space" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_a_terminated_simulation_leaves_no_file(tmp_path):
    theme = write_theme(tmp_path, ("NOON = ", 'print("loaded", flush=True)\nNOON = '))
    (folder := tmp_path / "out").mkdir()
    command = [*SCROLLER, "simulate", "--theme", theme, "--seconds", "7200", "--record", folder / "run"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as drive:
        drive.stderr.readline()
        drive.send_signal(signal.SIGTERM)
    assert drive.returncode == 130 and not list(folder.iterdir())

import threading
from dataclasses import replace

import pytest
from support.replays import scripted, scripted_state

from scroller.app.saved import shelf as shelf_module
from scroller.app.saved.shelf import ReplayShelf
from scroller.replay.file import read_replay
from scroller.theme.catalogue import find_theme

DESERT = find_theme("desert")


def shelved(folder, *runs, best=False):
    """A shelf that is opened after another game has kept these runs."""
    shelf = ReplayShelf(folder)
    for run in runs:
        shelf.keep(run, best)
    shelf.close()
    return ReplayShelf(folder)


def test_it_keeps_the_last_the_best_and_each_tracks_best(tmp_path):
    empty = ReplayShelf(tmp_path)
    assert (empty.last, empty.best("rally", "desert"), empty.ghost("rally", "desert", 3)) == (
        None,
        None,
        None,
    )
    shelved(tmp_path, scripted(ticks=50), best=True)
    shelf = shelved(tmp_path, scripted(ticks=20, seed=4), scripted(ticks=30, seed=4), scripted(ticks=10))
    assert [read_replay(path).distance for path in (shelf.last, shelf.best("rally", "desert"))] == [2, 10]
    assert [shelf.ghost("rally", "desert", seed).distance for seed in (3, 4)] == [10, 6]
    assert shelf.ghost("invasion", "desert", 3) is None


def test_a_run_is_the_ghost_before_it_is_written(tmp_path):
    shelf, run, disk = shelved(tmp_path, scripted(ticks=10)), scripted(ticks=50), threading.Event()
    measure = run.packed_ground
    run.packed_ground = lambda: disk.wait(20) and measure()
    shelf.keep(run, False)
    assert shelf.ghost("rally", "desert", 3) is run
    disk.set()
    assert read_replay(shelf.last).distance == 10 and shelf.ghost("rally", "desert", 3) is run


def test_invasion_is_won_on_score_and_a_late_start_is_no_ghost(tmp_path):
    parked = scripted(
        lambda tick: scripted_state(0)._replace(status=scripted_state(99).status), 5, "invasion"
    )
    late = scripted(lambda tick: scripted_state(tick + 200), 50, "invasion")
    shelf = shelved(tmp_path, parked, scripted(ticks=50, mode="invasion"), late)
    assert shelf.ghost("invasion", "desert", 3).score == 297


def test_a_ghost_that_is_damaged_or_from_another_road_gives_way(tmp_path):
    retuned = replace(DESERT, theme=replace(DESERT.theme, terrain=replace(DESERT.theme.terrain, swell=1)))
    shelf = shelved(tmp_path, scripted(ticks=50, found=retuned), scripted(ticks=20))
    assert shelf.ghost("rally", "desert", 3).distance == 4
    next(tmp_path.glob("track-*")).write_bytes(b"rubbish")
    assert ReplayShelf(tmp_path).ghost("rally", "desert", 3) is None
    assert shelved(tmp_path, scripted(ticks=10)).ghost("rally", "desert", 3).distance == 2


def test_the_number_of_files_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf_module, "MOST_TRACKS", 3)
    shelf = shelved(tmp_path, *(scripted(ticks=5, seed=seed) for seed in range(6)))
    assert len(list(tmp_path.glob("track-*"))) == 3 and shelf.ghost("rally", "desert", 5)


@pytest.mark.parametrize(
    "names", [("../../up", "..\\..\\up"), ("Moon", "moon"), ("月", "火"), ("x" * 40, "CON")]
)
def test_any_theme_name_gets_a_file_of_its_own(names, tmp_path):
    themes = [replace(DESERT, address="a.py", theme=replace(DESERT.theme, name=name)) for name in names]
    shelf = shelved(tmp_path, *(scripted(ticks=5, found=found) for found in themes), best=True)
    paths = [shelf.best("rally", name) for name in names]
    assert tuple(read_replay(path).theme for path in paths) == names
    assert {path.parent for path in paths} == {tmp_path} and paths[0].name.lower() != paths[1].name.lower()


def test_a_folder_that_cannot_be_made_gets_a_notice(tmp_path):
    (tmp_path / "file").touch()
    shelf = ReplayShelf(tmp_path / "file" / "replays")
    shelf.keep(scripted(ticks=5), True)
    assert shelf.last is None and "cannot be saved" in shelf.notices[0]

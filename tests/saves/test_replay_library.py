from dataclasses import replace

import pytest
from support.replays import scripted, scripted_state

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.modes.registry import MODES
from scroller.replay import layout
from scroller.replay.file import MAGIC, read_replay
from scroller.replay.replay import Replay
from scroller.saves import replay_library
from scroller.saves.replay_library import ReplayLibrary
from scroller.saves.theme_keys import theme_key

DESERT = find_theme("desert")


def shelved(folder, *runs, key="desert"):
    """A shelf that is opened after another game has kept these runs."""
    replays = ReplayLibrary(folder, MODES)
    for run in runs:
        replays.keep(run, key)
    return ReplayLibrary(folder, MODES)


def test_it_keeps_the_last_the_best_and_each_tracks_best(tmp_path):
    empty = ReplayLibrary(tmp_path, MODES)
    assert (empty.last, empty.best("rally", "desert"), empty.ghost("rally", "desert", 3)) == (
        None,
        None,
        None,
    )
    shelved(tmp_path, scripted(ticks=50))
    replays = shelved(tmp_path, scripted(ticks=20, seed=4), scripted(ticks=30, seed=4), scripted(ticks=10))
    assert [read_replay(path).distance for path in (replays.last, replays.best("rally", "desert"))] == [2, 10]
    assert [replays.ghost("rally", "desert", seed).distance for seed in (3, 4)] == [10, 6]
    assert replays.ghost("invasion", "desert", 3) is None


def test_a_best_replay_gives_way_only_to_a_better_replay(tmp_path, monkeypatch):
    def best():
        return read_replay(replays.best("rally", "desert")).distance

    replays = shelved(tmp_path, scripted(ticks=100), scripted(ticks=50, seed=4))
    assert best() == 20
    with monkeypatch.context() as patch:
        patch.setattr(layout, "LONGEST_TICKS", 60)
        cut_short = scripted(ticks=500)  # it goes further, but its replay does not
    replays.keep(cut_short, "desert")
    assert best() == 20
    replays.keep(scripted(ticks=105), "desert")
    assert best() == 21


def test_a_later_save_of_a_run_that_got_no_further_is_kept(tmp_path):
    saves = [scripted(lambda tick: scripted_state(min(tick, 50)), ticks) for ticks in (60, 90)]
    replays = shelved(tmp_path, *saves)
    assert (
        read_replay(replays.best("rally", "desert")).seconds
        == replays.ghost("rally", "desert", 3).seconds
        == 1.5
    )


def test_a_damaged_best_gives_way_and_a_newer_one_does_not(tmp_path):
    path = shelved(tmp_path, scripted(ticks=50)).best("rally", "desert")
    path.write_bytes(path.read_bytes()[:-1])
    shelved(tmp_path, scripted(ticks=10))
    assert read_replay(path).distance == 2
    path.write_bytes(newer := path.read_bytes().replace(MAGIC + b"\2", MAGIC + b"\3"))
    shelved(tmp_path, scripted(ticks=90))
    assert path.read_bytes() == newer


def test_no_best_replay_is_dropped_to_make_room(tmp_path):
    for number in range(70):
        (tmp_path / f"best-rally-theme{number}-0.replay").touch()
    shelved(tmp_path, scripted(ticks=5))
    assert len(list(tmp_path.glob("best-*"))) == 71


def test_invasion_is_won_on_score_and_a_late_start_is_no_ghost(tmp_path):
    parked = scripted(
        lambda tick: scripted_state(0)._replace(status=scripted_state(99).status), 5, "invasion"
    )
    late = scripted(lambda tick: scripted_state(tick + 200), 50, "invasion")
    replays = shelved(tmp_path, parked, scripted(ticks=50, mode="invasion"), late)
    assert replays.ghost("invasion", "desert", 3).score == 297


def test_a_ghost_that_is_damaged_or_from_another_road_gives_way(tmp_path):
    retuned = replace(DESERT, theme=replace(DESERT.theme, terrain=replace(DESERT.theme.terrain, swell=1)))
    replays = shelved(tmp_path, scripted(ticks=50, loaded=retuned), scripted(ticks=20))
    assert replays.ghost("rally", "desert", 3).distance == 4
    next(tmp_path.glob("track-*")).write_bytes(b"rubbish")
    assert ReplayLibrary(tmp_path, MODES).ghost("rally", "desert", 3) is None
    assert shelved(tmp_path, scripted(ticks=10)).ghost("rally", "desert", 3).distance == 2


def test_the_number_of_files_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(replay_library, "MOST_TRACKS", 3)
    replays = shelved(tmp_path, *(scripted(ticks=5, seed=seed) for seed in range(6)))
    assert len(list(tmp_path.glob("track-*"))) == 3 and replays.ghost("rally", "desert", 5)


@pytest.mark.parametrize(
    "names", [("../../up", "..\\..\\up"), ("Moon", "moon"), ("月", "火"), ("x" * 40, "CON")]
)
def test_any_theme_name_gets_a_file_of_its_own(names, tmp_path):
    themes = [replace(DESERT, address="a.py", theme=replace(DESERT.theme, name=name)) for name in names]
    keys = [theme_key(loaded, {}) for loaded in themes]
    for loaded, key in zip(themes, keys, strict=True):
        replays = shelved(tmp_path, scripted(ticks=5, loaded=loaded), key=key)
    paths = [replays.best("rally", key) for key in keys]
    assert tuple(read_replay(path).theme for path in paths) == names
    assert {path.parent for path in paths} == {tmp_path} and paths[0].name.lower() != paths[1].name.lower()


@pytest.mark.parametrize("name", ["пустыня", "月", "łąka", "रेगिस्तान"])
def test_a_file_name_keeps_the_themes_letters(name, tmp_path):
    assert name in shelved(tmp_path, scripted(ticks=5), key=name).best("rally", name).name


def test_a_folder_that_cannot_be_made_is_an_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ScrollerError, match="cannot be saved"):
        shelved(tmp_path / "file" / "replays", scripted(ticks=5))


def test_a_stage_keeps_its_fastest_finish_until_its_road_changes(tmp_path):
    def run(time, stage="desert-1", **details):
        replay = scripted(**details)
        header = replace(replay.header, mode="race", stage=stage, time=time, splits=[time] if time else [])
        return Replay(header, replay.chunks, replay.packed_road)

    def kept(*runs, stage="desert-1", seed=3):
        ghost = shelved(tmp_path, *runs).ghost("race", "desert", seed, stage)
        return ghost and ghost.time

    assert kept(run(None, ticks=90)) is None
    assert kept(run(40.0, ticks=20), run(41.0, ticks=90), run(None, ticks=99)) == 40
    assert kept(run(39.0, ticks=10), run(30.0, "desert-2", ticks=10)) == 39
    assert kept(stage="desert-2") == 30
    assert kept(run(55.0, ticks=10, seed=4), seed=4) == 55

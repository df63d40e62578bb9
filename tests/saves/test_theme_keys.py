"""Themes of one name keep separate data, and what 0.2.0 stored stays with its owner.

Release 0.2.0 made `release_0_2_0`, which is never regenerated. Its runs were:

| Theme                   | Rally        | Cruise       |
| built-in desert         | 35 m, seed 3 | 18 m, seed 3 |
| a file named "desert"   | 18 m, seed 4 | 53 m, seed 4 |
| a file named "луна"     | 35 m, seed 3 |              |
| built-in alpine         |              | 16 m, seed 3 |
"""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
from support.game import started
from support.runs import driven_run
from support.themes import plain_theme

from scroller.catalogue.loading import find_theme, load_afresh
from scroller.game.run_saver import RunSaver
from scroller.modes.registry import MODES
from scroller.replay.file import read_replay
from scroller.saves import eras

DESERT = find_theme("desert")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def old_data(data):
    return shutil.copytree(Path(__file__).with_name("release_0_2_0"), data)


def theme_file(folder, name):
    folder.mkdir(exist_ok=True)
    return plain_theme(folder, ('name="plain"', f'name="{name}"'), name=name)


def drive(data, loaded, seconds, mode="rally", seed=3):
    with RunSaver(data, None) as run_saver:
        run = driven_run(loaded, run_saver.record_key(MODES[mode], loaded), seconds, mode, seed)
        run_saver.settle(run, earns=True)
    return round(run.tally.distance)


def stored(data, loaded, mode="rally", seed=3, era=0):
    """The metres of a theme's record, its best replay and its ghost. Era 0 is today's, and -1 the first."""
    with RunSaver(data, None) as run_saver:
        key = run_saver.record_keys(MODES[mode], loaded)[era]
        best, ghost = run_saver.replays.best(mode, key), run_saver.replays.ghost(mode, key, seed)
        runs = run_saver.store.profile.record(mode, key), best and read_replay(best), ghost
    return [round(run.distance) if run else 0 for run in runs]


stored_by_0_2_0 = partial(stored, era=-1)


def alike(metres):
    return pytest.approx([metres] * 3, abs=1)


def test_two_files_and_an_installed_theme_of_one_name_keep_separate_data(tmp_path, data):
    themes = DESERT, theme_file(tmp_path / "a", "desert"), theme_file(tmp_path / "b", "desert")
    metres = [drive(data, loaded, seconds) for seconds, loaded in enumerate(themes, 2)]
    assert metres[0] < metres[1] < metres[2]
    assert [stored(data, loaded) for loaded in themes] == list(map(alike, metres))


def test_a_file_keeps_its_data_when_it_is_edited_or_moved_and_a_copy_has_none(tmp_path, data):
    loaded = theme_file(tmp_path / "a", "moon")
    metres, path = drive(data, loaded, 3), Path(loaded.address)
    path.write_text(path.read_text().replace("#c06040", "#4060c0"))
    assert stored(data, load_afresh(loaded.address)) == alike(metres)
    assert stored(data, find_theme(str(shutil.copy(path, tmp_path / "copy.py")))) == [0, 0, 0]
    moved = find_theme(str(path.rename(tmp_path / "moved.py")))
    drive(data, moved, 2)
    assert stored(data, moved) == alike(metres)
    successor = theme_file(tmp_path / "a", "moon")
    assert stored(data, successor) == [0, 0, 0]


def test_with_the_profile_lost_a_shorter_run_leaves_the_best_replay(tmp_path, data):
    for loaded in (DESERT, theme_file(tmp_path, "moon")):
        long = drive(data, loaded, 4)
        for profile in data.glob("profile*"):
            profile.unlink()
        short = drive(data, loaded, 2)
        assert stored(data, loaded) == pytest.approx([short, long, long], abs=1)


def test_what_0_2_0_stored_is_found_by_its_owner_before_and_after_a_save(tmp_path, old_data):
    desert_file, moon = theme_file(tmp_path, "desert"), theme_file(tmp_path, "луна")
    for _ in range(2):
        assert stored_by_0_2_0(old_data, DESERT) == alike(35)
        assert stored_by_0_2_0(old_data, DESERT, "cruise", seed=4) == [0, 0, 0]
        assert stored_by_0_2_0(old_data, DESERT, "cruise")[2] == 18
        assert stored_by_0_2_0(old_data, desert_file, "cruise", seed=4) == alike(53)
        assert stored_by_0_2_0(old_data, desert_file, seed=4) == [0, 0, 18]
        assert stored_by_0_2_0(old_data, moon) == alike(35)
        assert stored_by_0_2_0(old_data, find_theme("alpine"), "cruise") == alike(16)
        drive(old_data, find_theme("forest"), 2)
    assert len(list(old_data.glob("replays/*-rally-луна*"))) == 2


def test_the_built_in_does_not_overwrite_what_0_2_0_stored_for_its_namesake(tmp_path, old_data):
    metres = drive(old_data, DESERT, 6, "cruise", seed=4)
    assert metres > 53 and stored(old_data, DESERT, "cruise", seed=4) == alike(metres)
    assert stored_by_0_2_0(old_data, theme_file(tmp_path, "desert"), "cruise", seed=4) == alike(53)


@pytest.mark.parametrize("seconds", [2, 6], ids=["shorter", "longer"])
def test_a_record_on_the_earlier_roads_neither_blocks_a_new_one_nor_is_replaced(old_data, seconds):
    assert stored(old_data, DESERT) == [0, 0, 0]
    metres = drive(old_data, DESERT, seconds)
    assert (metres > 35) == (seconds == 6) and stored(old_data, DESERT) == alike(metres)
    assert stored_by_0_2_0(old_data, DESERT) == alike(35)


def test_only_a_cruise_with_no_set_pieces_goes_on_with_its_records(tmp_path, old_data):
    moon, desert_file = theme_file(tmp_path, "луна"), theme_file(tmp_path, "desert")
    assert stored(old_data, desert_file, "cruise", seed=4) == alike(53)
    assert stored(old_data, find_theme("alpine"), "cruise") == stored(old_data, moon) == [0, 0, 0]


def test_one_more_line_begins_another_era_for_what_it_names(old_data, monkeypatch):
    rally, cruise = drive(old_data, DESERT, 3), drive(old_data, DESERT, 2, "cruise")
    monkeypatch.setattr(eras, "_CHANGES", (*eras._CHANGES, lambda mode, theme: mode.name == "rally"))
    assert [stored(old_data, DESERT, era=era) for era in range(3)] == [[0, 0, 0], alike(rally), alike(35)]
    assert stored(old_data, DESERT, "cruise") == alike(cruise)


def test_records_shows_the_earlier_roads_and_plays_their_replays(old_data):
    metres = drive(old_data, DESERT, 2)
    with started("desert", (320, 240), mode="rally") as player:
        player.session.go("records")
        assert player.labels()[:4] == ["Mode", "Desert", "Desert, earlier roads", "Alpine"]
        figures = [each.item.value.split()[0] for each in player.game.screen.placed[1:3]]
        assert figures == [str(metres), "35"]
        player.pick("Desert, earlier roads")
        assert player.screen == "watching" and round(player.session.watched.replay.distance) == 35


def test_a_record_that_both_had_a_part_in_is_divided(tmp_path, old_data):
    profile = json.loads((old_data / "profile.json").read_text())
    profile["records"]["rally"]["desert"] |= {"score": 15, "score_seed": 4}
    (old_data / "profile.json").write_text(json.dumps(profile))
    with RunSaver(old_data, None) as run_saver:
        keys = map(run_saver.theme_key, (DESERT, theme_file(tmp_path, "desert")))
        found = [run_saver.store.profile.record("rally", key) for key in keys]
    assert [(round(record.distance), record.score) for record in found] == [(35, 0), (0, 15)]


def test_with_no_replays_a_record_goes_by_what_is_installed(tmp_path, old_data):
    shutil.rmtree(old_data / "replays")
    assert (
        stored_by_0_2_0(old_data, DESERT)[0]
        == stored_by_0_2_0(old_data, theme_file(tmp_path, "луна"))[0]
        == 35
    )

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from scroller.modes.registry import MODES
from scroller.saves import changes
from scroller.saves.mission_draw import draw_mission
from scroller.saves.missions import Mission, worded
from scroller.saves.profile import Profile, checked
from scroller.saves.ranks import RANKS, TOP_RANK, rank_for, way_to_next_rank

ALL = list(MODES.values())
HERE = Path(__file__).parent


def stored(number, mode, template, target, progress=0):
    fields = {"number": number, "mode": mode, "template": template}
    return fields | {"target": target, "progress": progress, "reward": 25}


@pytest.fixture
def dealt(tmp_path, open_store):
    """Opens a profile whose missions are known."""
    missions = [(0, "rally", "landings", 4), (1, "rally", "far", 400), (2, "cruise", "distance", 1000)]
    saved = {"version": 1, "missions": {str(each[0]): stored(*each) | {"later": 1} for each in missions}}
    (tmp_path / "profile.json").write_text(json.dumps(saved))
    return partial(open_store, ALL)


def settle(store, tally):
    done = store.missions.follow(tally)
    store.bank(tally)
    return done


def progress(store):
    return [mission.progress for mission in store.missions.current()]


def test_a_new_player_has_three_missions_of_three_modes_and_looking_writes_nothing(open_store, tmp_path):
    store = open_store(ALL)
    missions = store.missions.current()
    assert {mission.mode for mission in missions} == {"rally", "invasion", "race"}
    assert all(each.target == each.template.first and not each.template.once_done for each in missions)
    store.close()
    assert not (tmp_path / "profile.json").exists() and open_store(ALL).missions.current() == missions


def test_the_first_missions_stay_once_something_has_been_driven(open_store, run):
    store = open_store(ALL)
    missions = store.missions.current()
    settle(store, run(30))
    store.close()
    assert all(map(Mission.is_same, missions, open_store(ALL).missions.current()))


def test_runs_add_up_or_not_as_the_mission_says_and_each_counts_once(dealt, run, tmp_path):
    store = dealt()
    for metres in (300, 200):
        tally = run(metres, happenings=["clean_landing"])
        assert settle(store, tally) == settle(store, tally) == []
    store.close()
    assert progress(dealt()) == [2, 300, 0]
    assert json.loads((tmp_path / "profile.json").read_text())["missions"]["0"]["later"] == 1


def test_a_mission_pays_once_and_its_successor_waits_for_the_next_run(dealt, run):
    store, tally = dealt(), run(400)
    assert [each.words for each in settle(store, tally)] == ["Drive 400 m in one run"]
    assert settle(store, run(9000, score=9000, tally=tally)) == []
    assert (store.profile.coins, store.profile.stars, progress(store)) == (25, 1, [0, 0, 0])
    assert [each.is_done for each in store.missions.during(tally)] == [False, True, False]
    assert store.missions.current()[1].kind != "rally/far"


def test_a_drive_with_no_end_counts_for_a_new_mission_from_when_it_came(dealt, run):
    store, tally = dealt(), run(600, mode="cruise")
    settle(store, tally)
    old = store.missions.current()[2]
    store.apply(partial(changes.replace_mission, old, old._replace(number=5, progress=0), False))
    settle(store, tally)
    assert settle(store, run(1500, tally=tally)) == [] and progress(store)[2] == 900
    assert len(settle(store, run(1600, tally=tally))) == 1


def test_two_games_add_their_progress_and_are_paid_for_a_mission_once(dealt, run):
    games = dealt(), dealt()
    for store in games:
        assert len(settle(store, run(450, happenings=["clean_landing"]))) == 1
        store.close()
    store = dealt()
    assert (store.profile.coins, store.profile.missions_done, progress(store)[0]) == (25, 1, 2)


def test_a_swap_is_free_earns_nothing_and_keeps_that_kind_away(dealt, run):
    store, tally = dealt(), run(100)
    settle(store, tally)
    kinds = []
    for _ in range(5):
        kinds.append(store.missions.current()[1].kind)
        store.missions.swap(store.missions.current()[1])
    assert len(set(kinds)) == 5 and settle(store, run(500, tally=tally)) == []
    assert store.profile.coins == store.profile.stars == 0


def test_a_mission_that_this_release_lacks_is_replaced(open_store, tmp_path, run):
    saved = {"version": 1, "missions": {"0": stored(9, "sailing", "knots", 5)}}
    (tmp_path / "profile.json").write_text(json.dumps(saved))
    store = open_store(ALL)
    settle(store, run(30))
    store.close()
    assert [each["mode"] in MODES for each in open_store().profile.stored_missions.values()] == [True] * 3


@pytest.mark.parametrize("favourite", MODES)
def test_missions_never_run_out_vary_grow_and_stay_within_reach(favourite):
    bests = {mode.name: {each.measure: each.first / each.scale * 2 for each in mode.missions} for mode in ALL}
    del bests["rally"]["loop"], bests["invasion"]["boss_down"]
    document = checked({"version": 1, "coins": 1, "bests": bests, "choices": {"mode": favourite}})
    profile, board, drawn = Profile(document), [], []
    for number in range(150):
        replaced = board.pop(0) if len(board) == 3 else None
        mission = draw_mission(number, ALL, profile, board, replaced)
        board.append(mission)
        drawn.append(mission)
        document["missions_done"] = number
        assert len({each.template.measure for each in board}) == len(board)
        assert favourite in [each.mode for each in board]
        if mission.template.over == "run":
            best = profile.best(mission.mode, mission.template.measure) * mission.template.scale
            assert mission.target <= max(best * 1.1, mission.template.first)
        assert mission.template.first <= mission.target <= mission.template.last
        assert not set("#{|}") & set(mission.words)
    kinds = {mission.kind for mission in drawn}
    assert len(kinds) > 15 and not kinds & {"rally/loops", "invasion/bosses"}
    early, late = (
        sum(each.target / each.template.first for each in part) for part in (drawn[:20], drawn[-20:])
    )
    assert late > 1.5 * early and (drawn[0].reward, drawn[-1].reward) == (25, 100)


def test_wording():
    assert [worded("Land {a flip|# flips}", n) for n in (1, 1500, 2.5)] == [
        "Land a flip",
        "Land 1,500 flips",
        "Land 2.5 flips",
    ]


def test_ranks_follow_stars_and_are_documented():
    assert [rank_for(stars) for stars in (0, 2, 3, 109, 110, 10**15)] == [1, 1, 2, 15, TOP_RANK, TOP_RANK]
    assert [way_to_next_rank(stars) for stars in (0, 5, 200)] == [(0, 3), (2, 4), (0, 0)]
    manual = (HERE.parents[1] / "docs" / "career.md").read_text(encoding="utf-8")
    assert all(f"| {number} | {rank.name} | {rank.stars} |" in manual for number, rank in enumerate(RANKS, 1))


@pytest.mark.parametrize("source", ["version1.json", "release_0_2_0/profile.json"])
def test_a_veteran_is_not_new_and_loses_nothing(source, open_store, tmp_path):
    assert open_store().profile.is_new
    shutil.copy(HERE / source, tmp_path / "profile.json")
    before, store = json.loads((HERE / source).read_text()), open_store(ALL)
    assert not store.profile.is_new and store.profile.stars == len(before["achievements"])
    store.missions.swap(store.missions.current()[0])
    store.close()
    after = json.loads((tmp_path / "profile.json").read_text())
    assert len(after["missions"]) == 3 and {name: after[name] for name in before} == before

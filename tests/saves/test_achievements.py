import datetime
from pathlib import Path

import pytest
from support.replays import SCRIPTED_EVENTS, SCRIPTED_TICKS, scripted_state

from scroller.modes.rally.mode import RALLY
from scroller.modes.registry import MODES
from scroller.saves.daily import daily_seed
from scroller.saves.tally import PEAKS, RunTally

ACHIEVEMENTS = [each for mode in MODES.values() for each in mode.achievements]
BY_KEY = {each.key: each for each in ACHIEVEMENTS}
STAGE_MEASURES = {"stage_finished", "stage_won", "stage_best", "medal_time", "gold_time", "new_medal"}
STAGE_MEASURES |= {"new_gold", "cup_finished", "cup_won"}


@pytest.mark.parametrize("mode", MODES)
def test_the_table_is_sound_and_documented(mode, run):
    measures = {*run(happenings=MODES[mode].art().happenings, mode=mode).measures(), "jumps"}
    measures |= STAGE_MEASURES if MODES[mode].has_stages else set()
    manual = (Path(__file__).parents[2] / "docs" / "achievements.md").read_text(encoding="utf-8")
    assert len(BY_KEY) == len(ACHIEVEMENTS) >= 24 and MODES[mode].achievements
    for each in MODES[mode].achievements:
        assert each.measure in measures and (each.over == "run" or each.measure not in PEAKS)
        assert f"| {each.title} | {each.description} | {each.reward} |" in manual
    for each in MODES[mode].missions:
        assert each.measure in measures
        assert each.measure not in PEAKS or (each.over == "run" and MODES[mode].can_end)
    assert len({each.key for each in MODES[mode].missions}) == len(MODES[mode].missions) >= 4


def test_a_tally_follows_a_run():
    tally = RunTally(RALLY, "desert", 1, True, 9.0)
    for tick in range(SCRIPTED_TICKS + 1):
        tally.follow(scripted_state(tick), SCRIPTED_EVENTS.get(tick, ()))
    counts = {"runs": 1, "daily_runs": 1, "backflip": 1, "score": 1635, "coins": 21, "chain": 2}
    peaks = {"distance": 100, "seconds": 545 / 60, "speed": 12, "jump": 1.5, "wave_reached": 2}
    assert tally.measures() == counts | peaks | {"jumps": 1, "air_seconds": 1.5}


def test_one_is_earned_and_paid_once_in_its_own_mode(open_store, run):
    store = open_store()
    assert store.award(run(499)) == store.award(run(600, mode="cruise")) == []
    assert store.award(run(500)) == [BY_KEY["rally_500m"]] and store.award(run(600)) == []
    store.close()
    store = open_store()
    assert store.profile.coins == 25 and store.progress(RALLY, BY_KEY["rally_500m"]) == 1


def test_achievements_count_past_runs_and_the_present_one_once(open_store, run):
    store = open_store()
    store.bank(run(250, happenings=["clean_landing"] * 2))
    tally = run(100, coins=10, happenings=["clean_landing"])
    for _ in range(2):
        assert not store.award(tally)
        assert [store.progress(RALLY, each) for each in RALLY.achievements[:3]] == pytest.approx(
            [0.5, 0.2, 0.6]
        )
        store.bank(tally)
    assert store.award(run(happenings=["clean_landing"] * 2, tally=tally)) == [BY_KEY["rally_landings"]]


def test_the_daily_seed_is_the_date():
    assert daily_seed(datetime.date(2031, 3, 9)) == 20310309

import datetime

import pytest

from scroller.saves.daily import DAILY_METRES, daily_seed


def day(number):
    """Day 2 is in another year than day 1."""
    return datetime.date(2030, 12, 30) + datetime.timedelta(number)


@pytest.fixture
def drive(run):
    def drive(store, number, metres=DAILY_METRES):
        tally = run(metres, seed=daily_seed(day(number)), daily=True)
        coins = store.award_daily(tally)
        store.bank(tally)
        return coins

    return drive


def test_each_day_in_a_row_pays_more_up_to_a_week_and_once(open_store, drive):
    store = open_store()
    assert drive(store, 0, DAILY_METRES - 1) == 0
    paid = [drive(store, number) for number in (0, 0, 1, 2, 3, 4, 5, 6, 7)]
    assert paid == [50, 0, 65, 80, 95, 110, 125, 140, 140] and store.profile.coins == sum(paid)
    assert [store.profile.daily(day(number)) for number in (7, 8, 9)] == [
        (8, 0, True),
        (8, 140, False),
        (0, 50, False),
    ]
    assert (drive(store, 9), store.profile.longest_streak) == (50, 8)


def test_a_day_has_its_own_best_which_other_tracks_do_not_touch(open_store, drive, run):
    store = open_store()
    store.bank(run(900, seed=daily_seed(day(0))))  # the same road, but not as the daily track
    drive(store, 0, 120)
    drive(store, 0, 80)
    tally = run(50, seed=daily_seed(day(1)), daily=True)
    assert store.bank(tally) == set() and tally.broken_today == {"distance"}
    store.close()
    best = open_store().profile.daily_record
    assert [best(day(number), "rally", "desert").distance for number in range(3)] == [120, 50, 0]
    assert best(day(0), "rally", "alpine").distance == best(day(0), "invasion", "desert").distance == 0


def test_a_clock_set_back_pays_nothing_and_keeps_the_streak(open_store, drive):
    store = open_store()
    assert [drive(store, number) for number in (5, 6, 5, 3)] == [50, 65, 0, 0]
    assert store.profile.daily(day(3)).streak == 2 and drive(store, 7) == 80


def test_a_clock_that_was_years_ahead_locks_nobody_out(open_store, drive):
    store = open_store()
    assert [drive(store, number) for number in (0, 4000, 1, 1)] == [50, 50, 65, 0]


def test_old_days_are_dropped_and_the_streak_goes_on(open_store, drive):
    store = open_store()
    for number in range(70):
        drive(store, number)
    assert len(store.profile.document["daily"]) == 60 and store.profile.daily(day(69)).streak == 70
    assert [drive(store, -500), drive(store, -500)] == [50, 0]


def test_two_games_are_paid_for_a_day_once(open_store, drive):
    games = open_store(), open_store()
    for store in games:
        assert drive(store, 0) == 50
        store.close()
    assert open_store().profile.coins == 50

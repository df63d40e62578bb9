import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from scroller.saves.profile import Record

VERSION_1 = Path(__file__).with_name("version1.json").read_text()


@pytest.fixture
def main(tmp_path):
    (tmp_path / "profile.json").write_text(VERSION_1)
    return tmp_path / "profile.json"


def test_version_1_opens_whole(main, open_store):
    store = open_store()
    profile = store.profile
    assert (profile.coins, profile.owns("Zoë"), profile.owns("truck")) == (340, True, False)
    assert (profile.levels("dirt bike"), profile.levels("truck")) == ({"engine": 2, "tank": 1}, {})
    assert profile.choices == {"vehicle": "dirt bike", "driver": "Zoë", "mode": "rally", "theme": "alpine"}
    assert profile.record("rally", "alpine") == Record(1234.5, 20270102, 900, -4)
    assert (profile.total("rally", "runs"), profile.best("rally", "jump")) == (6, 1.25)
    assert profile.achieved == {"rally_500m", "rally_coins"} and not store.notices


def test_purchases_need_coins_and_outlast_the_game(main, open_store):
    store = open_store()
    assert not any(
        [store.buy("truck", 341), store.upgrade("x", "tank", 341), store.spend(341), store.spend(-1)]
    )
    assert store.buy("truck", 100) and store.buy("truck", 100) and store.spend(5)
    assert store.upgrade("truck", "tank", 10) and store.upgrade("truck", "tank", 20)
    store.choose(vehicle="truck", driver=None)
    store.close()
    for profile in (store.profile, open_store().profile):
        assert (profile.coins, profile.owns("truck"), profile.levels("truck")) == (205, True, {"tank": 2})
        assert profile.choices == {"vehicle": "truck", "mode": "rally", "theme": "alpine"}


def test_a_run_banked_again_counts_nothing_twice(open_store, run):
    store, tally = open_store(), run(100, coins=10, score=50, happenings=["backflip"])
    assert store.bank(tally) == store.bank(tally) == {"distance", "score"}
    store.bank(run(150, coins=14, score=50, tally=tally))
    assert store.bank(run(120, score=70, seed=8)) == {"score"}
    assert not store.bank(run(30))
    store.close()
    profile = open_store().profile
    assert (profile.coins, profile.record("rally", "desert")) == (14, Record(150, 7, 70, 8))
    assert [profile.total("rally", name) for name in ("runs", "distance", "backflip")] == [3, 300, 1]


def test_unknown_parts_survive_a_rewrite(main, open_store, run):
    document = json.loads(VERSION_1) | {"pets": [{"name": "Rex"}]}
    document["records"]["rally"]["desert"] = {"medal": "gold"}
    document["achievements"].append("from_a_later_release")
    main.write_text(json.dumps(document))
    store = open_store()
    store.bank(run(50))
    store.close()
    written = json.loads(main.read_text())
    assert written["records"]["rally"]["desert"] == {"medal": "gold", "distance": 50, "distance_seed": 7}
    assert all(written[name] == document[name] for name in ("pets", "owned", "upgrades", "achievements"))


def test_two_games_cannot_spend_the_same_coins(main, open_store):
    first, second = open_store(), open_store()
    assert first.buy("truck", 300)
    first.flush()
    assert second.buy("rover", 300)
    second.flush()
    assert (second.profile.coins, second.profile.owns("truck"), second.profile.owns("rover")) == (
        40,
        True,
        False,
    )
    assert list(second.notices) == ["Another game spent those coins first, so rover was not bought."]


def test_what_two_games_both_buy_or_earn_counts_once(main, open_store, run):
    for store in [open_store(), open_store()]:
        store.buy("truck", 100)
        store.upgrade("truck", "tank", 40)
        store.award(run(happenings=["saucer_down"], mode="invasion"))
        store.close()
    profile = open_store().profile
    assert (profile.coins, profile.levels("truck")) == (340 - 140 + 25, {"tank": 1})


DAMAGE = [VERSION_1[:99], "", "[]", "[" * 99_999, "\0" * 50, " " * 4_000_001 + VERSION_1]
DAMAGE += [VERSION_1.replace("340", bad) for bad in ("NaN", "-1", '"340"', "true", "1e999")]
DAMAGE += [VERSION_1.replace("1234.5", "NaN"), VERSION_1.replace('{"engine": 2, "tank": 1}', "3")]


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_profile_is_set_aside_for_the_last_good_one(damage, main, open_store):
    store = open_store()
    store.spend(40)
    store.close()
    main.write_text(damage)
    store = open_store()
    (aside,) = main.parent.glob("profile.damaged-*")
    assert store.profile.coins == 300 and aside.read_text() == damage
    assert aside.name in store.notices.popleft() and not store.notices and not open_store().notices


def test_with_no_good_copy_a_new_profile_begins(main, open_store):
    for damage in ("first", "second"):
        main.write_text(damage)
        main.with_name("profile.spare.json").write_text(damage)
        assert "a new one has begun" in open_store().notices.popleft()
    kept = sorted(path.read_text() for path in main.parent.glob("*.damaged-*"))
    assert kept == ["first", "first", "second", "second"]


def test_a_newer_profile_is_left_untouched_whenever_it_appears(main, open_store, run):
    running, newer = open_store(), '{"version": 2, "coins": {"gold": 5}}'
    main.write_text(newer)
    for store in (running, open_store()):
        before = store.profile.coins
        store.bank(run(coins=9))
        store.close()
        assert store.profile.coins == before + 9 and "newer" in store.notices.popleft() and not store.notices
    assert [path.read_text() for path in main.parent.glob("profile*")] == [newer]


def test_a_full_disk_harms_nothing_and_saving_catches_up(main, open_store, run, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for _ in range(2):
            store.bank(run(coins=5))
            store.flush()
    assert list(store.notices) == ["Your progress cannot be saved: No space left on device"]
    assert [path.read_text() for path in main.parent.glob("profile*")] == [VERSION_1]
    store.close()
    assert open_store().profile.coins == 350


PLAYER = """
import pathlib, sys
from scroller.saves.store import ProfileStore
from scroller.saves.tally import RunTally
from scroller.modes.rally.mode import RALLY
store, tally = ProfileStore(pathlib.Path(sys.argv[1])), RunTally(RALLY, "desert", 1)
for tally.coins in range(1, int(sys.argv[2]) + 1):
    store.bank(tally)
    store.flush()
    print(tally.coins, flush=True)
store.close()
"""


def player(folder, coins):
    return subprocess.Popen([sys.executable, "-c", PLAYER, folder, str(coins)], stdout=subprocess.PIPE)


def test_games_at_once_lose_none_of_each_others_coins(tmp_path, open_store):
    for game in [player(tmp_path, 60) for _ in range(3)]:
        game.communicate()
    assert open_store().profile.coins == 180


def test_a_kill_loses_nothing_that_was_saved(tmp_path, open_store):
    rng, coins = random.Random(5), 0
    for _ in range(4):
        game = player(tmp_path, 10**9)
        game.stdout.readline()
        time.sleep(rng.uniform(0, 0.02))
        game.kill()
        saved, store = 1 + len(game.stdout.read().split()), open_store()
        game.communicate()
        assert store.profile.coins - coins in (saved, saved + 1) and not store.notices
        coins = store.profile.coins

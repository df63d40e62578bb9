from contextlib import closing
from unittest.mock import Mock

import psutil
import pytest
from support.command import eventually
from support.pages import contents
from support.themes import plain_theme, write_theme

from scroller.base.child_process import MOST_RESTARTS
from scroller.base.errors import ScrollerError
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.source import fresh_page
from scroller.pages.worker import try_page


def keys_of(loaded, numbers):
    return [
        PageKey(loaded.address, loaded.fingerprint, 5, 1, PageLayout(15, 120, 3), number)
        for number in numbers
    ]


def settle(bank, keys):
    bank.want(keys)
    eventually(lambda: bank.collect() or (bank.worker.alive and not any(map(bank.pending, keys))))


@pytest.fixture
def bank():
    with closing(Bank(background=True)) as bank:
        yield bank


def test_the_worker_brings_the_same_pages_ahead_of_need(tmp_path, bank):
    loaded = plain_theme(tmp_path, ("def road(page):", "def road(page):\n    print('chatter')"))
    keys = keys_of(loaded, range(4))
    settle(bank, keys)
    for key in keys:
        assert contents(bank.take(loaded, key)) == contents(fresh_page(loaded, key))
    assert bank.late == 0


def test_a_dead_worker_is_replaced(tmp_path, bank):
    loaded, first = plain_theme(tmp_path), bank.worker
    psutil.Process(first.pid).kill()
    eventually(lambda: not first.alive)
    assert bank.take(loaded, *keys_of(loaded, [9])) and bank.late == 1
    settle(bank, keys := keys_of(loaded, range(3)))
    assert bank.worker is not first and all(map(bank.peek, keys))


def test_a_theme_edited_during_play_keeps_the_art_it_started_with(tmp_path, bank):
    loaded = plain_theme(tmp_path)
    write_theme(tmp_path, ("0.3)", "0.9)"))
    settle(bank, keys := keys_of(loaded, [0]))
    assert bank.peek(keys[0]) is None
    assert bank.take(loaded, keys[0])[0].masks == fresh_page(loaded, keys[0])[0].masks


def test_a_providers_error_reaches_the_game_with_its_line(tmp_path, bank):
    loaded = plain_theme(tmp_path, ("page.below(page.ground)", "page.under(page.ground)"))
    settle(bank, keys := keys_of(loaded, [0]))
    with pytest.raises(ScrollerError, match=r"plain.py:11: AttributeError"):
        bank.take(loaded, keys[0])


def test_the_bank_is_bounded_and_keeps_what_is_wanted(tmp_path):
    loaded, bank = plain_theme(tmp_path), Bank(cap=40_000)
    bank.want(kept := keys_of(loaded, [0]))
    for key in keys_of(loaded, range(40)):
        bank.take(loaded, key)
        assert bank.size <= 40_000
    assert bank.peek(kept[0]) and not bank.peek(*keys_of(loaded, [1]))


def test_a_worker_that_gets_no_time_is_replaced_by_one_that_takes_its_share(tmp_path, bank):
    loaded, first = plain_theme(tmp_path), bank.worker
    psutil.Process(first.pid).suspend()
    settle(bank, keys := keys_of(loaded, range(2)))
    assert all(map(bank.peek, keys)) and "--polite" not in psutil.Process(bank.worker.pid).cmdline()


def test_a_worker_that_keeps_dying_is_given_up(tmp_path, monkeypatch):
    started = []

    def stillborn(*_):
        started.append(Mock(alive=False))
        return started[-1]

    monkeypatch.setattr("scroller.pages.bank.Child", stillborn)
    monkeypatch.setattr("scroller.pages.bank._RESPAWN_SECONDS", -1)
    loaded, bank = plain_theme(tmp_path), Bank(background=True)
    for _ in range(50):
        bank.collect()
    assert len(started) == 1 + MOST_RESTARTS and bank.worker is None
    assert bank.take(loaded, *keys_of(loaded, [0]))


def test_the_worker_waits_only_once_for_a_theme_that_hangs(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("scroller.base.time_limit.SECONDS", 0.5)
    hang = ("page.below(page.ground)", "print('drawing')\n    while True: pass")
    stuck, sound, hung = plain_theme(tmp_path, hang, name="stuck"), plain_theme(tmp_path), set()
    assert [try_page(key, None, hung) for key in keys_of(stuck, range(3))] == [None] * 3
    assert capsys.readouterr().out == "drawing\n"
    monkeypatch.undo()
    assert try_page(*keys_of(sound, [0]), None, hung)

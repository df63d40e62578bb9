import errno
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.command import succeed
from support.pages import contents
from support.themes import plain_theme, write_theme

from scroller.base.theme_faults import ENGINE
from scroller.pages.disk import DiskCache
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.source import fetch_page, fresh_page


def key_of(loaded, depth=1, number=0):
    return PageKey(loaded.address, loaded.fingerprint, 5, depth, PageLayout(15, 120, 3), number)


@pytest.fixture
def cache(tmp_path):
    return DiskCache(tmp_path / "cache")


def test_a_cached_page_equals_a_fresh_one(loaded, cache):
    for depth in range(len(loaded.theme.depths)):
        key = key_of(loaded, depth, -1)
        assert cache.read(key) is None
        fetch_page(loaded, key, cache)
        assert contents(cache.read(key)) == contents(fresh_page(loaded, key))


def test_any_damage_is_noticed_and_mended(tmp_path, cache):
    loaded, rng = plain_theme(tmp_path), random.Random(1)
    key = key_of(loaded)
    page = fetch_page(loaded, key, cache)
    (path,) = cache.folder.iterdir()
    whole = path.read_bytes()
    places = [rng.randrange(len(whole)) for _ in range(15)]
    flips = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    for damaged in [b"", whole + b"\0", *flips, *(whole[:at] for at in places)]:
        path.write_bytes(damaged)
        assert cache.read(key) is None
        assert contents(fetch_page(loaded, key, cache)) == contents(page)
        assert path.read_bytes() == whole


def test_one_pages_file_cannot_pass_for_anothers(tmp_path, cache):
    loaded = plain_theme(tmp_path)
    for number in (0, 1):
        fetch_page(loaded, key_of(loaded, number=number), cache)
    one, other = cache.folder.iterdir()
    one.write_bytes(other.read_bytes())
    assert [cache.read(key_of(loaded, number=number)) for number in (0, 1)].count(None) == 1


@pytest.mark.parametrize("problem", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_changes_nothing(tmp_path, cache, monkeypatch, problem):
    def refuse(*_):
        raise OSError(problem, os.strerror(problem))

    loaded = plain_theme(tmp_path)
    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert contents(fetch_page(loaded, key_of(loaded), cache)) == contents(fresh_page(loaded, key_of(loaded)))
    assert not list(cache.folder.iterdir())


def test_a_file_in_the_folders_place_changes_nothing(tmp_path, cache):
    loaded = plain_theme(tmp_path)
    cache.folder.write_text("mine")
    assert contents(fetch_page(loaded, key_of(loaded), cache)) == contents(fresh_page(loaded, key_of(loaded)))
    assert cache.folder.read_text() == "mine"


def test_two_games_keep_to_the_cap_and_read_only_whole_pages(tmp_path):
    loaded, cap = plain_theme(tmp_path), 150_000
    page = fresh_page(loaded, key_of(loaded))

    def play(_):
        cache = DiskCache(tmp_path / "cache", cap)
        for number in range(150):
            cache.write(key_of(loaded, number=number), page)
            read = cache.read(key_of(loaded, number=number))
            assert read is None or contents(read) == contents(page)
        return cache

    with ThreadPoolExecutor(2) as games:
        cache, _ = games.map(play, range(2))
    assert cap / 2 < sum(entry.size for entry in cache.entries()) <= cap
    assert cache.read(key_of(loaded, number=149)) and not cache.read(key_of(loaded, number=0))


def test_editing_a_theme_or_its_helper_shows_at_once(tmp_path):
    def picture():
        succeed("snapshot", "--theme", theme, "-o", tmp_path / "out.png", "--size", "320x240")
        return (tmp_path / "out.png").read_bytes()

    edits = [("2 + 3", "LEVEL + 3"), ("NOON = ", "from plain_level import LEVEL\nNOON = ")]
    theme = write_theme(tmp_path, *edits)
    (tmp_path / "plain_level.py").write_text("LEVEL = 2")
    first = picture()
    assert picture() == first
    (tmp_path / "plain_level.py").write_text("LEVEL = 4.5")
    second = picture()
    write_theme(tmp_path, *edits, ("0.3)", "0.9)"))
    assert len({first, second, picture()}) == 3


def test_editing_the_toolkit_makes_entries_stale(tmp_path):
    def fingerprint():
        code = "from scroller.catalogue.loading import *; print(find_theme('desert').fingerprint)"
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)

    shutil.copytree(ENGINE, tmp_path / "scroller")
    before = fingerprint()
    with (tmp_path / "scroller/art/pen.py").open("a") as file:
        file.write("# changed\n")
    assert fingerprint() != before


@pytest.mark.parametrize(
    ("name", "label"),
    [("Пустыня", "Пустыня"), ("Ła\u0328ka", "Łąka"), ("रेगिस्तान", "रेगिस्तान"), ("a b-c.d", "a_b_c_d")],
)
def test_pages_are_listed_under_their_themes_own_letters(tmp_path, cache, name, label):
    loaded = plain_theme(tmp_path, name=name)
    fetch_page(loaded, key_of(loaded), cache)
    (entry,) = cache.entries()
    assert entry.theme == label and entry.path.name.startswith(f"{label}-")

from pathlib import Path

from scroller.base.folders import cache_folder


def test_a_checkout_keeps_its_art_cache_in_its_own_folder(monkeypatch):
    monkeypatch.delenv("SCROLLER_CACHE_DIR")
    assert cache_folder() == Path(__file__).resolve().parents[2] / "cache"

import threading
from contextlib import closing

import pytest
from support.command import eventually

from scroller.render.background_cache import BackgroundCache


@pytest.fixture
def kitchen():
    """A pantry whose dishes are their recipes. Making the one called "slow" waits for `go`."""
    made, go = [], threading.Event()

    def make(key, recipe, last):
        if key == "slow":
            go.wait(30)
        made.append(key)
        return 1 / recipe

    with closing(BackgroundCache(make, background=True)) as cache:
        yield cache, made, go
        go.set()


def test_what_is_missing_is_made_before_what_is_out_of_date(kitchen):
    cache, made, go = kitchen
    eventually(lambda: cache.order("stale", 1) and not cache._shelves["stale"].queued)
    for key in ("slow", "stale", "missing"):
        cache.order(key, 2)
    go.set()
    eventually(lambda: len(made) == 4)
    assert made == ["stale", "slow", "missing", "stale"]


def test_an_older_order_does_not_undo_what_was_taken_since(kitchen):
    cache, made, go = kitchen
    cache.order("slow", 1)
    cache.order("strip", 2)
    assert cache.take("strip", 4) == 0.25
    go.set()
    eventually(lambda: cache.order("last", 1))
    assert cache.peek("strip") == 0.25 and made.count("strip") == 1


def test_an_error_reaches_the_taker_and_the_cook_goes_on(kitchen):
    cache, _, _ = kitchen
    eventually(lambda: cache.order("strip", 1) and not cache._shelves["strip"].queued)
    cache.order("strip", 0)
    eventually(lambda: cache.order("other", 1) and cache.peek("strip") is None)
    with pytest.raises(ZeroDivisionError):
        cache.take("strip", 0)

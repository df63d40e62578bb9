import threading
from contextlib import closing

import pytest
from support.command import eventually

from scroller.render.background_cache import BackgroundCache


@pytest.fixture
def gated_cache():
    """A cache whose values are one over their recipes. Making the one called "slow" waits for `go`."""
    made, go = [], threading.Event()

    def make(key, recipe, last):
        if key == "slow":
            go.wait(30)
        made.append(key)
        return 1 / recipe

    with closing(BackgroundCache(make, background=True)) as cache:
        yield cache, made, go
        go.set()


def test_what_is_missing_is_made_before_what_is_out_of_date(gated_cache):
    cache, made, go = gated_cache
    eventually(lambda: cache.order("stale", 1) and not cache._entries["stale"].queued)
    for key in ("slow", "stale", "missing"):
        cache.order(key, 2)
    go.set()
    eventually(lambda: len(made) == 4)
    assert made == ["stale", "slow", "missing", "stale"]


def test_an_older_order_does_not_undo_what_was_taken_since(gated_cache):
    cache, made, go = gated_cache
    cache.order("slow", 1)
    cache.order("strip", 2)
    assert cache.take("strip", 4) == 0.25
    go.set()
    eventually(lambda: cache.order("last", 1))
    assert cache.peek("strip") == 0.25 and made.count("strip") == 1


def test_an_error_reaches_the_taker_and_the_worker_goes_on(gated_cache):
    cache, _, _ = gated_cache
    eventually(lambda: cache.order("strip", 1) and not cache._entries["strip"].queued)
    cache.order("strip", 0)
    eventually(lambda: cache.order("other", 1) and cache.peek("strip") is None)
    with pytest.raises(ZeroDivisionError):
        cache.take("strip", 0)

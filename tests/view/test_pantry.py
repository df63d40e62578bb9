import threading
from contextlib import closing

import pytest
from support.command import eventually

from scroller.view.painters.pantry import Pantry


@pytest.fixture
def kitchen():
    """A pantry whose dishes are their recipes. Making the one called "slow" waits for `go`."""
    made, go = [], threading.Event()

    def make(key, recipe, last):
        if key == "slow":
            go.wait(30)
        made.append(key)
        return 1 / recipe

    with closing(Pantry(make, background=True)) as pantry:
        yield pantry, made, go
        go.set()


def test_what_is_missing_is_made_before_what_is_out_of_date(kitchen):
    pantry, made, go = kitchen
    eventually(lambda: pantry.order("stale", 1) and not pantry._shelves["stale"].queued)
    for key in ("slow", "stale", "missing"):
        pantry.order(key, 2)
    go.set()
    eventually(lambda: len(made) == 4)
    assert made == ["stale", "slow", "missing", "stale"]


def test_an_older_order_does_not_undo_what_was_taken_since(kitchen):
    pantry, made, go = kitchen
    pantry.order("slow", 1)
    pantry.order("strip", 2)
    assert pantry.take("strip", 4) == 0.25
    go.set()
    eventually(lambda: pantry.order("last", 1))
    assert pantry.peek("strip") == 0.25 and made.count("strip") == 1


def test_an_error_reaches_the_taker_and_the_cook_goes_on(kitchen):
    pantry, _, _ = kitchen
    eventually(lambda: pantry.order("strip", 1) and not pantry._shelves["strip"].queued)
    pantry.order("strip", 0)
    eventually(lambda: pantry.order("other", 1) and pantry.peek("strip") is None)
    with pytest.raises(ZeroDivisionError):
        pantry.take("strip", 0)

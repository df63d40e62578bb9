"""The collector's schedule: every cycle goes, and no collection during play looks at many objects."""

import gc
import weakref
from collections import deque
from contextlib import closing

import pytest

from scroller.game.gc_schedule import GcSchedule


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def gc_schedule():
    with closing(GcSchedule()) as gc_schedule:
        yield gc_schedule


def test_cycles_that_live_a_while_never_pile_up(gc_schedule):
    in_use, in_memory, most = deque(maxlen=600), weakref.WeakValueDictionary(), 0
    for frame in range(30_000):
        gc_schedule.sweep()
        in_use.append(Cycle())
        in_memory[frame] = in_use[-1]
        most = max(most, len(in_memory))
    assert most < 7500


def test_freezing_stops_so_that_even_big_worlds_do_not_pile_up(gc_schedule):
    worlds = weakref.WeakSet()
    for _ in range(25):
        worlds.add(world := Cycle())
        world.parts = [[] for _ in range(8000)]
        for _ in range(120):
            gc_schedule.sweep()
    assert len(worlds) <= 14


def test_worlds_dropped_in_quick_succession_are_all_collected(gc_schedule):
    worlds, most = weakref.WeakSet(), 0
    for frame in range(3000):
        gc_schedule.sweep()
        if frame % 10 == 0:
            worlds.add(world := Cycle())
            world.parts = [[] for _ in range(1000)]
        most = max(most, len(worlds))
    assert most <= 14


def test_what_lasts_is_hidden_from_collections_during_play(gc_schedule):
    looked_at, lasting = [], []

    def count(phase, details):
        if phase == "start" and details["generation"] == 2:
            looked_at.append(len(gc.get_objects()))

    gc.callbacks.append(count)
    try:
        for _ in range(9000):
            gc_schedule.sweep()
            lasting += ([] for _ in range(3))
    finally:
        gc.callbacks.remove(count)
    assert looked_at and max(looked_at) < 7600


def test_a_cycle_frozen_at_the_start_goes_when_the_picture_stands_still(gc_schedule):
    first = Cycle()
    gc_schedule.sweep()
    gone = weakref.ref(first)
    del first
    for _ in range(700):
        gc_schedule.sweep()
    assert gone() is not None
    gc_schedule.collect_everything()
    assert gone() is None

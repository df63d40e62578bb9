import math
import random

import pytest

from scroller.game.window.pacer import Pacer


class Clock:
    """Sleeps a little long, as real ones do."""

    def __init__(self):
        self.now, self.rng = 100.0, random.Random(1)

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + self.rng.uniform(0, 0.0003)


@pytest.mark.parametrize("fps", [30, 60, 144, 240])
@pytest.mark.parametrize("vsync", [False, True])
def test_steps_are_even_and_keep_to_the_clock(fps, vsync):
    clock = Clock()
    pacer, steps = Pacer(fps, vsync, clock, clock.sleep), []
    for _ in range(fps * 10):
        steps.append(pacer.wait())
        clock.now += clock.rng.uniform(0.0005, 0.003)
        if vsync:
            clock.now = math.ceil(clock.now * fps) / fps + clock.rng.uniform(0, 0.0003)
    assert all(step == pytest.approx(1 / fps, rel=0.02) for step in steps[2:])
    assert sum(steps) == pytest.approx(clock.now - 100, abs=2 / fps)


def test_after_a_stall_the_game_goes_on_from_where_it_was():
    clock = Clock()
    pacer = Pacer(60, False, clock, clock.sleep)
    clock.now += 3600
    assert [pacer.wait() for _ in range(5)] == pytest.approx([1 / 60] * 5, rel=0.01)
    assert clock.now == pytest.approx(3700 + 4 / 60, abs=0.002)


def test_a_slow_machine_keeps_real_time_and_uncapped_never_sleeps():
    for fps in (60, 0):
        clock, steps = Clock(), []
        pacer = Pacer(fps, False, clock, sleep=None)
        for _ in range(200):
            clock.now += 0.025
            steps.append(pacer.wait())
        assert sum(steps) == pytest.approx(5, rel=0.01)

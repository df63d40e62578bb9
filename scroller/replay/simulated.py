"""A run with no window, recorded."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.replay.recorder import Recorder
from scroller.replay.replay import Replay
from scroller.sim.kinds import Mode
from scroller.sim.simulate import Report, simulate
from scroller.sim.state import Event
from scroller.sim.world import World
from scroller.theme.catalogue import Found


def simulate_recorded(
    found: Found, seed: int, seconds: float, at: float = 0.0, driver: str = "autopilot", mode: Mode = "cruise"
) -> tuple[Report, Replay]:
    recorders = []

    def watch(world: World) -> Callable[[Sequence[Event]], None]:
        recorders.append(recorder := Recorder(world, theme=found))
        return recorder.record

    report = simulate(found.theme, seed, seconds, at, driver, mode, watch)
    return report, recorders[0].finish()

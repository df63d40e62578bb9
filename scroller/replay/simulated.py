"""A run with no window, recorded."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.replay.recorder import Recorder, Snapshot
from scroller.sim.simulate import Report, simulate
from scroller.sim.state import Event
from scroller.sim.world import World


def simulate_recorded(
    loaded: LoadedTheme, world: World, seconds: float, driver: str = "autopilot"
) -> tuple[Report, Snapshot]:
    """Simulate and record a new world of this theme. Raises as soon as the run has outgrown a replay."""
    recorder = Recorder(world, theme=loaded)

    def record(events: Sequence[Event]) -> None:
        recorder.record(events)
        if recorder.is_cut_short:
            raise ScrollerError(
                f"A replay holds only {int(recorder.finish().seconds)} seconds of this run, "
                "so nothing was recorded. Lower --seconds, or leave out --record."
            )

    report = simulate(world, seconds, driver, record)
    return report, recorder.snapshot()

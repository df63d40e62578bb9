"""A run with no window, recorded."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.replay.recorder import Recorder, Snapshot
from scroller.sim.kinds import Mode
from scroller.sim.simulate import Report, simulate
from scroller.sim.state import Event
from scroller.sim.world import World


def simulate_recorded(
    loaded: LoadedTheme,
    seed: int,
    seconds: float,
    at: float = 0.0,
    driver: str = "autopilot",
    mode: Mode = "cruise",
) -> tuple[Report, Snapshot]:
    """Raises as soon as the run has outgrown a replay."""
    recorders = []

    def watch(world: World) -> Callable[[Sequence[Event]], None]:
        recorders.append(recorder := Recorder(world, theme=loaded))

        def record(events: Sequence[Event]) -> None:
            recorder.record(events)
            if recorder.is_cut_short:
                raise ScrollerError(
                    f"A replay holds only {int(recorder.finish().seconds)} seconds of this run, "
                    "so nothing was recorded. Lower --seconds, or leave out --record."
                )

        return record

    report = simulate(loaded.theme, seed, seconds, at, driver, mode, watch)
    return report, recorders[0].snapshot()

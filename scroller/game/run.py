"""A drive that counts: it is recorded and tallied."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import find_mode
from scroller.replay.recorder import Recorder
from scroller.saves.tally import RunTally
from scroller.scene.drive import Drive
from scroller.sim.state import Controls, Event
from scroller.sim.world import TICK, World


class Run(Drive):
    def __init__(
        self,
        loaded: LoadedTheme,
        world: World,
        driver: Callable[[World], Callable[[], Controls]],
        recorder: Recorder,
        record_key: str,
        daily: bool,
    ) -> None:
        super().__init__(loaded, world, driver)
        self.recorder = recorder
        self.start = world.state.x
        self.tally = RunTally(find_mode(self.mode), record_key, world.seed, daily, self.start)
        self._first_pedal: float | None = None
        self.warned_of_length = False
        self.saved_seconds = 0.0
        """How long it had lasted when it was last saved."""

    @property
    def seconds_driven(self) -> float:
        """The time since the first pedal, as it is seen."""
        return 0.0 if self._first_pedal is None else max(self.state.seconds - self._first_pedal, 0.0)

    def advance(self, seconds: float) -> Sequence[Event]:
        was_over = self.state.status.ended
        events = super().advance(seconds)
        if not was_over:
            self.tally.follow(self.state, events)
        return events

    def _tick(self) -> Sequence[Event]:
        events = super()._tick()
        self.recorder.record(events)
        if self._first_pedal is None:
            state = self.world.state
            if state.controls.gas or state.controls.brake:
                self._first_pedal = state.seconds - TICK
        return events

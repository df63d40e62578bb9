"""A drive that counts: it is recorded and tallied."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import find_mode
from scroller.replay.recorder import Recorder
from scroller.saves.stage_records import StageRecord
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
        self.tally.sets_records = self.stage is None
        self.record_before: StageRecord | None = None
        """Set once its finish is in the profile: the stage's record as it stood until then."""
        self.ghost_seconds: float | None = None
        """The time of the friend's ghost that it is driven against."""
        self.is_given_up = False
        """Whether another try at the same stage of a cup has been asked for."""
        self._first_pedal: float | None = None
        self.warned_of_length = False
        self.saved_seconds = 0.0
        """How long it had lasted when it was last saved."""

    @property
    def has_set_off(self) -> bool:
        """Whether the player has driven. During a countdown, the pedals do nothing."""
        return self.recorder.was_driven and not self.state.status.countdown

    @property
    def has_finished(self) -> bool:
        """Whether it has crossed a stage's finish line."""
        return self.state.status.ended == "finish"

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

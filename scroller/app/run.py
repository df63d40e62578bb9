"""A drive that counts: it is recorded and tallied."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.app.drive import Drive
from scroller.app.saved.tally import RunTally
from scroller.replay.recorder import Recorder
from scroller.sim.state import Controls, Event
from scroller.sim.world import World
from scroller.theme.catalogue import Found


class Run(Drive):
    def __init__(
        self,
        found: Found,
        world: World,
        driver: Callable[[World], Callable[[], Controls]],
        recorder: Recorder,
        theme_key: str,
        daily: bool,
    ) -> None:
        super().__init__(found, world, driver)
        self.recorder, self.start = recorder, world.state.x
        self.tally = RunTally(world.mode, theme_key, world.seed, daily, self.start)
        self.warned_of_length = False
        self.saved_seconds = 0.0
        """How long it had lasted when it was last saved."""

    def advance(self, seconds: float) -> Sequence[Event]:
        was_over = self.state.status.ended
        events = super().advance(seconds)
        if not was_over:
            self.tally.follow(self.state, events)
        return events

    def _tick(self) -> Sequence[Event]:
        events = super()._tick()
        self.recorder.record(events)
        return events

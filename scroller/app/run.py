"""A drive that counts: it is recorded and tallied."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.app.drive import Drive
from scroller.app.saved.tally import RunTally
from scroller.replay.header import theme_name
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
        daily: bool,
    ) -> None:
        super().__init__(found, world, driver)
        self.recorder, self.start = recorder, world.state.x
        self.tally = RunTally(world.mode, theme_name(found), world.seed, daily, self.start)
        self.warned_of_length = False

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

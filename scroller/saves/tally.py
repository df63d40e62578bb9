"""What a player has done in one run."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.saves.achievements import SavedMode
from scroller.sim.state import Event, Happening, Landing, State

PEAKS = frozenset({"speed", "jump", "chain", "wave_reached"})
"""Measures that make no sense added up over runs."""
_SHORTEST_RUN = 20.0
"""Metres, before it counts as one."""


class RunTally:
    def __init__(
        self, mode: SavedMode, theme: str, seed: int, daily: bool = False, start_x: float = 0.0
    ) -> None:
        self.mode = mode
        self.theme = theme
        """What its records are stored under: the theme's key, with today's era."""
        self.seed = seed
        self.daily = daily
        self.start_x = start_x
        self._least_values = {counted.kind: counted.least_value for counted in mode.counted}
        self.distance = self.top_speed = self.longest_jump = self.seconds = 0.0
        self.score = self.coins = self.longest_chain = self.wave = 0
        self.counts: dict[str, int] = {}
        self.banked: dict[str, float] = {}
        """The measures as they stood when the profile last took them."""
        self.broken: frozenset[str] = frozenset()
        """The records that it has broken: `distance`, `score`."""
        self.earlier: dict[str, float] = {}
        """What the same drive covered in other themes. It counts for achievements, and not for records."""

    def carry_on_from(self, before: RunTally) -> None:
        self.earlier = {
            "distance": before.earlier.get("distance", 0) + self.start_x - before.start_x,
            "seconds": before.earlier.get("seconds", 0) + before.seconds,
        }

    def follow(self, state: State, events: Sequence[Event]) -> None:
        status = state.status
        self.seconds, self.score, self.coins = state.seconds, status.score, status.coins
        self.distance = max(self.distance, state.x - self.start_x)
        self.top_speed = max(self.top_speed, state.vx)
        self.longest_chain = max(self.longest_chain, status.combo)
        self.wave = max(self.wave, status.wave)
        for event in events:
            if isinstance(event, Landing):
                self.longest_jump = max(self.longest_jump, event.air_time)
            elif isinstance(event, Happening) and event.kind in self._least_values:
                counts = event.value >= self._least_values[event.kind]
                self.counts[event.kind] = self.counts.get(event.kind, 0) + counts

    def measures(self) -> dict[str, float]:
        """By the names that the profile and the achievements use."""
        is_run = self.distance >= _SHORTEST_RUN or self.score > 0
        return {
            **self.counts,
            "runs": int(is_run),
            "daily_runs": int(is_run and self.daily),
            "distance": self.distance,
            "seconds": self.seconds,
            "score": self.score,
            "coins": self.coins,
            "speed": self.top_speed,
            "jump": self.longest_jump,
            "chain": self.longest_chain,
            "wave_reached": self.wave,
        }

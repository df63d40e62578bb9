"""What a player has done in one run."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from scroller.saves.achievements import SavedMode
from scroller.saves.daily import day_of
from scroller.saves.missions import Mission
from scroller.sim.state import Event, Happening, Landing, State

PEAKS = frozenset({"speed", "jump", "chain", "wave_reached"})
"""Measures that make no sense added up over runs."""
_SHORTEST_RUN = 20.0
"""Metres, before it counts as one."""
_SHORTEST_JUMP = 0.5
"""Seconds."""


class Earning(NamedTuple):
    """Coins that a run put into the wallet, or took out of it."""

    source: Literal["road", "bonus", "prize", "mission", "achievement", "daily", "spent"]
    label: str
    coins: int


class MissionAttempt:
    """What one run has done towards one mission."""

    def __init__(self, mission: Mission, head_start: float) -> None:
        self.mission = self.reached = mission
        """The mission as the run found it, and as the run would leave it."""
        self._head_start = head_start
        """What the run had done before it was given the mission."""
        self.amount = self.banked = 0.0

    def follow(self, stored: Mission, measures: Mapping[str, float], earlier: Mapping[str, float]) -> None:
        template = stored.template
        done = measures.get(template.measure, 0) - self._head_start
        if template.over == "run":
            carried = 0 if self._head_start else earlier.get(template.measure, 0)
            self.amount = (done + carried) * template.scale
            progress = max(stored.progress, self.amount)
        else:
            self.amount = done * template.scale
            progress = stored.progress + self.amount - self.banked
        self.reached = stored._replace(progress=progress)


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
        self.distance = self.top_speed = self.longest_jump = self.air_seconds = self.seconds = 0.0
        self.score = self.coins = self.longest_chain = self.wave = 0
        self.counts: dict[str, int] = {}
        self.banked: dict[str, float] = {}
        """The measures as they stood when the profile last took them."""
        self.broken: frozenset[str] = frozenset()
        """The records that it has broken: `distance`, `score`."""
        self.broken_today: frozenset[str] = frozenset()
        """Likewise, of the daily track's own records."""
        self.earlier: dict[str, float] = {}
        """What the same drive covered in other themes. It counts for achievements, and not for records."""
        self.sets_records = True
        """False where distance and score mean nothing, as on a stage."""
        self.attempts: list[MissionAttempt] = []
        self.has_missions = False
        """Whether `attempts` has been filled."""
        self.earnings: list[Earning] = []
        """All that it has been paid or has spent, apart from its own `coins`."""
        self._picked_up = 0

    @property
    def day(self) -> datetime.date | None:
        """The day whose track it is on, which midnight does not change."""
        return day_of(self.seed) if self.daily else None

    @property
    def stars(self) -> int:
        """Those that it has earned towards a rank."""
        return sum(each.source in ("mission", "achievement") for each in self.earnings)

    def count(self, measure: str) -> None:
        """Count something that is no happening, such as a medal."""
        self.counts[measure] = self.counts.get(measure, 0) + 1

    def statement(self) -> list[Earning]:
        """Every change that the run has made to the wallet."""
        banked = int(self.banked.get("coins", 0))
        picked_up = min(self._picked_up, banked)
        own = [Earning("road", "Picked up", picked_up), Earning("bonus", "Bonus", banked - picked_up)]
        return [each for each in own + self.earnings if each.coins]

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
                if event.air_time >= _SHORTEST_JUMP:
                    self.count("jumps")
                    self.air_seconds += event.air_time
            elif isinstance(event, Happening) and event.kind == "coin":
                self._picked_up += int(event.value)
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
            "air_seconds": self.air_seconds,
            "chain": self.longest_chain,
            "wave_reached": self.wave,
        }

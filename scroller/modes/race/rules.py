"""The player's race: a timed run, with a place among the rivals, a medal and prizes."""

from __future__ import annotations

import math

from scroller.modes.race.field import GRID_SPACING, rival_runs
from scroller.modes.race.teams import TEAMS
from scroller.modes.race.timed_run import BEAT_TICKS, BEATS, TimedRun
from scroller.sim.rivals import PLAYER_COLOUR, Standing
from scroller.sim.state import Controls, RivalState, Status, Thing
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage

PLACE_COINS = (40, 25, 15, 10)
MEDAL_COINS = {"gold": 20, "silver": 10, "bronze": 5}
_GANTRY_AHEAD = len(TEAMS) * GRID_SPACING + 0.4
_LEAD, _HURRIED_TICKS = 1.5, 4
"""Ticks that a rival drives in one of the player's, and how many more once its time is awaited."""
_OVERTAKE_GAP = 90  # ticks, so that two cars abreast do not chime on and on


class Race(TimedRun):
    def __init__(self, world: World, stage: ThemeStage) -> None:
        super().__init__(world, stage)
        self._runs = rival_runs(stage, world.mode) if world.has_rivals else ()
        self._rivals = tuple(run.state_at(0) for run in self._runs)
        self._medal_times = stage.medals.gold, stage.medals.silver, stage.medals.bronze
        self._medal: str | None = None
        self._place = self._place_now()
        self._overtook_at = -_OVERTAKE_GAP
        self._things: tuple[tuple[int, int], tuple[Thing, ...]] | None = None

    def play(self, controls: Controls) -> None:
        ticks = self.world.ticks
        for run in self._runs:
            if not run.is_complete:
                run.drive_to(math.ceil(ticks * _LEAD))  # two players share the runs, and so the work
                if self.ended and run.seconds is None:
                    run.drive_on(_HURRIED_TICKS)
        self._rivals = tuple([run.state_at(ticks) for run in self._runs])
        super().play(controls)
        before, self._place = self._place, self._place_now()
        if self._place < before and not self.ended and ticks - self._overtook_at > _OVERTAKE_GAP:
            self._overtook_at = ticks
            self.announce("overtake", self.car.x, self.car.y, self._place)

    def finished(self) -> None:
        x, y, place = self.car.x, self.car.y, self._place_now()
        self._medal = self.stage.medals.medal_for(self.clock)
        self.coins = MEDAL_COINS.get(self._medal or "", 0)
        if self._runs:
            self.coins += PLACE_COINS[min(place, len(PLACE_COINS)) - 1]
        self.announce("won" if place == 1 else "finish", x, y, place)
        if not self.world.rescues:
            self.announce("clean_finish", x, y)

    def rivals(self) -> tuple[RivalState, ...]:
        return self._rivals

    def standings(self) -> tuple[Standing, ...]:
        lines = [Standing("You", self.car.vehicle, self.clock if self.ended else None, True, PLAYER_COLOUR)]
        for run in self._runs:
            if run.seconds is None:
                run.finish()
            lines.append(Standing(run.rival.name, run.rival.vehicle, run.seconds, False, run.rival.colour))
        return tuple(sorted(lines, key=lambda line: math.inf if line.seconds is None else line.seconds))

    def things(self) -> tuple[Thing, ...]:
        facts = min(self.world.ticks // BEAT_TICKS, BEATS), len(self.splits)
        if self._things is None or self._things[0] != facts:
            self._things = facts, self._gate_things(*facts)
        return self._things[1]

    def status(self) -> Status:
        world = self._world
        return (
            super()
            .status()
            ._replace(
                place=self._place,
                medal=self._medal,
                medal_times=self._medal_times,
                best_splits=world.best_splits,
                opponent_x=world.opponent.car.x if world.opponent else None,
                is_second_player=world.is_second_player,
            )
        )

    def _gate_things(self, beats: int, passed: int) -> tuple[Thing, ...]:
        start, *checkpoints, finish = self.gates
        rows = [
            ("start_gantry", start + _GANTRY_AHEAD, beats / BEATS),
            *(("checkpoint_flag", x, float(number < passed)) for number, x in enumerate(checkpoints)),
            ("finish_gantry", finish, 0.0),
        ]
        return tuple(
            Thing(number, kind, x, self.ground.height(x), 0.0, 1.0, mood)
            for number, (kind, x, mood) in enumerate(rows, 1)
        )

    def _place_now(self) -> int:
        """Those who have finished are ranked by time, and the rest by how far they have come."""
        clock = self.clock
        others = [(run.seconds, rival.x) for run, rival in zip(self._runs, self._rivals, strict=True)]
        if (opponent := self._world.opponent) and isinstance(opponent.rules, TimedRun):
            others.append((opponent.rules.clock if opponent.ended else None, opponent.car.x))
        if not others:
            return 0
        return 1 + sum(
            (seconds is not None and seconds < clock) or (not self.ended and x > self.car.x)
            for seconds, x in others
        )

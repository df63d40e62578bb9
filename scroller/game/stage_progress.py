"""What a player has won on stages and in cups, and which stages that opens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.catalogue.loading import LoadedTheme
from scroller.game.cup import Cup
from scroller.game.run import Run
from scroller.game.run_saver import RunSaver
from scroller.saves.stage_records import (
    MEDALS,
    CupRecord,
    StageRecord,
    cup_record,
    finish_cup,
    finish_stage,
    medal_level,
    stage_record,
)
from scroller.terrain.stages import ThemeStage, stages_of

MEDAL_COINS = {"bronze": 30, "silver": 50, "gold": 90}
"""Each is paid once a stage. A better medal brings those below it."""
CUP_COINS = {1: 200, 2: 100, 3: 50}
"""By place, each time that a cup is finished."""


def stage_after(stage: ThemeStage) -> ThemeStage | None:
    return next(iter(stages_of(stage.theme)[stage.number :]), None)


class StageProgress:
    def __init__(self, saver: RunSaver) -> None:
        self._theme_key = saver.theme_key
        self._store = saver.store

    def record(self, loaded: LoadedTheme, stage: ThemeStage) -> StageRecord:
        return stage_record(self._store.profile, self._theme_key(loaded), stage.id)

    def cup_record(self, loaded: LoadedTheme, number: int) -> CupRecord:
        return cup_record(self._store.profile, self._theme_key(loaded), number)

    def medals(self, loaded: LoadedTheme) -> tuple[int, int]:
        """How many of a theme's stages have a medal, and how many stages it has."""
        stages = stages_of(loaded.theme)
        return sum(bool(self.record(loaded, stage).medal) for stage in stages), len(stages)

    def locked_by(self, loaded: LoadedTheme, stages: Sequence[ThemeStage]) -> ThemeStage | None:
        """The stage on which a medal is needed before all of these are open. None if they are.

        A stage is opened by a medal on the one before, and stays open once it has been finished.
        """
        for stage in stages:
            if stage.number > 1 and not self.record(loaded, stage).seconds:
                before = stages_of(loaded.theme)[stage.number - 2]
                if not self.record(loaded, before).medal:
                    return before
        return None

    def take_finish(self, run: Run) -> None:
        """Record and reward a stage that has just been finished. Any other run is left alone."""
        if not (run.stage and run.has_finished) or run.record_before is not None:
            return
        status, tally = run.state.status, run.tally
        run.record_before = before = self.record(run.loaded, run.stage)
        result = StageRecord(status.splits[-1], status.splits, status.medal, status.place)
        self._store.apply(partial(finish_stage, self._theme_key(run.loaded), run.stage.id, result))
        new_medals = MEDALS[medal_level(before.medal) : medal_level(result.medal)]
        if new_medals:
            coins = sum(MEDAL_COINS[medal] for medal in new_medals)
            self._store.pay(tally, f"First {new_medals[-1]} here", coins)
        achieved = {
            "stage_finished": True,
            "stage_won": result.place == 1,
            "stage_best": result.seconds < before.seconds,
            "medal_time": result.medal is not None,
            "gold_time": result.medal == "gold",
            "new_medal": "bronze" in new_medals,
            "new_gold": "gold" in new_medals,
        }
        for measure, is_achieved in achieved.items():
            if is_achieved:
                tally.count(measure)

    def award_cup(self, cup: Cup, last_run: Run) -> None:
        """Record and reward a cup, once, if all of its stages have been finished."""
        if cup.next_stage or cup.is_awarded:
            return
        cup.is_awarded = True
        place = cup.place
        row = cup.table()[place - 1]
        world = self._theme_key(last_run.loaded)
        self._store.apply(partial(finish_cup, world, cup.number, CupRecord(place, row.points)))
        if place in CUP_COINS:
            self._store.pay(last_run.tally, cup.name, CUP_COINS[place])
        last_run.tally.count("cup_finished")
        if place == 1:
            last_run.tally.count("cup_won")

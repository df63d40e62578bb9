"""A player's three missions: what they are, how runs advance them, and their replacement."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from scroller.saves import changes
from scroller.saves.achievements import SavedMode
from scroller.saves.changes import Change
from scroller.saves.mission_draw import draw_mission
from scroller.saves.missions import SLOTS, Mission
from scroller.saves.profile import Profile
from scroller.saves.tally import Earning, MissionAttempt, RunTally


class MissionBoard:
    def __init__(self, profile: Profile, modes: Sequence[SavedMode], apply: Callable[[Change], None]) -> None:
        self._profile, self._modes, self._apply = profile, modes, apply
        self._templates = {(mode.name, each.key): each for mode in modes for each in mode.missions}
        self._unstored: dict[int, Mission] = {}
        """Those drawn for empty slots. They are stored with the first run, so that looking writes nothing."""

    def current(self) -> list[Mission]:
        """In the order of their slots."""
        missions = {slot: found for slot in range(SLOTS) if (found := self._stored(slot))}
        for slot in range(SLOTS):
            if slot not in missions and (drawn := self._for_empty_slot(slot, list(missions.values()))):
                missions[slot] = drawn
        return [missions[slot] for slot in sorted(missions)]

    def during(self, tally: RunTally) -> list[Mission]:
        """Those that a run began with, as it has left them. One that was swapped since is replaced."""
        done = {each.mission.slot: each.reached for each in tally.attempts if each.reached.is_done}
        return [done.get(mission.slot, mission) for mission in self.current()]

    def follow(self, tally: RunTally) -> list[Mission]:
        """Pay for and replace those that the run has just completed, and return them."""
        self._take_up(tally)
        measures = tally.measures()
        completed: list[Mission] = []
        for attempt in tally.attempts:
            if attempt.reached.is_done or not (mission := self._on_board(attempt.mission)):
                continue
            attempt.follow(mission, measures, tally.earlier)
            if attempt.reached.is_done:
                self._replace(mission, is_completed=True)
                tally.earnings.append(Earning("mission", mission.words, mission.reward))
                completed.append(attempt.reached)
        return completed

    def bank(self, tally: RunTally) -> None:
        """Store the progress that `follow` has found."""
        self._store_drawn()
        for attempt in tally.attempts:
            if not attempt.reached.is_done and attempt.amount > attempt.banked:
                self._apply(partial(changes.advance_mission, attempt.mission, attempt.amount, attempt.banked))
                attempt.banked = attempt.amount

    def swap(self, mission: Mission) -> None:
        """Give one up for another. It costs nothing but its progress."""
        if self._on_board(mission):
            self._replace(mission, is_completed=False)

    def _take_up(self, tally: RunTally) -> None:
        """A new mission waits for the next run, unless this one can never end."""
        if tally.has_missions and tally.mode.can_end:
            return
        for mission in self.current():
            is_taken_up = any(mission.is_same(attempt.mission) for attempt in tally.attempts)
            if mission.mode == tally.mode.name and not is_taken_up:
                so_far = tally.measures().get(mission.template.measure, 0) if tally.has_missions else 0
                tally.attempts.append(MissionAttempt(mission, so_far))
        tally.has_missions = True

    def _replace(self, mission: Mission, is_completed: bool) -> None:
        self._store_drawn()
        others = [each for each in self.current() if each.slot != mission.slot]
        successor = draw_mission(mission.number + SLOTS, self._modes, self._profile, others, mission)
        assert successor  # since the mission's own template is there to draw
        self._apply(partial(changes.replace_mission, mission, successor, is_completed))

    def _on_board(self, mission: Mission) -> Mission | None:
        """The mission with its stored progress, unless it has been replaced."""
        return next(filter(mission.is_same, self.current()), None)

    def _stored(self, slot: int) -> Mission | None:
        """None also for one whose template this release lacks."""
        stored = self._profile.stored_missions.get(str(slot))
        template = stored and self._templates.get((stored["mode"], stored["template"]))
        if not stored or not template or stored["number"] % SLOTS != slot:
            return None
        return Mission(
            stored["number"], stored["mode"], template, stored["target"], stored["reward"], stored["progress"]
        )

    def _for_empty_slot(self, slot: int, others: list[Mission]) -> Mission | None:
        if slot not in self._unstored and (drawn := draw_mission(slot, self._modes, self._profile, others)):
            self._unstored[slot] = drawn
        return self._unstored.get(slot)

    def _store_drawn(self) -> None:
        for slot, mission in enumerate(self.current()):
            if not self._stored(slot):
                unusable = self._profile.stored_missions.get(mission.slot)
                self._apply(partial(changes.deal_mission, mission, unusable))

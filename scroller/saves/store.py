"""The profile as the game uses it: every call returns at once, and a thread does the writing."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from scroller.saves import changes
from scroller.saves.achievements import Achievement, SavedMode
from scroller.saves.changes import Change
from scroller.saves.daily import DAILY_METRES
from scroller.saves.mission_board import MissionBoard
from scroller.saves.profile import NewerProfile, Profile, ThemeFile, new_document
from scroller.saves.profile_file import ProfileFile
from scroller.saves.tally import Earning, RunTally

NEWER = "Your profile is from a newer Scroller. It is left as it is, and nothing will be saved."


class ProfileStore:
    def __init__(self, folder: Path, modes: Sequence[SavedMode] = ()) -> None:
        """Missions are drawn from `modes`."""
        self.notices: deque[str] = deque(maxlen=20)
        """For the player. Take them from the left."""
        self.profile = Profile(new_document())
        self.missions = MissionBoard(self.profile, modes, self.apply)
        self._profile_file = ProfileFile(folder, self.notices.append)
        self._unsaved: list[Change] = []
        self._guard = threading.Lock()
        self._writer = ThreadPoolExecutor(1, "profile")
        self.is_newer = False
        """Whether the profile on disk is from a later release, so that nothing may be saved."""
        self._is_closed = False
        self._failure = ""
        self._migration: Change = lambda document: None
        self._tally: RunTally | None = None
        try:
            self.profile.document = self._profile_file.peek()
        except NewerProfile:
            self._stop_saving()
        except OSError as error:
            self.notices.append(f"Your profile cannot be read: {error.strerror or error}.")

    def apply(self, change: Change) -> None:
        """Make a change in memory now, and on disk soon."""
        with self._guard:
            change(self.profile.document)
            if self._may_save:
                self._unsaved.append(change)
                self._writer.submit(self._save)

    def migrate(self, change: Change) -> None:
        """Bring the profile up to date. That is written only along with some other change."""
        with self._guard:
            self._migration = change
            change(self.profile.document)

    def note_theme_file(self, key: str, file: ThemeFile) -> None:
        if self.profile.theme_files.get(key) != file:
            self.apply(partial(changes.note_theme_file, key, file))

    def note_seen(self, name: str) -> None:
        """Remember that something which is shown only once has been."""
        if not self.profile.has_seen(name):
            self.apply(partial(changes.note_seen, name))

    def choose(self, **choices: str | None) -> None:
        """Remember a vehicle, driver, mode or theme. None forgets the choice."""
        if any(self.profile.choices.get(name) != choice for name, choice in choices.items()):
            self.apply(partial(changes.choose, choices))

    def buy(self, name: str, price: int) -> bool:
        """If another game turns out to have spent the coins, the purchase is undone, with a notice."""
        return self.profile.owns(name) or self._pay(price, partial(changes.buy, name, price))

    def upgrade(self, vehicle_name: str, part: str, price: int) -> bool:
        """Raise a part by one level."""
        level = self.profile.levels(vehicle_name).get(part, 0) + 1
        return self._pay(price, partial(changes.upgrade, vehicle_name, part, level, price))

    def spend(self, price: int) -> bool:
        return self._pay(price, partial(changes.add_coins, -price))

    def spend_on_run(self, tally: RunTally, label: str, price: int) -> bool:
        """As `spend`, and it shows in the run's statement."""
        if is_paid := self.spend(price):
            tally.earnings.append(Earning("spent", label, -price))
        return is_paid

    def pay(self, tally: RunTally, label: str, coins: int) -> None:
        """Pay a prize that a run has won."""
        self.apply(partial(changes.add_coins, coins))
        tally.earnings.append(Earning("prize", label, coins))

    def bank(self, tally: RunTally) -> frozenset[str]:
        """Take in what is new of a run. Returns the records that the whole run has broken."""
        measures = tally.measures()
        self.missions.bank(tally)
        if any(value > tally.banked.get(name, 0) for name, value in measures.items()):
            totals = partial(changes.bank, tally.mode.name, measures, tally.banked)
            self.apply(partial(changes.together, [totals, *self._record_changes(tally, measures)]))
            tally.banked = {name: max(value, tally.banked.get(name, 0)) for name, value in measures.items()}
        return tally.broken

    def award(self, tally: RunTally) -> list[Achievement]:
        """Pay for those that have just been earned, and return them."""
        self._tally, measures = tally, tally.measures()
        mode = tally.mode
        earned = [each for each in self._unearned(mode) if self._reached(mode, each, measures) >= each.target]
        for achievement in earned:
            self.apply(partial(changes.earn, achievement))
            tally.earnings.append(Earning("achievement", achievement.title, achievement.reward))
        return earned

    def award_daily(self, tally: RunTally) -> int:
        """Pay the day's reward if the run has just earned it. Returns the coins."""
        if not tally.day or tally.distance < DAILY_METRES:
            return 0
        if reward := self.profile.daily(tally.day).reward:
            self.apply(partial(changes.reward_day, tally.day))
            tally.earnings.append(Earning("daily", "Daily track", reward))
        return reward

    def progress(self, mode: SavedMode, achievement: Achievement) -> float:
        """From 0 to 1, counting the run that was last passed to `award`."""
        if achievement.key in self.profile.achieved:
            return 1.0
        measures = self._tally.measures() if self._tally and self._tally.mode is mode else {}
        return min(self._reached(mode, achievement, measures) / achievement.target, 1.0)

    def flush(self) -> None:
        """Wait until all is written, or has failed to be."""
        self._writer.submit(self._save).result()

    def close(self) -> str:
        """Write what is left. Returns why that failed, or nothing."""
        self._writer.shutdown(cancel_futures=True)
        self._save()
        self._is_closed = True
        return self._failure

    @property
    def _may_save(self) -> bool:
        return not (self.is_newer or self._is_closed)

    def _record_changes(self, tally: RunTally, measures: dict[str, float]) -> list[Change]:
        """Those that keep a run's records. The tally is told which it has broken."""
        if not tally.sets_records:
            return []
        mode, theme = tally.mode.name, tally.theme
        raise_record = partial(changes.raise_record, mode, theme, tally.seed, measures)
        tally.broken |= self.profile.record(mode, theme).beaten_by(measures)
        if not tally.day:
            return [raise_record]
        tally.broken_today |= self.profile.daily_record(tally.day, mode, theme).beaten_by(measures)
        return [raise_record, partial(changes.change_day, tally.day, raise_record)]

    def _unearned(self, mode: SavedMode) -> list[Achievement]:
        achieved = self.profile.achieved
        return [each for each in mode.achievements if each.key not in achieved]

    def _reached(self, mode: SavedMode, achievement: Achievement, measures: dict[str, float]) -> float:
        name = achievement.measure
        in_run = measures.get(name, 0)
        if achievement.over == "run":
            earlier = self._tally.earlier.get(name, 0) if self._tally and measures else 0
            return max(self.profile.best(mode.name, name), earlier + in_run)
        banked = self._tally.banked.get(name, 0) if self._tally else 0
        return self.profile.total(mode.name, name) + max(in_run - banked, 0)

    def _pay(self, price: int, change: Change) -> bool:
        if affordable := 0 <= price <= self.profile.coins:
            self.apply(change)
        return affordable

    def _save(self) -> None:
        batch = self._unsaved[:]
        if not batch or not self._may_save:
            return
        try:
            with self._profile_file.opened() as document:
                self._migration(document)
                refusals = [refusal for change in batch if (refusal := change(document))]
                self._profile_file.write(document)
        except NewerProfile:
            self._stop_saving()
        except OSError as error:
            # The changes are kept, and tried again with the next one and on closing.
            failure = f"Your progress cannot be saved: {error.strerror or error}"
            if not self._failure:
                self.notices.append(failure)
            self._failure = failure
        else:
            self._failure = ""
            with self._guard:
                del self._unsaved[: len(batch)]
                for change in self._unsaved:
                    change(document)
                self.profile.document = document
            self.notices.extend(refusals)

    def _stop_saving(self) -> None:
        self.is_newer = True
        self.notices.append(NEWER)

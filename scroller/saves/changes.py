"""The ways in which a profile changes.

Each is applied twice: at once to the profile in memory, then to the one on disk, which another game may have
changed meanwhile. So each says what to add or to raise, never what a total is to become.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from scroller.saves.achievements import Achievement
from scroller.saves.daily import day_key
from scroller.saves.missions import Mission
from scroller.saves.profile import LARGEST_NUMBER, Document, Profile, StoredMission, ThemeFile
from scroller.saves.tally import PEAKS

Change: TypeAlias = Callable[[Document], str | None]
"""Returns a notice for the player if it could not be made."""
_KEPT_DAYS, _KEPT_MISSIONS = 60, 8


def together(changes: Sequence[Change], document: Document) -> None:
    """Several that cannot be refused, made so that none is saved without the others."""
    for change in changes:
        change(document)


def add_coins(coins: int, document: Document) -> None:
    """A debt is forgiven: what was paid for, such as a revival, cannot be taken back."""
    document["coins"] = min(max(document["coins"] + coins, 0), LARGEST_NUMBER)


def choose(choices: Mapping[str, str | None], document: Document) -> None:
    for name, choice in choices.items():
        if choice is None:
            document["choices"].pop(name, None)
        else:
            document["choices"][name] = choice


def note_seen(name: str, document: Document) -> None:
    if name not in document["seen"]:
        document["seen"].append(name)


def note_theme_file(key: str, file: ThemeFile, document: Document) -> None:
    document.setdefault("theme_files", {})[key] = file


def buy(name: str, price: int, document: Document) -> str | None:
    if name in document["owned"]:
        return None
    if document["coins"] < price:
        return f"Another game spent those coins first, so {name} was not bought."
    add_coins(-price, document)
    document["owned"].append(name)
    return None


def upgrade(vehicle_name: str, part: str, level: int, price: int, document: Document) -> str | None:
    present = document["upgrades"].get(vehicle_name, {}).get(part, 0)
    if present >= level:
        return None
    if document["coins"] < price or present < level - 1:
        return f"Another game spent those coins first, so the {part} upgrade was not bought."
    add_coins(-price, document)
    document["upgrades"].setdefault(vehicle_name, {})[part] = level
    return None


def earn(achievement: Achievement, document: Document) -> None:
    if achievement.key not in document["achievements"]:
        document["achievements"].append(achievement.key)
        add_coins(achievement.reward, document)


def bank(
    mode: str,
    measures: Mapping[str, float],
    banked: Mapping[str, float],
    document: Document,
) -> None:
    """Take in a run's measures, less the part of them that is `banked` already."""
    totals, bests = (document[name].setdefault(mode, {}) for name in ("totals", "bests"))
    for name, value in measures.items():
        if value > (before := banked.get(name, 0)):
            bests[name] = max(bests.get(name, 0), round(value, 3))
            if name not in PEAKS:
                totals[name] = min(round(totals.get(name, 0) + value - before, 3), LARGEST_NUMBER)
    add_coins(max(int(measures["coins"] - banked.get("coins", 0)), 0), document)


def raise_record(mode: str, theme: str, seed: int, measures: Mapping[str, float], document: Document) -> None:
    """`document` is the profile's, or one of its days."""
    record = document.setdefault("records", {}).setdefault(mode, {}).setdefault(theme, {})
    for name in ("distance", "score"):
        if measures[name] > record.get(name, 0):
            record |= {name: measures[name], f"{name}_seed": seed}


def change_day(date: datetime.date, change: Change, document: Document) -> None:
    """Make a change to what is kept of one day's track."""
    change(_day(date, document))


def reward_day(date: datetime.date, document: Document) -> None:
    status = Profile(document).daily(date)
    if not status.is_done:
        _day(date, document)["streak"] = streak = min(status.streak + 1, LARGEST_NUMBER)
        document["longest_streak"] = max(document["longest_streak"], streak)
        add_coins(status.reward, document)


def deal_mission(mission: Mission, unusable: StoredMission | None, document: Document) -> None:
    """Fill a slot that is empty or holds `unusable`, unless another game has done so first."""
    if document["missions"].get(mission.slot) == unusable:
        _put(mission, document)


def advance_mission(mission: Mission, amount: float, banked: float, document: Document) -> None:
    """Take in what a run has done towards a mission, of which `banked` was taken in before."""
    if stored := _held(mission, document):
        if mission.template.over == "run":
            progress = max(stored["progress"], amount)
        else:
            progress = stored["progress"] + amount - banked
        stored["progress"] = min(round(progress, 3), stored["target"])


def replace_mission(mission: Mission, successor: Mission, is_completed: bool, document: Document) -> None:
    """Nothing happens, and nothing is paid twice, if another game has replaced it first."""
    if _held(mission, document):
        _put(successor, document)
        history = "missions_past" if is_completed else "missions_swapped"
        document[history] = [*document[history], mission.kind][-_KEPT_MISSIONS:]
        if is_completed:
            document["missions_done"] = min(document["missions_done"] + 1, LARGEST_NUMBER)
            add_coins(mission.reward, document)


def _day(date: datetime.date, document: Document) -> Document:
    """The days that were driven longest ago make room for it, whatever their dates."""
    days: dict[str, Document] = document["daily"]
    if day_key(date) not in days:
        for key in list(days)[: 1 - _KEPT_DAYS]:
            del days[key]
    return days.setdefault(day_key(date), {})


def _held(mission: Mission, document: Document) -> StoredMission | None:
    stored = Profile(document).stored_missions.get(mission.slot)
    wanted = mission.number, mission.mode, mission.template.key
    return stored if stored and (stored["number"], stored["mode"], stored["template"]) == wanted else None


def _put(mission: Mission, document: Document) -> None:
    document["missions"][mission.slot] = StoredMission(
        number=mission.number,
        mode=mission.mode,
        template=mission.template.key,
        target=mission.target,
        progress=mission.progress,
        reward=mission.reward,
    )

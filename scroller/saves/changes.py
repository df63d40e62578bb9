"""The ways in which a profile changes.

Each is applied twice: at once to the profile in memory, then to the one on disk, which another game may have
changed meanwhile. So each says what to add or to raise, never what a total is to become.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeAlias

from scroller.saves.achievements import Achievement
from scroller.saves.profile import LARGEST_NUMBER, Document, ThemeFile
from scroller.saves.tally import PEAKS

Change: TypeAlias = Callable[[Document], str | None]
"""Returns a notice for the player if it could not be made."""


def add_coins(coins: int, document: Document) -> None:
    """A debt is forgiven: what was paid for, such as a revival, cannot be taken back."""
    document["coins"] = min(max(document["coins"] + coins, 0), LARGEST_NUMBER)


def choose(choices: Mapping[str, str | None], document: Document) -> None:
    for name, choice in choices.items():
        if choice is None:
            document["choices"].pop(name, None)
        else:
            document["choices"][name] = choice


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
    theme: str,
    seed: int,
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
    record = document["records"].setdefault(mode, {}).setdefault(theme, {})
    for name in ("distance", "score"):
        if measures[name] > record.get(name, 0):
            record |= {name: measures[name], f"{name}_seed": seed}

"""What the player is told of each way in which a rally can end."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scroller.sim.state import Status
    from scroller.theme.features import Feature

HEADLINES = {
    "head": "Landed on your head",
    "roof": "Hit the roof",
    "wall": "Hit the wall",
    "stones": "Lost a wheel",
    "landing": "Landed too hard",
    "fall": "Fell in",
    "water": "Sunk",
    "fuel": "Out of fuel",
}
_TIPS = {
    "head": "In the air, gas lifts the nose and the brake drops it. Land level.",
    "roof": "Slow down for {piece}, and keep your wheels on the ground.",
    "wall": "Take {piece} at the speed on its sign.",
    "stones": "Crawl through {piece}. Better springs take harder knocks.",
    "landing": "Come off {piece} slower, or fit better springs.",
    "fall": "Keep your speed up for {piece}.",
    "water": "Hit {piece} fast, and you will skim across.",
}


def tip(status: Status, piece: Feature | None) -> str:
    """One line on how to do better. `piece` is the set piece at which the run ended."""
    if status.cause:
        return _TIPS.get(status.cause, "").format(piece=f"the {piece.name}" if piece else "that stretch")
    if status.next_fuel < 1:
        return "You rolled past a can. Each one fills the tank."
    return f"The next can was {status.next_fuel:,.0f} m away. Keep moving, or fit a bigger tank."

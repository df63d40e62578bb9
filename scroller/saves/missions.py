"""What a mission is, and the templates that modes offer for them."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

SLOTS = 3
"""How many missions a player has at a time."""


def worded(wording: str, amount: float) -> str:
    """`#` stands for the amount. `{a flip|# flips}` gives the words for one, and for any other amount."""
    chosen = re.sub(r"\{(.*?)\|(.*?)\}", r"\1" if amount == 1 else r"\2", wording)
    return chosen.replace("#", f"{amount:,.10g}")


class MissionTemplate(NamedTuple):
    """A kind of mission. Its target grows with the player's rank, from `first` to `last`."""

    key: str
    """Its name in the profile, within its mode. It must never change."""
    wording: str
    """What `worded` puts the target into."""
    measure: str
    """One of `RunTally.measures`."""
    over: Literal["run", "life"]
    """Whether it must be done in one run, or adds up over many."""
    first: float
    last: float
    step: float = 1
    """Targets are multiples of this."""
    from_rank: int = 1
    once_done: bool = False
    """Whether it is offered only to a player who has done such a thing before."""
    scale: float = 1.0
    """What turns the measure into the unit of the wording and the targets, such as 3.6 for km/h."""

    def words(self, target: float) -> str:
        return worded(self.wording, target)


class Mission(NamedTuple):
    number: int
    """It is in slot `number % SLOTS`. Each has a higher number than the one that it replaces."""
    mode: str
    template: MissionTemplate
    target: float
    reward: int
    progress: float = 0.0

    @property
    def slot(self) -> str:
        return str(self.number % SLOTS)

    @property
    def kind(self) -> str:
        """Names its template among those of all modes."""
        return f"{self.mode}/{self.template.key}"

    @property
    def words(self) -> str:
        return self.template.words(self.target)

    @property
    def is_done(self) -> bool:
        return round(self.progress, 3) >= self.target

    @property
    def share(self) -> float:
        return 1.0 if self.is_done else self.progress / self.target

    def is_same(self, other: Mission) -> bool:
        """Whether the two differ in nothing but progress."""
        return self._replace(progress=0.0) == other._replace(progress=0.0)

"""The rules of cruise: nothing scores, nothing ends it, and a car in trouble is always set right."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.sim.rules import Rules
from scroller.sim.state import Controls, Status

_NO_STAKES = Status()


class Cruise(Rules):
    def play(self, controls: Controls) -> None:
        pass

    def status(self) -> Status:
        return _NO_STAKES

    def numbers(self) -> Iterator[float]:
        return iter(())

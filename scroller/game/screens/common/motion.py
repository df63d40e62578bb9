"""A menu's entrance. It does not fade, since the CPU painter would colour every sprite anew."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from scroller.render.drawlist import Command, Pose

SECONDS = 0.22


class Glide:
    """Eases commands into place from a little way off. It keeps its own time, as the world may be still."""

    def __init__(self) -> None:
        self._start = -math.inf
        self._offset = 0.0, 0.0
        self.moving = False
        """Whether the commands have yet to be drawn at rest."""

    def begin(self, x: float, y: float) -> None:
        """From this many pixels away."""
        self._start, self._offset, self.moving = time.perf_counter(), (x, y), SECONDS > 0

    def apply(self, commands: Sequence[Command]) -> Sequence[Command]:
        elapsed = time.perf_counter() - self._start
        self.moving = self.moving and elapsed < SECONDS
        if not self.moving:
            return commands
        remaining = (1 - elapsed / SECONDS) ** 3
        x, y = (round(distance * remaining) for distance in self._offset)
        return [
            each._replace(x=each.x + x, y=each.y + y) if type(each) is Pose else each for each in commands
        ]

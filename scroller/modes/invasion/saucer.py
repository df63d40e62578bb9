"""One saucer."""

from __future__ import annotations

from scroller.modes.invasion.arena import Enemy
from scroller.modes.invasion.tables import SAUCERS


class Saucer(Enemy):
    row = SAUCERS[0]
    side = 1
    """1 to wait ahead of the car, -1 behind."""
    crosses_at = 0.0
    """The age at which it changes sides, passing over the gun."""
    loaded_at = 0.0
    aiming = leaving = False

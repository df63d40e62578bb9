"""What the player is pressing. A run's driver refers to this, and so never back to the session."""

from __future__ import annotations

from scroller.sim.state import Controls


class Pedals:
    def __init__(self) -> None:
        self.controls = Controls()
        self.taps: dict[str, bool] = {}
        """Triggers pressed since the last tick, which count even if they have been let go."""

    def read(self) -> Controls:
        if not self.taps:
            return self.controls
        taps, self.taps = self.taps, {}
        return self.controls._replace(**taps)

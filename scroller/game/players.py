"""How two players are told apart."""

from __future__ import annotations

from scroller.scene.things.style import CYAN
from scroller.sim.rivals import PLAYER_COLOUR

NAMES = ("Player 1", "Player 2")
COLOURS = (PLAYER_COLOUR, CYAN)
"""As on the progress strip. Gold and cyan differ for the colour-blind too."""
PAINTS = ("Gold", "Glacier")
"""Their cars are painted to match, whatever has been unlocked."""
INTRODUCTION_SECONDS = 2.0
"""Until this long after the start, each view names its own car. Then it only points to it."""

"""How two players are told apart."""

from __future__ import annotations

NAMES = ("Player 1", "Player 2")
COLOURS = ("#ffb03a", "#5fe3ff")
"""Amber and cyan differ for the colour-blind too."""
INTRODUCTION_SECONDS = 2.0
"""Until this long after the start, the name in each view is over its own car, and then over the other."""

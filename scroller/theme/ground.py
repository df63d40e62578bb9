"""The road's profile: one curve feeds both the art and the colliders."""

from __future__ import annotations

from dataclasses import dataclass

from scroller.art.noise import Noise, key


@dataclass(frozen=True, kw_only=True)
class Terrain:
    """How a theme's road rises and falls."""

    hill_height: float = 14.0
    hill_length: float = 90.0
    grip: float = 1.0
    gravity: float = 9.81


class Ground:
    """The road for one terrain and seed, at any x."""

    def __init__(self, terrain: Terrain, seed: int) -> None:
        self._terrain = terrain
        self._hills = Noise(key(seed, "ground"), terrain.hill_length, 3, 0.35)

    def height(self, x: float) -> float:
        return self._terrain.hill_height * self._hills(x)

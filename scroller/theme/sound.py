"""What a theme and its vehicle sound like. Plain numbers: the game synthesizes the rest."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Engine:
    cylinders: int = 4


@dataclass(frozen=True, kw_only=True)
class Soundscape:
    tempo: float = 60.0

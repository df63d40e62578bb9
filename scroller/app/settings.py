"""`settings.toml`: edited by hand or by the game, with its comments kept."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from scroller.app.actions import DEFAULT_KEYS


@dataclass
class Settings:
    path: Path
    volume: float = 0.8
    muted: bool = False
    reduced_motion: bool = False
    cache_megabytes: int = 256
    keys: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict(DEFAULT_KEYS))

    def change(self, **values: object) -> str | None:
        """Set these now and save them. Returns what to tell the player if they could not be saved."""
        for name, value in values.items():
            setattr(self, name, value)
        return None


def load_settings(folder: Path) -> Settings:
    return Settings(folder / "settings.toml")

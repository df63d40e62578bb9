"""Renders the README's animation, and each theme at four hours and in its weathers."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import pygame

from scroller.catalogue.loading import LoadedTheme, built_in_themes, find_theme
from scroller.export.still import paint_still, still_commands
from scroller.render.viewport import Viewport
from scroller.scene.weather_clock import Overrides

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
FRAME = Viewport(800, 450)
HOURS = (6.5, 12.0, 17.8, 23.0)
STOPS = (60.0, 300.0, 800.0, 1330.0, 1850.0)
ANIMATION = "export --theme desert --at 1825 --seconds 8 --size 704x396 --fps 24 --quality 52"


def save_sheet(name: str, loaded: LoadedTheme, moments: list[Overrides]) -> None:
    columns = 3 if len(moments) == 3 else 2
    sheet = pygame.Surface((columns * FRAME.width, -(-len(moments) // columns) * FRAME.height))
    for index, overrides in enumerate(moments):
        commands = still_commands(loaded, loaded.theme.home_seed, FRAME, STOPS[index % len(STOPS)], overrides)
        sheet.blit(
            paint_still(commands, FRAME), (index % columns * FRAME.width, index // columns * FRAME.height)
        )
    pygame.image.save(sheet, PICTURES / f"{name}.png")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    subprocess.run(
        [sys.executable, "-m", "scroller", *ANIMATION.split(), "-o", PICTURES / "drive.webp"], check=True
    )
    for name in [loaded.address for loaded in built_in_themes()]:
        loaded = find_theme(name)
        save_sheet(f"{name}-hours", loaded, [Overrides(hour) for hour in HOURS])
        weathers = loaded.theme.weathers
        save_sheet(
            f"{name}-weather",
            loaded,
            [Overrides(each.hours and (each.hours[0] + 2) % 24, each.name) for each in weathers],
        )


if __name__ == "__main__":
    main()

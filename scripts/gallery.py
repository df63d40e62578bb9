"""Renders the README's animation, and each theme at four hours and in its weathers."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import pygame

from scroller.app.still import paint_still, still_commands
from scroller.theme.catalogue import Found, find_theme
from scroller.view.almanac import Pins
from scroller.view.viewport import Viewport

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
FRAME = Viewport(800, 450)
HOURS = (6.5, 12.0, 17.8, 23.0)
STOPS = (60.0, 300.0, 800.0, 1330.0, 1850.0)
ANIMATION = "export --theme desert --at 1825 --seconds 8 --size 704x396 --fps 24 --quality 52"


def save_sheet(name: str, found: Found, moments: list[Pins]) -> None:
    columns = 3 if len(moments) == 3 else 2
    sheet = pygame.Surface((columns * FRAME.width, -(-len(moments) // columns) * FRAME.height))
    for index, pins in enumerate(moments):
        commands = still_commands(found, found.theme.home_seed, FRAME, STOPS[index % len(STOPS)], pins)
        sheet.blit(
            paint_still(commands, FRAME), (index % columns * FRAME.width, index // columns * FRAME.height)
        )
    pygame.image.save(sheet, PICTURES / f"{name}.png")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    subprocess.run(
        [sys.executable, "-m", "scroller", *ANIMATION.split(), "-o", PICTURES / "drive.webp"], check=True
    )
    for name in ("desert", "alpine", "forest"):
        found = find_theme(name)
        save_sheet(f"{name}-hours", found, [Pins(hour) for hour in HOURS])
        weathers = found.theme.weathers
        save_sheet(
            f"{name}-weather",
            found,
            [Pins(each.hours and (each.hours[0] + 2) % 24, each.name) for each in weathers],
        )


if __name__ == "__main__":
    main()

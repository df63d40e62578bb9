"""Saving what photo mode shows."""

from __future__ import annotations

import time
from collections.abc import Callable

from scroller.base.errors import ScrollerError
from scroller.base.files import new_file
from scroller.base.folders import photo_folder
from scroller.export.still import write_still
from scroller.pages.disk import theme_label
from scroller.render.drawlist import Command
from scroller.render.viewport import Viewport


def save_photo(commands: list[Command], viewport: Viewport, theme: str, tell: Callable[[str], None]) -> None:
    """Save a PNG in the photo folder under a new name, and tell the player where, or why it failed."""
    stem = f"{theme_label(theme)}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    try:
        with new_file(photo_folder(), stem, ".png") as (path, file):
            write_still(commands, viewport, file)
    except ScrollerError as error:
        tell(f"The photo was not saved. {error}")
    else:
        tell(f"Saved {path}")

"""Saving what photo mode shows."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file
from scroller.base.folders import photo_folder
from scroller.export.still import write_still
from scroller.pages.disk import theme_label
from scroller.render.drawlist import Command
from scroller.render.viewport import Viewport


def save_photo(commands: list[Command], viewport: Viewport, theme: str, tell: Callable[[str], None]) -> None:
    """Save a PNG in the photo folder under a new name, and tell the player where, or why it failed."""
    folder = photo_folder()
    stem = f"{theme_label(theme)}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    paths = (folder / f"{name}.png" for name in itertools.chain([stem], numbered))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
        with output_file(path) as file:
            write_still(commands, viewport, file)
    except (OSError, ScrollerError) as error:
        tell(f"The photo was not saved. {error}")
    else:
        tell(f"Saved {path}")

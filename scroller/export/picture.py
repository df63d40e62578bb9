"""Saves one frame as PNG, SVG or PDF."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from scroller.base.files import output_file
from scroller.export.panorama import is_panorama
from scroller.export.png import write_png
from scroller.export.still import write_still
from scroller.pages.bank import Bank
from scroller.pages.disk import DiskCache
from scroller.render.drawlist import Command
from scroller.render.sprites import outlining
from scroller.render.vector.painter import VectorPainter
from scroller.render.vector.pixels import paint_band
from scroller.render.viewport import Viewport

DrawScene: TypeAlias = Callable[[Bank], list[Command]]
"""Makes a scene and its sprites, with pages from this bank, and gives its draw list."""

_LARGEST_FROM_PAGES = 1920 * 1200
"""Pixels. Pages cover up to four times what shows, so a larger picture is painted straight from paths."""


def save_picture(path: Path, viewport: Viewport, draw: DrawScene, cache: DiskCache | None = None) -> None:
    suffix = path.suffix.lower()
    small = viewport.width * viewport.height <= _LARGEST_FROM_PAGES
    with output_file(path, (".png", ".svg", ".pdf")) as file:
        if suffix == ".png" and small and not is_panorama(viewport):
            write_still(draw(Bank(cache)), viewport, file)
            return
        painter = VectorPainter()
        with outlining():
            painter.paint(draw(painter.bank), viewport)
        if suffix == ".png":
            # A band at a time, since the whole picture may not fit in memory.
            write_png(partial(paint_band, painter.artwork), viewport, file)
        else:
            from scroller.render.vector.files import write_pdf, write_svg

            write = write_svg if suffix == ".svg" else write_pdf
            write(painter.artwork, file)

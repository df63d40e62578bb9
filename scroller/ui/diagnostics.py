"""F3: a graph of each frame's work, and the outline of each page."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from scroller.art.colour import rgba
from scroller.pages.tiler import Tiler
from scroller.render.drawlist import Command, DepthStrips, Fill, Pose, tint
from scroller.ui.hud import MARGIN
from scroller.ui.ui_sprites import UiSprites

_FRAMES = 150
_TALLEST = 1 / 60
_CAPTION_FRAMES = 30
_PANEL, _RULE = tint(rgba("#100820b0")), tint(rgba("#ffffff50"))
_QUICK, _SLOW = tint(rgba("#7cf0b0")), tint(rgba("#ff6858"))
_PAGE_COLOURS = tint(rgba("#40e0ffc0")), tint(rgba("#ffe040c0"))


def outline_pages(out: list[Command], depths: Sequence[DepthStrips], tilers: Sequence[Tiler]) -> None:
    """Each of a tiler's two page objects has its own colour."""
    for scenery, tiler in zip(depths, tilers, strict=True):
        scale, cut = scenery.scale or 1, tiler.cut
        for tile, colour in zip(tiler.tiles, _PAGE_COLOURS, strict=True):
            shown = [index for index, strip in enumerate(scenery.strips) if strip in tile.strips]
            if not shown or not (inked := [strip for strip in tile.strips if strip.masks]):
                continue
            first = shown[0] - tile.strips.index(scenery.strips[shown[0]])
            x, width = scenery.x + first * cut.strip_width * scale, cut.page_width * scale
            top = min(strip.top for strip in inked)
            y, height = scenery.y + top * scale, (max(strip.bottom for strip in inked) - top) * scale
            out += [Fill(x, y + down, width, 1, colour) for down in (0, height)]
            out += [Fill(x + across, y, 2, height, colour) for across in (0, width - 2)]


class FrameGraph:
    def __init__(self) -> None:
        self.work: deque[float] = deque([0.0], _FRAMES)
        self._caption, self._age = "", 0

    def draw(self, out: list[Command], ui: UiSprites, painter: str, late: int) -> None:
        """The rule is at half a 60 Hz frame."""
        if self._age % _CAPTION_FRAMES == 0:
            import statistics  # only now, since it is slow to import

            median, worst = statistics.median(self.work) * 1000, max(self.work) * 1000
            self._caption = f"{painter}   median {median:.1f} ms   worst {worst:.1f} ms   late pages {late}"
        self._age += 1
        unit = ui.unit
        bar, left, base, height = max(round(unit / 15), 1), round(MARGIN * unit), round(5.6 * unit), 2 * unit
        out.append(Fill(left, base - height, bar * _FRAMES, height, _PANEL))
        out.append(Fill(left, base - height / 2, bar * _FRAMES, 1, _RULE))
        for index, seconds in enumerate(self.work):
            rise = min(seconds / _TALLEST, 1) * height
            out.append(
                Fill(left + index * bar, base - rise, bar, rise, _SLOW if rise > height / 2 else _QUICK)
            )
        out.append(Pose(ui.text(self._caption, 0.34), left, base + round(0.5 * unit)))

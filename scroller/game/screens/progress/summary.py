"""The words of a run's results: how it ended, its figures and its stunts."""

from __future__ import annotations

from scroller.game.run import Run
from scroller.game.screens.progress.amounts import feats
from scroller.modes.interface import COINS
from scroller.modes.registry import find_mode
from scroller.ui import numbers
from scroller.ui.area import Area
from scroller.ui.badges import glyph_for
from scroller.ui.menu_canvas import BODY, GLASS, GOLD, HERO, MUTED, SMALL, TITLE, WHITE, MenuCanvas

_HEADLINE, _TIP, _FIGURES, _CHIP, _CHIP_GAP = 1.8, 0.7, 2.5, 0.8, 0.2
_NOTABLE_JUMP = 1.0
"""Seconds."""


class Summary:
    def __init__(self, run: Run, track_name: str) -> None:
        self._tally, self._mode, status = run.tally, find_mode(run.mode), run.state.status
        headlines, tip = self._mode.headlines, self._mode.tip
        self._place = f"{run.mode.title()}  ·  {run.loaded.theme.name.title()}  ·  {track_name}"
        self.headline = headlines.get(status.cause or "") or headlines.get(status.ended or "", "Run over")
        # The wreck may have rolled on, but the tally stopped where the run did.
        self._tip = tip(status, run.ground.feature_at(run.start + run.tally.distance)) if tip else ""
        self.feats = feats(self._mode, lambda kind: run.tally.counts.get(kind, 0))
        if run.tally.longest_chain > 1:
            self.feats.append(("chain", f"Chain of {numbers.whole(run.tally.longest_chain)}"))
        if run.tally.longest_jump >= _NOTABLE_JUMP:
            self.feats.append(("jump", f"{numbers.duration(run.tally.longest_jump)} jump"))
        self._chip_rows = min(len(self.feats), 1 if len(self.feats) <= 3 else 2)
        self.height = _HEADLINE + _TIP * bool(self._tip) + _FIGURES + self._chip_rows * (_CHIP + _CHIP_GAP)

    def draw(self, canvas: MenuCanvas, area: Area) -> None:
        if area.top < -canvas.bottom / 2:
            canvas.scrim("top", canvas.bottom + area.top + self.height + 4, 0.72)
        else:
            canvas.scrim("bottom", canvas.bottom - area.top + 2, 0.72)
        canvas.text(self._place, area.left, area.top + 0.2, SMALL, colour=MUTED, room=area.width)
        canvas.text(self.headline, area.left, area.top + 1.1, TITLE, room=area.width)
        _, area = area.cut_top(_HEADLINE, 0)
        if self._tip:
            line, area = area.cut_top(_TIP, 0)
            canvas.text(self._tip, line.left, line.y, BODY, room=line.width)
        figures, area = area.cut_top(_FIGURES, 0)
        self._draw_figures(canvas, figures)
        self._draw_feats(canvas, area)

    def _draw_figures(self, canvas: MenuCanvas, area: Area) -> None:
        """The one that ranks runs is first and largest. The coins are left to their own count."""
        figures = [figure for figure in self._mode.figures if figure is not COINS]
        figures.sort(key=lambda figure: figure.name != self._mode.ranked_by)
        for index, (name, text) in enumerate(figures):
            size, room = (TITLE if index else HERO * 0.8), area.width / (len(figures) - index) - 0.3
            label, colour = name.capitalize(), WHITE
            if name in self._tally.broken:
                label, colour = f"Best {name} yet!", GOLD
            elif name in self._tally.broken_today:
                label, colour = f"Best {name} today!", GOLD
            width = canvas.text(
                text(self._tally), area.left, area.top + 1.55 - size * 0.36, size, 0, colour, room
            )
            label_width = canvas.text(label, area.left, area.top + 2.05, SMALL, 0, colour, room)
            _, area = area.cut_left(max(width, label_width), 1.0)

    def _draw_feats(self, canvas: MenuCanvas, area: Area) -> None:
        """In rows, the rarest first, for as long as there is room."""
        x, row = area.left, 0
        for measure, words in self.feats:
            width = canvas.ui.width(words, SMALL) + 1.2
            if x + width > area.right:
                x, row = area.left, row + 1
            if row == self._chip_rows:
                return
            chip = Area(x, area.top + _CHIP_GAP + row * (_CHIP + _CHIP_GAP), width, _CHIP)
            canvas.pill(chip, GLASS)
            canvas.labelled(glyph_for(measure), words, chip.x, chip.y, SMALL, 0.5)
            x += width + _CHIP_GAP

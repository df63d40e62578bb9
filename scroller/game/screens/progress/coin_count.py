"""Counts up what a run has earned, source by source."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.game.session import Session
from scroller.modes.registry import find_mode
from scroller.saves.tally import RunTally
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import GOLD, MUTED, PANEL, SMALL, TITLE, WHITE, MenuCanvas

_WAIT, _SECONDS_A_LINE, _STEPS_A_LINE = 0.3, 0.4, 8
_HEAD, _ROW, _FOOT, _TALLEST = 1.6, 0.62, 0.2, 5.0
_TWO_COLUMNS_FROM = 12.0
_GROUPED = ("mission", "achievement")


class Line(NamedTuple):
    label: str
    coins: int


def lines_of(tally: RunTally) -> list[Line]:
    """The run's statement, with one line for all of its missions and one for all of its achievements."""
    statement = tally.statement()
    bonus = "Finish" if find_mode(tally.mode.name).has_stages else "Stunts"
    lines: dict[str, int] = {}
    for source, label, coins in statement:
        if source in _GROUPED:
            label = numbers.counted(sum(each.source == source for each in statement), source)
        elif source == "bonus":
            label = bonus
        lines[label] = lines.get(label, 0) + coins
    return [Line(*line) for line in lines.items()]


class CoinCount:
    """Its total is what the run has added to the wallet."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._tally: RunTally | None = None
        self.lines: list[Line] = []
        self._seconds = 0.0

    def start(self, tally: RunTally) -> None:
        """A count that has been seen is not played again, as on coming back from the garage."""
        lines = lines_of(tally)
        if tally is not self._tally or lines != self.lines:
            self._tally, self.lines = tally, lines
            self._seconds = math.inf if self._session.game.settings.reduced_motion else 0.0

    @property
    def total(self) -> int:
        return sum(line.coins for line in self.lines)

    @property
    def is_counting(self) -> bool:
        return self._lines_counted < len(self.lines)

    @property
    def height(self) -> float:
        """In a narrow column."""
        return self.height_at(0)

    def height_at(self, width: float) -> float:
        rows = math.ceil(len(self.lines) / _columns(width))
        return min(_HEAD + rows * _ROW + _FOOT, _TALLEST) if rows else _HEAD

    def update(self, seconds: float) -> bool:
        """Whether it now looks different."""
        before = self._lines_counted
        self._seconds += seconds
        if math.ceil(self._lines_counted) > math.ceil(before):
            self._session.game.speaker.click()
        return self._lines_counted != before

    def draw(self, canvas: MenuCanvas, left: float, top: float, width: float) -> None:
        area = Area(left, top, width, self.height_at(width))
        canvas.tile(area, PANEL)
        head, body = area.inset(0.4, 0).cut_top(_HEAD, 0)
        counted = self._lines_counted
        shown = [
            Line(line.label, round(line.coins * min(counted - index, 1)))
            for index, line in enumerate(self.lines)
            if index < counted
        ]
        total = sum(line.coins for line in shown)
        used = canvas.labelled(
            icons.coin, numbers.gain(total), head.left, head.y, TITLE * 0.8, 0, GOLD, width * 0.6
        )
        wallet = numbers.whole(max(self._session.store.profile.coins - self.total + total, 0))
        canvas.text(f"You have {wallet}", head.right, head.y, SMALL, 1, MUTED, head.width - used - 0.4)
        columns = _columns(width)
        rows = body._replace(height=body.height - _FOOT).rows(math.ceil(len(self.lines) / columns), 0)
        cells = [cell for row in rows for cell in row.columns(columns, 1.0)]
        for line, cell in zip(shown, cells, strict=False):
            used = canvas.text(
                numbers.gain(line.coins), cell.right, cell.y, SMALL, 1, GOLD if line.coins >= 0 else MUTED
            )
            canvas.text(line.label, cell.left, cell.y, SMALL, 0, WHITE, cell.width - used - 0.3)

    @property
    def _lines_counted(self) -> float:
        """It moves in steps, since each new figure is a new sprite."""
        lines = min(max(self._seconds - _WAIT, 0) / _SECONDS_A_LINE, len(self.lines))
        return math.floor(lines * _STEPS_A_LINE) / _STEPS_A_LINE


def _columns(width: float) -> int:
    return 2 if width >= _TWO_COLUMNS_FROM else 1

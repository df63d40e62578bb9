"""A player's lifetime totals, as a strip of figures."""

from __future__ import annotations

from functools import partial

from scroller.game.screens.progress.amounts import feats
from scroller.modes.interface import GameMode
from scroller.saves.profile import Profile
from scroller.saves.stage_records import medal_count
from scroller.ui import numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import HEADING, MUTED, PANEL, SMALL, MenuCanvas

_ROW, _LINE, _PADDING = 1.5, 0.6, 0.25


def lifetime_totals(profile: Profile) -> dict[str, str]:
    """Over all modes and worlds, by their labels."""
    return {
        "Driven": numbers.distance(profile.lifetime("distance")),
        "At the wheel": numbers.duration(profile.lifetime("seconds")),
        "Runs": numbers.whole(profile.lifetime("runs")),
        "Coins collected": numbers.whole(profile.lifetime("coins")),
        "Medals": numbers.whole(medal_count(profile).total()),
        "Longest streak": numbers.counted(profile.longest_streak, "day"),
    }


def totals_height(canvas: MenuCanvas) -> float:
    return (2 if canvas.portrait else 1) * (_ROW + _LINE) + 2 * _PADDING


def draw_totals(canvas: MenuCanvas, profile: Profile, mode: GameMode, area: Area) -> None:
    """The lifetime totals, and under them a line of one mode's own."""
    rows, totals = 2 if canvas.portrait else 1, lifetime_totals(profile)
    canvas.tile(area, PANEL)
    figures, foot = area.inset(_PADDING).cut_top(rows * _ROW, 0)
    for (label, figure), cell in zip(
        totals.items(), figures.cells(len(totals) // rows, rows, 0), strict=True
    ):
        canvas.text(figure, cell.x, cell.y - 0.3, HEADING, 0.5, room=cell.width - 0.2)
        canvas.text(label, cell.x, cell.y + 0.4, SMALL, 0.5, MUTED, cell.width - 0.2)
    total = partial(profile.total, mode.name)
    own = [numbers.distance(total("distance")), *(words for _, words in feats(mode, total))]
    while len(own) > 1 and canvas.ui.width(", ".join(own), SMALL) > (foot.width - 5) * rows:
        own.pop()
    line = f"In {mode.name.title()} alone: {', '.join(own[:6])}"
    canvas.paragraph(line, foot.x, foot.top + _LINE / 2, foot.width, SMALL, 0.5, most_lines=rows)

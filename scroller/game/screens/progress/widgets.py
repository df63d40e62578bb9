"""The missions and the rank, as any menu shows them."""

from __future__ import annotations

from scroller.game.screens.progress.amounts import progress_words
from scroller.game.screens.progress.coin_count import CoinCount
from scroller.game.session import Session
from scroller.saves.missions import SLOTS, Mission
from scroller.saves.ranks import TOP_RANK, rank_for, rank_name, way_to_next_rank
from scroller.saves.tally import RunTally
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.badges import emblem, glyph_for
from scroller.ui.menu_canvas import BODY, GOLD, GOOD, HEADING, MUTED, PANEL, SMALL, WHITE, MenuCanvas

__all__ = ["MISSIONS_HEIGHT", "RANK_HEIGHT", "CoinCount", "mission_list", "rank_strip"]

MISSIONS_HEIGHT, RANK_HEIGHT = 4.5, 1.5
_LEAST_FOR_TWO_LINES = 17
"""Pixels a metre. Letters have stopped shrinking by then, so a row has room for only one line of them."""


def mission_list(
    canvas: MenuCanvas,
    session: Session,
    left: float,
    top: float,
    width: float,
    tally: RunTally | None = None,
) -> None:
    """The three missions. With a run's `tally`, those that it completed are shown as done."""
    board, area = session.store.missions, Area(left, top, width, MISSIONS_HEIGHT)
    canvas.tile(area, PANEL)
    missions = board.during(tally) if tally else board.current()
    for mission, row in zip(missions, area.inset(0.35, 0.15).rows(SLOTS, 0), strict=False):
        mission_row(canvas, mission, row)


def mission_row(canvas: MenuCanvas, mission: Mission, area: Area, scale: float = 1.0) -> None:
    """About 1.3 m high, times `scale`. The bar runs under the words."""
    template, colour = mission.template, GOOD if mission.is_done else WHITE
    picture, area = area.cut_left(0.9 * scale, 0.25 * scale)
    glyph = icons.tick if mission.is_done else glyph_for(template.measure)
    canvas.icon(glyph, picture.x, picture.y, colour, 1.3 * scale)
    has_two_lines = canvas.ui.unit * scale >= _LEAST_FOR_TWO_LINES
    large, small = (HEADING, BODY) if scale > 1 else (BODY, SMALL)
    line = area.y - (0.36 if has_two_lines else 0.1) * scale
    canvas.text(mission.words, area.left, line, large, colour=colour, room=area.width)
    bar_colour = GOOD if mission.is_done else GOLD
    canvas.bar(area.left, area.y + 0.53 * scale, area.width, mission.share, bar_colour, 0.1 * scale)
    if has_two_lines:
        line = area.y + 0.15 * scale
        used = canvas.coins(mission.reward, area.right, line, small) + 0.3 * scale
        used += canvas.text(_progress(mission), area.right - used, line, small, 1, MUTED, area.width * 0.5)
        canvas.text(mission.mode.title(), area.left, line, small, colour=MUTED, room=area.width - used - 0.3)


def _progress(mission: Mission) -> str:
    measure, scale = mission.template.measure, mission.template.scale
    return (
        "Done"
        if mission.is_done
        else progress_words(measure, mission.progress / scale, mission.target / scale)
    )


def rank_emblem(canvas: MenuCanvas, rank: int, x: float, y: float, radius: float) -> None:
    canvas.icon(emblem(rank, TOP_RANK), x, y, size=radius)
    canvas.text(numbers.whole(rank), x, y, radius * 0.68, 0.5, room=radius * 0.9)


def rank_strip(
    canvas: MenuCanvas,
    session: Session,
    left: float,
    top: float,
    width: float,
    tally: RunTally | None = None,
) -> None:
    """With a run's `tally`, it also names what the run has unlocked, or else what comes next."""
    profile, area = session.store.profile, Area(left, top, width, RANK_HEIGHT)
    earned, needed = way_to_next_rank(profile.stars)
    canvas.tile(area, PANEL)
    picture, area = area.inset(0.2, 0).cut_left(1.2, 0.15)
    area = area._replace(width=area.width - 0.15)
    rank_emblem(canvas, profile.rank, picture.x, picture.y, 0.58)
    news, is_promoted = "", False
    if tally and canvas.ui.unit >= _LEAST_FOR_TWO_LINES:
        news, is_promoted = _rank_news(session, tally)
    line = area.y - (0.4 if news else 0.2)
    stars = numbers.out_of(earned, needed) if needed else numbers.whole(profile.stars)
    used = canvas.labelled(icons.star, stars, area.right, line, SMALL, 1, GOLD)
    canvas.text(rank_name(profile.rank), area.left, line, BODY, room=area.width - used - 0.3)
    if news:
        canvas.text(news, area.left, area.y + 0.12, SMALL, 0, GOLD if is_promoted else MUTED, area.width)
    canvas.bar(
        area.left, area.y + (0.53 if news else 0.36), area.width, earned / needed if needed else 1, height=0.1
    )


def _rank_news(session: Session, tally: RunTally) -> tuple[str, bool]:
    """A line about the rank, and whether the run raised it."""
    profile = session.store.profile
    before = rank_for(profile.stars - tally.stars)
    if before < profile.rank:
        unlocked = session.roster.unlocked_between(before, profile.rank)
        return "New rank! " + ", ".join(each.title for each in unlocked), True
    coming = session.roster.next_unlock(profile.rank)
    return f"Next: {coming.title}" if coming else "", False

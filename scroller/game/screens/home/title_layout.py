"""Where the title's parts go. They keep to the sky and the earth, and leave the road in view."""

from __future__ import annotations

from typing import NamedTuple

from scroller.game.screens.common.menu import BUTTON
from scroller.game.screens.progress.widgets import MISSIONS_HEIGHT, RANK_HEIGHT
from scroller.ui.area import Area
from scroller.ui.menu_canvas import MenuCanvas

_PLAY_HEIGHT, _CARD_HEIGHT, _DAILY_HEIGHT, _NAME_HEIGHT = 1.5, 2.8, 1.6, 3.7
CLOSE_GAP = 0.2
_PROGRESS_HEIGHT = RANK_HEIGHT + CLOSE_GAP + MISSIONS_HEIGHT


class TitleLayout(NamedTuple):
    name: Area
    links: Area
    progress: Area
    daily: Area
    modes: Area
    world: Area
    play: Area
    track: Area


def title_layout(canvas: MenuCanvas) -> TitleLayout:
    """It also shades the world under the words."""
    return _upright(canvas) if canvas.portrait else _wide(canvas)


def _wide(canvas: MenuCanvas) -> TitleLayout:
    canvas.scrim("top", 8, 0.5)
    foot, rest = canvas.safe.cut_bottom(_CARD_HEIGHT)
    side, name = rest.cut_right(8.4, 0.8)
    links, side = side.cut_top(BUTTON)
    progress, side = side.cut_top(_PROGRESS_HEIGHT, CLOSE_GAP)
    start, foot = foot.cut_right(min(8.4, foot.width * 0.28), 0.5)
    world, modes = foot.cut_right(foot.width * 0.21, 0.9)
    play, track = start.cut_top(_PLAY_HEIGHT, 0.3)
    return TitleLayout(name, links, progress, side.cut_top(_DAILY_HEIGHT)[0], modes, world, play, track)


def _upright(canvas: MenuCanvas) -> TitleLayout:
    canvas.scrim("top", 10, 0.5)
    links, rest = canvas.safe.cut_top(BUTTON, 0.6)
    name, rest = rest.cut_top(_NAME_HEIGHT, 0.1)
    progress, rest = rest.cut_top(_PROGRESS_HEIGHT, CLOSE_GAP)
    daily, rest = rest.cut_top(_DAILY_HEIGHT)
    foot, rest = rest.cut_bottom(_CARD_HEIGHT - 0.15, 0.4)
    world, start = foot.cut_left(5)
    play, track = start.cut_top(_PLAY_HEIGHT, 0.25)
    return TitleLayout(name, links, progress, daily, rest.cut_bottom(2.1)[0], world, play, track)

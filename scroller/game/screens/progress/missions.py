"""The three missions, the rank that they raise, and the daily track's streak."""

from __future__ import annotations

from functools import partial

from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.progress.widgets import mission_row, rank_emblem
from scroller.game.session import Session
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES, find_mode
from scroller.saves.daily import BEST_PAID_STREAK, DAILY_METRES, today
from scroller.saves.missions import SLOTS, Mission
from scroller.saves.ranks import rank_name, way_to_next_rank
from scroller.theme.livery import Picture
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import (
    ACCENT,
    BODY,
    FAINT,
    GOLD,
    GOOD,
    HEADING,
    LIT_GLASS,
    MUTED,
    PANEL,
    SMALL,
    TITLE,
    MenuCanvas,
)
from scroller.ui.portrait import unlock_picture

_DAILY_HEIGHT, _SWAP_WIDTH = 3.2, 1.7


class Missions(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._unlock_pictures: dict[str, Picture] = {}
        """Of unlocks, by name. A sprite is kept only for as long as its picture stays the same object."""

    def compose(self, canvas: MenuCanvas) -> None:
        canvas.dim(0.2)
        body = self.header(canvas, "Missions", note="Each mission and each achievement earns a star.")
        body = body.at_most(30, 23)
        if canvas.portrait:
            rank, body = body.cut_top(body.height * 0.36)
        else:
            rank, body = body.cut_left(body.width * 0.36)
        daily, body = body.cut_bottom(_DAILY_HEIGHT, 0.8)
        missions = self.session.store.missions.current()
        for number, (mission, row) in enumerate(zip(missions, body.rows(SLOTS), strict=False), 1):
            self._mission(canvas, mission, number, row)
        self._daily(canvas, daily)
        self._rank(canvas, rank)

    def _mission(self, canvas: MenuCanvas, mission: Mission, number: int, area: Area) -> None:
        side, card = area.cut_right(_SWAP_WIDTH, 0.25)
        item = Item(mission.words, partial(self._drive, find_mode(mission.mode), False))
        canvas.tile(card, LIT_GLASS if self.spot(canvas, item, card) else PANEL)
        mission_row(canvas, mission, card.inset(0.5, 0), 1.4)
        swap = Item(f"Swap mission {number}", partial(self.session.store.missions.swap, mission))
        canvas.tile(side, LIT_GLASS if self.spot(canvas, swap, side) else PANEL)
        canvas.icon(icons.dice, side.x, side.y - 0.3, size=1.3)
        canvas.text("Swap", side.x, side.y + 0.55, SMALL, 0.5, MUTED, side.width - 0.2)

    def _daily(self, canvas: MenuCanvas, area: Area) -> None:
        profile, mode = self.session.store.profile, self.session.mode
        if mode.has_stages:
            mode = next(each for each in MODES.values() if each.pays_coins and not each.has_stages)
        status = profile.daily(today())
        item = Item("Daily track", partial(self._drive, mode, True))
        canvas.tile(area, LIT_GLASS if self.spot(canvas, item, area) else PANEL)
        picture, area = area.inset(0.5, 0).cut_left(1.26, 0.35)
        canvas.icon(icons.flame, picture.x, picture.y, ACCENT if status.streak else MUTED, 1.9)
        first, second, third = area.y - 0.85, area.y - 0.05, area.y + 0.85
        canvas.text("Daily track", area.left, first, HEADING)
        if status.is_done:
            canvas.labelled(icons.tick, "Done", area.right, first, BODY, 1, GOOD)
            task = "There is a new track tomorrow."
        else:
            canvas.coins(status.reward, area.right, first, BODY)
            task = f"Drive {numbers.distance(DAILY_METRES)} of it. Each day in a row pays more."
        canvas.text(task, area.left, second, SMALL, colour=MUTED, room=area.width)
        for day in range(BEST_PAID_STREAK):
            canvas.disc(area.left + 0.25 + day * 0.65, third, 0.5, ACCENT if day < status.streak else FAINT)
        if status.streak:
            streak = f"{numbers.counted(status.streak, 'day')} in a row"
            canvas.text(streak, area.right, third, SMALL, 1, room=area.width - 4.8)

    def _rank(self, canvas: MenuCanvas, area: Area) -> None:
        profile = self.session.store.profile
        canvas.tile(area, PANEL)
        foot, area = area.inset(0.5, 0.4).cut_bottom(1.8, 0.2)
        if canvas.portrait:
            picture, words = area.cut_left(area.height + 0.4)
        else:
            words, picture = area.cut_bottom(4.0, 0)
        rank_emblem(canvas, profile.rank, picture.x, picture.y, min(picture.width, picture.height) * 0.44)
        canvas.text(rank_name(profile.rank), words.x, words.y - 1.3, TITLE, 0.5, room=words.width)
        earned, needed = way_to_next_rank(profile.stars)
        step = min(words.width / max(needed, 1), 1.1)
        for star in range(needed):
            x = words.x + (star - (needed - 1) / 2) * step
            canvas.icon(icons.star, x, words.y, GOLD if star < earned else FAINT, round(step * 1.45, 1))
        way = f"{numbers.counted(profile.stars, 'star')}: the highest rank"
        if needed:
            way = f"{numbers.counted(needed - earned, 'star')} to {rank_name(profile.rank + 1)}"
        canvas.text(way, words.x, words.y + 0.95, SMALL, 0.5, MUTED, words.width)
        self._next_unlock(canvas, foot)

    def _next_unlock(self, canvas: MenuCanvas, area: Area) -> None:
        canvas.tile(area, "#ffffff18")
        unlock = self.session.roster.next_unlock(self.session.store.profile.rank)
        if unlock is None:
            canvas.text("Everything is unlocked", area.x, area.y, BODY, 0.5, GOLD, area.width - 0.6)
            return
        picture, area = area.inset(0.3).cut_left(area.height - 0.6, 0.3)
        if unlock.name not in self._unlock_pictures:
            self._unlock_pictures[unlock.name] = unlock_picture(unlock.look)
        canvas.icon(self._unlock_pictures[unlock.name], picture.x, picture.y, size=picture.width / 2)
        canvas.text(f"Unlocks at rank {unlock.rank}", area.left, area.y - 0.35, SMALL, 0, MUTED, area.width)
        canvas.text(unlock.title, area.left, area.y + 0.28, BODY, room=area.width)

    def _drive(self, mode: GameMode, daily: bool) -> None:
        session = self.session
        if not session.over_title:
            self.game.toast.say("Finish this run first, or leave it for the main menu.", urgent=True)
            return
        session.mode = mode
        if daily:
            session.track = "daily"
        session.proceed()

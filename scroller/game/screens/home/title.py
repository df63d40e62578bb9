"""The title screen, with the autopilot driving behind it."""

from __future__ import annotations

from functools import lru_cache, partial

from scroller.game.input.inputs import Press
from scroller.game.screens.common.buttons import draw_caption
from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.common.parts import turned
from scroller.game.screens.home.demo import keep_demo_up_to_date
from scroller.game.screens.home.title_layout import CLOSE_GAP, TitleLayout, title_layout
from scroller.game.screens.home.title_words import best_words, daily_words
from scroller.game.screens.home.worlds import opening_view
from scroller.game.screens.progress.widgets import RANK_HEIGHT, mission_list, rank_strip
from scroller.game.session import Session
from scroller.modes.interface import GameMode
from scroller.modes.registry import DEFAULT_MODE, MODES, STAGED_MODE
from scroller.saves.daily import today
from scroller.terrain.stages import stages_of
from scroller.ui import icons
from scroller.ui.area import Area
from scroller.ui.card_pictures import drawn_card, plain_cover
from scroller.ui.menu_canvas import (
    ACCENT,
    BODY,
    CORNER,
    GLASS,
    GOLD,
    GOOD,
    HERO,
    LIT_GLASS,
    MUTED,
    PANEL,
    SMALL,
    WHITE,
    MenuCanvas,
)

_PLAY = "Drive"
_MODES_ON_SHOW = 4
_LINKS = (
    ("records", icons.chart),
    ("achievements", icons.trophy),
    ("settings", icons.gear),
)
_LINK_GAP = 0.25


class Title(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cover = lru_cache(2 * _MODES_ON_SHOW)(drawn_card)
        if session.game.options.screen == "title" and "mode" not in session.store.profile.choices:
            session.mode = STAGED_MODE  # a new player is offered something to win

    def enter(self) -> None:
        super().enter()
        self.focus = 0
        self._offer_next_stage()
        keep_demo_up_to_date(self.session)

    def compose(self, canvas: MenuCanvas) -> None:
        layout = title_layout(canvas)
        self._way_in(canvas, layout)
        self._mode_cards(canvas, layout.modes)
        self._name(canvas, layout.name)
        self._progress(canvas, layout.progress)
        self._daily(canvas, layout.daily)
        self._links(canvas, layout.links)

    def action_of(self, press: Press) -> str:
        """Nothing lies to the right of Drive, so as the gas, Right sets off."""
        return "gas" if press[:2] == ("gas", "right") else super().action_of(press)

    def act(self, action: str) -> bool:
        if action == "gas" and self.focus == 0:
            self._play()
        elif loaded := self.session.theme_for(action):
            self.session.loaded = loaded
            self._offer_next_stage()
            keep_demo_up_to_date(self.session)
        else:
            return False
        return True

    def back(self) -> None:
        self.focus_on("Quit" if self.focus == 0 else _PLAY)

    def _way_in(self, canvas: MenuCanvas, layout: TitleLayout) -> None:
        """The button that starts, and where it leads."""
        session = self.session
        self.button(canvas, Item(_PLAY, self._play, icon=icons.play, primary=True), layout.play)
        if session.mode.has_stages:
            track = Item("Stages", session.proceed, value=session.track_name, icon=icons.flag)
        else:
            track = Item("Track", turn=self._turn_track, value=session.track_name)
        self.button(canvas, track._replace(shows_label=False), layout.track)
        self.world_picture(canvas, opening_view(session.loaded), layout.world)
        draw_caption(canvas, layout.world, session.loaded.theme.name.title())
        canvas.badge(icons.hills, layout.world.right - 0.55, layout.world.top + 0.55, GLASS, 0.7)
        self.spot(canvas, Item("World", partial(session.go, "worlds")), layout.world)

    def _mode_cards(self, canvas: MenuCanvas, area: Area) -> None:
        modes, chosen = sorted(MODES.values(), key=lambda mode: not mode.has_stages), self.session.mode
        cells = self.grid(canvas, "modes", len(modes), area, _MODES_ON_SHOW, show=modes.index(chosen))
        size = canvas.ui.pixels(cells[0][1].width), canvas.ui.pixels(area.height)
        for index, cell in cells:
            mode = modes[index]
            cover = self._cover(size, CORNER * canvas.ui.unit, mode.cover or plain_cover)
            canvas.sprite(cover, cell.x, cell.y)
            draw_caption(canvas, cell, mode.name.title())
            if mode is chosen:
                canvas.disc(cell.left + 0.45, cell.top + 0.45, 0.64, WHITE)
                canvas.icon(icons.tick, cell.left + 0.45, cell.top + 0.45, ACCENT, 0.75)
            self.spot(canvas, Item(mode.name.title(), partial(self._choose_mode, mode)), cell)

    def _name(self, canvas: MenuCanvas, area: Area) -> None:
        canvas.text("Scroller", area.left, area.top + 0.9, HERO, room=area.width)
        canvas.text(self.session.mode.blurb, area.left + 0.1, area.top + 2.55, BODY, room=area.width)
        if best := best_words(self.session):
            canvas.labelled(icons.star, best, area.left + 0.1, area.top + 3.35, BODY, 0, GOLD, area.width)

    def _progress(self, canvas: MenuCanvas, area: Area) -> None:
        self.spot(canvas, Item("Missions", partial(self.session.go, "missions")), area)
        rank, missions = area.cut_top(RANK_HEIGHT, CLOSE_GAP)
        rank_strip(canvas, self.session, rank.left, rank.top, rank.width)
        mission_list(canvas, self.session, missions.left, missions.top, missions.width)

    def _daily(self, canvas: MenuCanvas, area: Area) -> None:
        status = self.session.store.profile.daily(today())
        focused = self.spot(canvas, Item("Daily track", self._choose_daily), area)
        canvas.tile(area, LIT_GLASS if focused else PANEL)
        emblem, words = area.inset(0.3, 0).cut_left(1, 0.3)
        chosen = self.session.track == "daily" and not self.session.mode.has_stages
        if chosen:
            canvas.badge(icons.tick, emblem.x, emblem.y, ACCENT, 0.9)
        else:
            canvas.icon(icons.flame if status.streak else icons.calendar, emblem.x, emblem.y, GOLD, 1.5)
        if status.is_done:
            prize = canvas.labelled(icons.tick, "Done", words.right, words.y - 0.3, SMALL, 1, GOOD)
        else:
            prize = canvas.coins(status.reward, words.right, words.y - 0.3, SMALL)
        canvas.text("Daily track", words.left, words.y - 0.3, room=words.width - prize - 0.2)
        canvas.text(daily_words(status), words.left, words.y + 0.35, SMALL, 0, MUTED, words.width)

    def _links(self, canvas: MenuCanvas, area: Area) -> None:
        """The purse, the garage, and round buttons that are named when they have the focus."""
        go = self.session.go
        items = [Item(name.title(), partial(go, name), icon=icon) for name, icon in _LINKS]
        items.append(Item("Quit", self.game.quit, icon=icons.power))
        row, rest = area.cut_right(len(items) * (BUTTON + _LINK_GAP) - _LINK_GAP, _LINK_GAP)
        garage, rest = rest.cut_right(3.6, 0.5)
        canvas.coins(self.session.store.profile.coins, rest.right, rest.y, 0.6)
        self.button(canvas, Item("Garage", partial(go, "garage"), icon=icons.wrench), garage)
        for item, cell in zip(items, row.columns(len(items), _LINK_GAP), strict=True):
            if len(self.placed) == self.focus:
                width = canvas.ui.width(item.label, SMALL) + 0.6
                tag = Area.around(min(cell.x, area.right - width / 2), cell.bottom + 0.6, width, 0.7)
                canvas.pill(tag, ACCENT)
                canvas.text(item.label, tag.x, tag.y, SMALL, 0.5)
            self.button(canvas, item, cell)

    def _offer_next_stage(self) -> None:
        """Move on from a stage that has a medal to the first that has none."""
        session = self.session
        to_win = [
            each
            for each in stages_of(session.loaded.theme)
            if not session.progress.record(session.loaded, each).medal
        ]
        if to_win and session.stage_for(session.loaded, STAGED_MODE) not in to_win:
            session.choose_stage(to_win[0])

    def _play(self) -> None:
        self.session.players = 1
        profile = self.session.store.profile
        if profile.is_new and not profile.has_seen("lesson"):
            self.session.go("lesson", afresh=True)
        else:
            self.session.start()

    def _choose_mode(self, mode: GameMode) -> None:
        """A mode with stages opens them at once. Another sets off when it is pressed again."""
        again, self.session.mode = mode is self.session.mode, mode
        self.session.stand_by(DEFAULT_MODE)
        if mode.has_stages:
            self.session.proceed()
        elif again:
            self._play()

    def _choose_daily(self) -> None:
        session = self.session
        if session.track == "daily" and not session.mode.has_stages:
            self._play()
            return
        if session.mode.has_stages:
            endless = (mode for mode in MODES.values() if mode.pays_coins and not mode.has_stages)
            session.mode = next(endless, DEFAULT_MODE)
        session.track = "daily"
        keep_demo_up_to_date(session)
        self.focus_on(_PLAY)

    def _turn_track(self, way: int) -> None:
        self.session.track = turned(self.session.tracks, self.session.track, way)
        self.session.reroll()
        keep_demo_up_to_date(self.session)

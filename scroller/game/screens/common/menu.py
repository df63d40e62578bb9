"""A screen of buttons, choices and cards that works with keys, a gamepad, the mouse and a finger."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from scroller.game.input.inputs import Input, Pointer, Press, WheelTurn
from scroller.game.screen import Screen
from scroller.game.screens.common.buttons import draw_button, draw_caption
from scroller.game.screens.common.focus import DIRECTIONS, neighbour
from scroller.game.screens.common.item import Item, Placed
from scroller.game.screens.common.motion import Glide
from scroller.game.screens.common.pager import Pager
from scroller.game.screens.common.world_pictures import WorldView, pictures_of
from scroller.game.session import Session
from scroller.modes.registry import MODES
from scroller.render.drawlist import Command
from scroller.ui import icons
from scroller.ui.allowance import Allowance, OutOfTime
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import CORNER, FAINT, MUTED, SMALL, TITLE, WHITE, MenuCanvas
from scroller.ui.ui_sprites import UiSprites

__all__ = ["BUTTON", "PAGER_HEIGHT", "Item", "Menu"]

BUTTON = 1.2
"""The height of a button."""
PAGER_HEIGHT = 0.9
"""What a grid of several pages uses below its area, for its arrows."""
_MOST_DOTS = 9
_SWIPE = 1.5
"""Metres that a pointer is dragged to turn a page."""


class Menu(Screen):
    """A subclass says in `compose` what is on it. That runs when something changes, not every frame.

    It may be cut short when a frame runs out of time, and is then run again for the next.
    """

    def __init__(self, session: Session) -> None:
        self.session, self.game = session, session.game
        self.focus = 0
        self.placed: list[Placed] = []
        self.pagers: dict[str, Pager] = {}
        self._paged: list[tuple[Pager, Area]] = []
        """The grids on show that have several pages, and where their arrows go."""
        self._canvas: MenuCanvas | None = None
        self._last_whole: MenuCanvas | None = None
        self._allowance: Allowance | None = None
        """That of a picture that is still being made."""
        self._back_button: Area | None = None
        self._pressed: int | None = None
        self._drag_start: Pointer | None = None
        self._wheel = 0.0
        self._wanted_focus: str | tuple[float, float] | None = None
        """A label, or a pixel to be nearest to."""
        self._entrance = Glide()
        self._restless = False
        self._pictures = pictures_of(session)

    def compose(self, canvas: MenuCanvas) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.session.back()

    def act(self, action: str) -> bool:
        """Carry out a key's own meaning, if it has one here."""
        return False

    def paid(self, enough: bool) -> bool:
        """Let the player hear whether a purchase went through."""
        self.game.speaker.play("purchase" if enough else "refused")
        if not enough:
            *others, last = (name for name, mode in MODES.items() if mode.pays_coins)
            paying = f"{', '.join(others)} or {last}" if others else last
            self.game.toast.say(f"Not enough coins. Earn more in a {paying}.", urgent=True)
        return enough

    @property
    def restless(self) -> bool:
        return self._restless or self._entrance.moving or bool(self._pictures.wanted or self._allowance)

    @restless.setter
    def restless(self, restless: bool) -> None:
        self._restless = restless

    def refresh(self) -> None:
        self._canvas = None

    def focus_on(self, label: str) -> None:
        """Put the focus on the item with this label, once it has been composed."""
        self._wanted_focus = label
        self.refresh()

    def lay_out(self, ui: UiSprites) -> None:
        self._last_whole = None
        self.refresh()

    def enter(self) -> None:
        self._pressed = self._drag_start = self._last_whole = self._allowance = None
        self.pagers.clear()
        self.pace = float(self.session.over_title)  # a run stands still behind any menu
        if not self.game.settings.reduced_motion:
            self._entrance.begin(0, 0.6 * self.game.ui.unit)
        self.refresh()

    def claims(self, press: Press) -> bool:
        return bool(press.menu)

    def action_of(self, press: Press) -> str:
        """A menu's keys are its own, whatever they are bound to at the wheel."""
        return "" if press.key and press.menu else press.action

    def draw(self, out: list[Command]) -> None:
        if self._pictures.wanted and not self.game.switcher.changing and self._pictures.update():
            self.refresh()
        allowance = self._allowance or Allowance()
        allowance.begin()
        canvas = self._composed(allowance)
        out += canvas.shades
        out += self._entrance.apply(canvas.commands)

    def handle(self, happening: Input) -> None:
        canvas = self._composed()
        if isinstance(happening, Pointer):
            self._point(happening, canvas.ui.unit)
        elif isinstance(happening, WheelTurn):
            self._roll(happening.turn)
        elif isinstance(happening, Press):
            if not self.act(self.action_of(happening)):
                self._press(happening.menu)
            self.refresh()

    def header(self, canvas: MenuCanvas, title: str, note: str = "", coins: bool = True) -> Area:
        """A back button, the title and the purse, along the top. Gives the room that is left."""
        canvas.scrim("top", 5.5, 0.6)
        strip, rest = canvas.safe.cut_top(BUTTON, 0.9 if note else 0.7)
        self._back_button, strip = strip.cut_left(BUTTON, 0.5)
        purse = canvas.coins(self.session.store.profile.coins, strip.right, strip.y, 0.6) if coins else 0
        canvas.text(title, strip.left, strip.y, TITLE, room=strip.width - purse - 0.5)
        if note:
            canvas.text(note, strip.left, strip.bottom + 0.35, SMALL, colour=MUTED, room=strip.width)
        return rest

    def spot(self, canvas: MenuCanvas, item: Item, area: Area, radius: float = CORNER) -> bool:
        """Make an area work as `item`, for the caller to draw in. Says whether it has the focus."""
        focused = len(self.placed) == self.focus
        if focused:
            canvas.ring(area, radius)
        reach = canvas.area(area.x, area.y, area.width, area.height)
        self.placed.append(Placed(item, reach, reach.centerx if item.turn else 0))
        return focused

    def button(self, canvas: MenuCanvas, item: Item, area: Area) -> None:
        focused = self.spot(canvas, item, area, area.height / 2)
        middle = draw_button(canvas, item, area, focused, self.session.store.profile.coins)
        self.placed[-1] = self.placed[-1]._replace(back_arrow=canvas.pixel(middle, 0)[0])

    def buttons(self, canvas: MenuCanvas, items: Sequence[Item], area: Area, columns: int = 1) -> None:
        """Fill an area with buttons, in reading order."""
        for item, cell in zip(items, area.cells(columns, math.ceil(len(items) / columns)), strict=False):
            self.button(canvas, item, cell)

    def world_picture(self, canvas: MenuCanvas, view: WorldView, area: Area) -> None:
        size = canvas.ui.pixels(area.width), canvas.ui.pixels(area.height)
        canvas.sprite(self._pictures.picture(view, size, CORNER * canvas.ui.unit), area.x, area.y)

    def world_card(
        self,
        canvas: MenuCanvas,
        item: Item,
        view: WorldView,
        area: Area,
        chosen: bool = False,
        note: str = "",
    ) -> bool:
        """A picture of a world that works as `item`. Says whether it has the focus."""
        self.world_picture(canvas, view, area)
        draw_caption(canvas, area, item.label, note, chosen)
        return self.spot(canvas, item, area)

    def grid(
        self,
        canvas: MenuCanvas,
        name: str,
        count: int,
        area: Area,
        columns: int,
        rows: int = 1,
        show: int | None = None,
        gap: float = GAP,
    ) -> list[tuple[int, Area]]:
        """Room for `count` cards, a page at a time. Gives the number and the area of each that is on show.

        It opens at the card to `show`. With several pages, it uses `PAGER_HEIGHT` below the area.
        """
        pager = self.pagers.setdefault(name, Pager())
        on_show = pager.fit(count, columns * rows, show)
        pager.area = canvas.area(area.x, area.y, area.width, area.height)
        if pager.pages > 1:
            self._paged.append((pager, Area(area.left, area.bottom + 0.1, area.width, PAGER_HEIGHT)))
        return list(zip(on_show, area.cells(columns, rows, gap), strict=False))

    def neighbour(self, index: int, direction: str) -> int | None:
        """The item that an arrow key leads to from another."""
        areas = {number: each.area for number, each in enumerate(self.placed) if not each.pointer_only}
        return neighbour(areas, self.placed[index].area, direction)

    def turns_page(self, index: int, direction: str) -> Pager | None:
        """The pages that an arrow key turns, if the item is at the end of a row of cards."""
        here, way = self.placed[index].area, DIRECTIONS[direction][0]
        for pager, _ in self._paged:
            if way and pager.can_turn(way) and pager.area.collidepoint(here.center):
                cards = [each.area for each in self.placed if pager.area.collidepoint(each.area.center)]
                if not any((card.centerx - here.centerx) * way > here.width / 2 for card in cards):
                    return pager
        return None

    def _composed(self, allowance: Allowance | None = None) -> MenuCanvas:
        """If its `allowance` runs out, this is the last whole picture, or else as much as has been made."""
        while self._canvas is None:
            canvas, drawn_focus = MenuCanvas(self.game.ui.for_menus, allowance), self.focus
            try:
                self._compose_all(canvas)
            except OutOfTime:
                self._allowance = allowance
                return self._last_whole or canvas
            if self.focus == drawn_focus:
                self._canvas = self._last_whole = canvas
        self._allowance = None
        return self._canvas

    def _compose_all(self, canvas: MenuCanvas) -> None:
        self.placed, self._paged, self._back_button = [], [], None
        self._pictures.wanted.clear()
        self.compose(canvas)
        if self._back_button:  # last, so that a screen opens with the focus on its own first item
            self.button(canvas, Item("Back", self.back, icon=icons.back), self._back_button)
        for pager, area in self._paged:
            self._draw_page_marks(canvas, pager, area)
        self._settle_focus()

    def _settle_focus(self) -> None:
        wanted, self._wanted_focus = self._wanted_focus, None
        focusable = {index: each for index, each in enumerate(self.placed) if not each.pointer_only}
        if isinstance(wanted, tuple):
            distances = {index: math.dist(each.area.center, wanted) for index, each in focusable.items()}
            self.focus = min(distances, key=distances.__getitem__, default=0)
        elif wanted:
            matches = (index for index, each in focusable.items() if each.item.label == wanted)
            self.focus = next(matches, self.focus)
        self.focus = max(min(self.focus, max(focusable, default=0)), 0)

    def _draw_page_marks(self, canvas: MenuCanvas, pager: Pager, area: Area) -> None:
        reach = min(pager.pages, _MOST_DOTS) * 0.2 + 0.6
        if pager.pages > _MOST_DOTS:
            canvas.text(f"{pager.page + 1} / {pager.pages}", area.x, area.y, SMALL, 0.5)
        else:
            for page in range(pager.pages):
                x = area.x + (page - (pager.pages - 1) / 2) * 0.4
                canvas.disc(x, area.y, 0.2, WHITE if page == pager.page else "#ffffff60")
        for way, label, icon in ((-1, "Previous page", icons.left), (1, "Next page", icons.right)):
            x = area.x + way * reach
            canvas.icon(icon, x, area.y, WHITE if pager.can_turn(way) else FAINT, 1.2)
            item = Item(label, partial(self._turn_page, pager, way))
            self.placed.append(Placed(item, canvas.area(x, area.y, 1.6, area.height), pointer_only=True))

    def _turn_page(self, pager: Pager, way: int) -> None:
        if pager.can_turn(way):
            pager.page += way
            self._wanted_focus = self.placed[self.focus].area.center
            self.refresh()

    def _press(self, meaning: str) -> None:
        if meaning == "back":
            self.back()
        elif not self.placed:
            return
        elif meaning == "confirm":
            self._use(self.placed[self.focus].item, 1)
        elif meaning in ("left", "right") and self.placed[self.focus].item.turn:
            self._use(self.placed[self.focus].item, DIRECTIONS[meaning][0])
        elif meaning in DIRECTIONS:
            self._move(meaning)

    def _use(self, item: Item, way: int) -> None:
        self.game.speaker.click()
        if item.turn:
            item.turn(way)
        elif item.press:
            item.press()

    def _move(self, direction: str) -> None:
        """To the next item that way, which from the end of a row of cards is on the next page."""
        here, way = self.placed[self.focus].area, DIRECTIONS[direction][0]
        nearest = self.neighbour(self.focus, direction)
        if pager := self.turns_page(self.focus, direction):
            self._turn_page(pager, way)
            self._focus_within(pager, (pager.area.centerx - way * pager.area.width / 2, here.centery))
        elif nearest is not None:
            self.focus = nearest
        else:
            return
        self.game.speaker.click()
        if on_focus := self.placed[self.focus].item.on_focus:
            on_focus()

    def _focus_within(self, pager: Pager, pixel: tuple[float, float]) -> None:
        self._composed()
        inside = [each.area.center for each in self.placed if pager.area.collidepoint(each.area.center)]
        self._wanted_focus = min(inside, key=partial(math.dist, pixel), default=None)
        self.refresh()
        self._composed()

    def _roll(self, turn: float) -> None:
        """Turn the pages that the focus is on, or else the first. A touchpad's small turns add up."""
        self._wheel += turn
        if abs(self._wheel) >= 1 and (pagers := [pager for pager, _ in self._paged]):
            here = self.placed[self.focus].area.center
            pager = next((each for each in pagers if each.area.collidepoint(here)), pagers[0])
            self._turn_page(pager, -1 if self._wheel > 0 else 1)
            self._wheel = 0.0

    def _swiped(self, pointer: Pointer, unit: float) -> bool:
        """Turn a page if this is the end of a drag across it."""
        start, self._drag_start = self._drag_start, None
        if start is None or abs(pointer.x - start.x) < _SWIPE * unit:
            return False
        for pager, _ in self._paged:
            if pager.area.collidepoint(start.x, start.y):
                self._turn_page(pager, 1 if pointer.x < start.x else -1)
                return True
        return False

    def _point(self, pointer: Pointer, unit: float) -> None:
        hits = [i for i, each in enumerate(self.placed) if each.area.collidepoint(pointer.x, pointer.y)]
        under = hits[-1] if hits else None
        if under is not None and under != self.focus and not self.placed[under].pointer_only:
            self.focus = under
            self.refresh()
        # Only a press that began here counts, so that a thumb lifted from a pedal presses nothing.
        if pointer.phase == "down":
            self._pressed, self._drag_start = under, pointer
        elif pointer.phase == "up":
            pressed, self._pressed = self._pressed, None
            if not self._swiped(pointer, unit) and under is not None and under == pressed:
                self._use(self.placed[under].item, -1 if pointer.x < self.placed[under].back_arrow else 1)
                self.refresh()

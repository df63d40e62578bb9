"""The showroom: every vehicle, and its upgrades, paints and drivers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from scroller.game.input.inputs import Input, Pointer
from scroller.game.roster import has_vehicle
from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.parts import turned
from scroller.game.screens.shop import cards, layout, part_icons
from scroller.game.screens.shop.choices import Choice, driver_choices, paint_choices
from scroller.game.screens.shop.double_press import DoublePressGuard
from scroller.game.screens.shop.pictures import BackgroundSprites, Outfit, outfit_sprite, picture_sprite
from scroller.game.screens.shop.stand import Stand
from scroller.game.session import Session
from scroller.modes.registry import MODES
from scroller.render.drawlist import Command
from scroller.render.sprites import Sprite
from scroller.sim.state import Event
from scroller.sim.upgrades import UPGRADES
from scroller.theme.garage import ForSale
from scroller.theme.livery import Driver
from scroller.theme.paints import PaintJob
from scroller.ui import icons
from scroller.ui.area import Area
from scroller.ui.menu_canvas import BODY, GLASS, GOLD, GOOD, HEADING, MUTED, SMALL, TITLE, WHITE, MenuCanvas
from scroller.ui.portrait import unlock_picture
from scroller.ui.ui_sprites import INK

_TABS = {"Upgrades": icons.wrench, "Paint": part_icons.drop, "Driver": icons.person}
_TAB_KEYS = {"previous_theme": -1, "next_theme": 1}
_CARD_GAP = 0.3
_NARROWEST_TAB_WITH_ICON = 3.2


class Garage(Menu):
    """Whatever has the focus is previewed on the stand. Only a press on it then buys or chooses it.

    A finger has no hover, so its first tap on a thing previews it and its second is the press.
    """

    shows_cars = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sprites = BackgroundSprites(session.game.switcher.background)
        self.stand = Stand(self.sprites)
        self._guard = DoublePressGuard()
        self._viewed = ""
        """The name of the vehicle on the stand."""
        self._tab = next(iter(_TABS))
        self._is_first_tap = False
        self._just_bought = False

    def enter(self) -> None:
        super().enter()
        self._viewed, self._tab, self._just_bought = self._driven, next(iter(_TABS)), False
        self.stand.clear()
        self._guard.put_up()
        self.focus_on(_title(self._viewed))
        self.restless = True

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        self._guard.update(seconds)
        self.stand.update(seconds)
        if self.sprites.update():
            self.refresh()

    def draw(self, out: list[Command]) -> None:
        super().draw(out)
        self.stand.draw(out, self.game.settings.reduced_motion)
        self.restless = self.sprites.is_busy or self.stand.is_moving or self._guard.is_up

    def handle(self, happening: Input) -> None:
        self._guard.note(happening, self.game.ui.for_menus.unit)
        focus = self.focus
        if not isinstance(happening, Pointer):
            self._is_first_tap = False
        super().handle(happening)
        if isinstance(happening, Pointer) and happening.phase == "down":
            self._is_first_tap = self.focus != focus
        self.restless = True

    def act(self, action: str) -> bool:
        if action in _TAB_KEYS:
            self._tab = turned(list(_TABS), self._tab, _TAB_KEYS[action])
            self.focus_on(self._tab)
        return action in _TAB_KEYS

    def neighbour(self, index: int, direction: str) -> int | None:
        """Coming into the vehicles or the tabs lands on the one that is open, and so changes nothing."""
        target = super().neighbour(index, direction)
        if target is None:
            return None
        labels = [each.item.label for each in self.placed]
        vehicles = [_title(name) for name in self.session.roster.vehicles]
        for group, current in ((vehicles, _title(self._viewed)), (list(_TABS), self._tab)):
            if labels[target] in group and labels[index] not in group and current in labels:
                return labels.index(current)
        return target

    def compose(self, canvas: MenuCanvas) -> None:
        sales = self.session.roster.vehicles
        sale = sales[self._viewed]
        places = (layout.upright if canvas.portrait else layout.wide)(
            self.header(canvas, "Garage"), len(sales)
        )
        canvas.dim(0.3)
        canvas.scrim("bottom", 16 if canvas.portrait else 8, 0.6)
        self.sprites.begin()
        outfit = self._outfit(sale)

        # The panel comes last, so that a change of tab leaves the focus where it is.
        on_show = self._vehicle_cards(canvas, places)
        self.button(canvas, self._vehicle_action(sale), places.action)
        self._tab_buttons(canvas, places.tabs)
        if self._tab == "Upgrades":
            preview, caption = self._upgrade_rows(canvas, places.panel, sale, outfit)
        else:
            choices = (paint_choices if self._tab == "Paint" else driver_choices)(self.session, outfit)
            preview, caption = self._choice_cards(canvas, places.panel, choices, outfit)
        note = places.caption
        canvas.text(caption, note.x, note.y, SMALL, 0.5, WHITE, note.width)

        self._name_plate(canvas, places.name, sale)
        cards.draw_traits(canvas, places.traits, outfit, preview, places.trait_columns)
        with self.sprites.first():
            self.stand.compose(canvas, places.stand, preview, self._owns(sale))
        for each in on_show:
            self.stand.order(canvas, places.stand, self._outfit(each))
        self.sprites.end()

    @property
    def _driven(self) -> str:
        """The name of the vehicle that the next run would use."""
        session = self.session
        chosen = session.roster.chosen_vehicle(session.store.profile)
        return (chosen or session.loaded.theme.vehicle).name

    def _owns(self, sale: ForSale) -> bool:
        return has_vehicle(self.session.store.profile, sale)

    def _outfit(self, sale: ForSale) -> Outfit:
        roster, profile, name = self.session.roster, self.session.store.profile, sale.vehicle.name
        hire, paint = roster.driver(profile), roster.paint(profile, name)
        levels = tuple(sorted(profile.levels(name).items()))
        return Outfit(sale.vehicle, hire.driver if hire else None, paint.name if paint else None, levels)

    def _name_plate(self, canvas: MenuCanvas, area: Area, sale: ForSale) -> None:
        size, room = HEADING if canvas.portrait else TITLE * 0.85, area.width
        canvas.text(_title(sale.vehicle.name), area.left, area.top + size * 0.55, size, room=room)
        y = area.top + size + 0.5
        if self._just_bought:
            canvas.labelled(icons.tick, "It's yours!", area.left, y, BODY, colour=GOOD, room=room)
            y += 0.85
        elif sale.best_at:
            words = f"Best at {sale.best_at}"
            lines = 1 if canvas.portrait else 2
            y += canvas.paragraph(words, area.left, y, room, BODY, colour=GOLD, most_lines=lines) + 0.15
        if (lines := int((area.bottom - y + 0.5) / (SMALL * 1.35))) > 0:
            canvas.paragraph(sale.blurb, area.left, y, room, SMALL, most_lines=lines)

    def _vehicle_cards(self, canvas: MenuCanvas, places: layout.Layout) -> list[ForSale]:
        """Gives those that are on the page."""
        roster, coins, driven = self.session.roster, self.session.store.profile.coins, self._driven
        sales, viewed = list(roster.vehicles.values()), list(roster.vehicles).index(self._viewed)
        shape = places.vehicle_columns, places.vehicle_rows
        cells = self.grid(canvas, "vehicles", len(sales), places.vehicles, *shape, viewed, _CARD_GAP)
        for index, card in cells:
            sale, name = sales[index], sales[index].vehicle.name
            cards.draw_card(canvas, card, index == viewed)
            box = card.inset(0.25, 0.15).cut_bottom(cards.FOOT - 0.1, 0)[1]
            size = canvas.ui.pixels(box.width), canvas.ui.pixels(box.height)
            if sprite := self.sprites.get(outfit_sprite, self._outfit(sale), *size):
                canvas.sprite(sprite, box.x, box.bottom, WHITE if self._owns(sale) else cards.DIMMED)
            cards.draw_name(canvas, card, _title(name))
            if name == driven:
                cards.draw_tick(canvas, card)
            item = Item(_title(name), partial(self._press_card, sale), on_focus=partial(self._view, name))
            self.spot(canvas, item, card)
            if not self._owns(sale):
                cards.draw_price_tag(canvas, card, sale.price, coins)
        return [sales[index] for index, _ in cells]

    def _vehicle_action(self, sale: ForSale) -> Item:
        store, name = self.session.store, sale.vehicle.name
        if not self._owns(sale):
            can_pay = sale.price <= store.profile.coins
            return Item("Buy", self._once(partial(self._buy, sale)), price=sale.price, primary=can_pay)
        if name != self._driven:
            return Item(
                "Choose", self._once(partial(store.choose, vehicle=name)), icon=icons.tick, primary=True
            )
        is_chosen = store.profile.choices.get("vehicle") == name
        toggle = self._once(partial(store.choose, vehicle=None if is_chosen else name))
        return Item("Use in every world", toggle, is_on=is_chosen)

    def _tab_buttons(self, canvas: MenuCanvas, area: Area) -> None:
        canvas.pill(area, GLASS)
        for (name, icon), tab in zip(_TABS.items(), area.columns(len(_TABS), 0), strict=True):
            if name == self._tab:
                canvas.pill(tab, WHITE)
            colour = INK if name == self._tab else WHITE
            if tab.width < _NARROWEST_TAB_WITH_ICON:
                canvas.text(name, tab.x, tab.y, SMALL, 0.5, colour, tab.width - 0.5)
            else:
                canvas.labelled(icon, name, tab.x, tab.y, SMALL, 0.5, colour, tab.width - 0.5)
            show = partial(self._open_tab, name)
            self.spot(canvas, Item(name, show, on_focus=show), tab, tab.height / 2)

    def _upgrade_rows(
        self, canvas: MenuCanvas, area: Area, sale: ForSale, outfit: Outfit
    ) -> tuple[Outfit, str]:
        """Gives the outfit to preview, and a caption."""
        preview, columns = outfit, 2 if canvas.portrait else 1
        coins = self.session.store.profile.coins if self._owns(sale) else None
        rows = area.cells(columns, math.ceil(len(UPGRADES) / columns), _CARD_GAP)
        for (part, upgrade), row in zip(UPGRADES.items(), rows, strict=False):
            press = self._after_preview(partial(self._upgrade, sale, part))
            focused = self.spot(canvas, Item(upgrade.title, press), row)
            cards.draw_upgrade(canvas, row, part, outfit, coins, focused)
            if focused and (level := outfit.level(part)) < len(upgrade.prices):
                preview = outfit.with_level(part, level + 1)
        if coins is None:
            return preview, "Buy it to fit upgrades"
        standard = " and ".join(name for name, mode in MODES.items() if not mode.uses_upgrades)
        return preview, f"Upgrades work in every mode but {standard}" if standard else ""

    def _choice_cards(
        self, canvas: MenuCanvas, area: Area, choices: list[Choice], outfit: Outfit
    ) -> tuple[Outfit, str]:
        """Paints or drivers. Gives the outfit to preview, and a caption."""
        if not choices:
            words = (
                "This one comes in its own colours only" if self._tab == "Paint" else "No seat for a driver"
            )
            cards.draw_card(canvas, area)
            canvas.paragraph(words, area.x, area.y, area.width - 1, align=0.5, colour=MUTED)
            return outfit, ""
        profile, rows = self.session.store.profile, 2 if canvas.portrait else 3
        columns = min(max(math.ceil(len(choices) / rows), 3), 6 if canvas.portrait else 4)
        chosen = next((index for index, each in enumerate(choices) if each.is_chosen), None)
        shown = None if chosen is None else choices[chosen]
        is_paged = len(choices) > columns * rows
        for index, card in self.grid(canvas, self._tab, len(choices), area, columns, rows, chosen, _CARD_GAP):
            choice = choices[index]
            item = Item(choice.name, self._after_preview(partial(self._take, choice)))
            if focused := self.spot(canvas, item, card):
                shown = choice
            cards.draw_card(canvas, card, focused)
            self._draw_look(canvas, card, choice)
            if choice.rank:
                cards.draw_lock(canvas, card, choice.rank)
            elif focused and not choice.is_chosen and choice.price <= profile.coins:
                cards.draw_prompt(canvas, card, choice.price)
            elif choice.price:
                cards.draw_price(canvas, card, choice.price, profile.coins)
            else:
                cards.draw_name(canvas, card, choice.name)
            if choice.is_chosen:
                cards.draw_tick(canvas, card)
        if shown is None:
            return outfit, ""
        return shown.outfit, "" if is_paged else shown.caption  # the page marks take the caption's place

    def _draw_look(self, canvas: MenuCanvas, card: Area, choice: Choice) -> None:
        room = card.inset(0.2).cut_bottom(cards.FOOT - 0.15, 0)[1]
        radius = min(room.width, room.height) / 2
        if choice.look is None:
            canvas.icon(icons.people, room.x, room.y, size=radius * 2.2)
        elif sprite := self.sprites.get(_look_sprite, choice.look, canvas.ui.pixels(radius)):
            canvas.sprite(sprite, room.x, room.y)

    def _once(self, action: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._guard.is_repeat or action()

    def _after_preview(self, action: Callable[[], object]) -> Callable[[], object]:
        return self._once(lambda: self._is_first_tap or action())

    def _open_tab(self, name: str) -> None:
        self._tab = name

    def _view(self, name: str) -> None:
        self._just_bought &= name == self._viewed
        self._viewed = name

    def _press_card(self, sale: ForSale) -> None:
        """The first press only shows it, and none buys it."""
        name = sale.vehicle.name
        if name != self._viewed:
            self._view(name)
        elif not self._owns(sale):
            self.focus_on("Buy")
        elif name != self._driven and not self._guard.is_repeat:
            self.session.store.choose(vehicle=name)

    def _buy(self, sale: ForSale) -> None:
        store = self.session.store
        if self.paid(store.buy(sale.vehicle.name, sale.price)):
            store.choose(vehicle=sale.vehicle.name)
            self._just_bought = True
            self.game.speaker.play("achievement")
            self.stand.reveal(grand=True)
            self.focus_on(_title(sale.vehicle.name))

    def _upgrade(self, sale: ForSale, part: str) -> None:
        level, prices = self._outfit(sale).level(part), UPGRADES[part].prices
        if not self._owns(sale):
            self._refuse(f"Buy the {sale.vehicle.name} first.")
        elif level < len(prices) and self.paid(
            self.session.store.upgrade(sale.vehicle.name, part, prices[level])
        ):
            self.stand.reveal(grand=False)

    def _take(self, choice: Choice) -> None:
        store = self.session.store
        if choice.rank:
            self._refuse(f"Finish missions to reach rank {choice.rank}. You are rank {store.profile.rank}.")
            return
        if choice.price:
            if not self.paid(store.buy(choice.name, choice.price)):
                return
            self.stand.reveal(grand=False)
        store.choose(**choice.saved_as)

    def _refuse(self, reason: str) -> None:
        self.game.speaker.play("refused")
        self.game.toast.say(reason, urgent=True)


def _title(name: str) -> str:
    return name[:1].upper() + name[1:]


def _look_sprite(look: PaintJob | Driver, radius: int) -> Sprite:
    return picture_sprite(unlock_picture(look), radius)

"""Vehicles, drivers and upgrades."""

from __future__ import annotations

from functools import lru_cache, partial

from scroller.game.screens.common.menu import ROW, Item, Menu
from scroller.game.screens.common.parts import heading, turned
from scroller.game.session import Session
from scroller.modes.registry import MODES
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.ui.menu_canvas import FAINT, GOLD, MUTED, MenuCanvas
from scroller.ui.portrait import vehicle_portrait
from scroller.ui.traits import traits

_OWN_DRIVER = ""
_RIGHT, _RIGHT_WIDTH = 5.2, 9.8
_LEFT = -5.3


class Garage(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._portrait = lru_cache(4)(vehicle_portrait)

    def enter(self) -> None:
        super().enter()
        session, profile = self.session, self.session.store.profile
        hire = session.roster.driver(profile)
        self._vehicle = session.roster.vehicle(profile, session.loaded, tuned=False).name
        self._driver, self.focus = hire.name if hire else _OWN_DRIVER, 0

    def compose(self, canvas: MenuCanvas) -> None:
        roster, profile = self.session.roster, self.session.store.profile
        sale, hire = roster.vehicles[self._vehicle], roster.drivers.get(self._driver)
        owned = not sale.price or profile.owns(self._vehicle)
        top = heading(canvas, self.session, "Garage", 22, 14) + 0.7

        shown = with_driver(sale.vehicle, hire.driver) if hire else sale.vehicle
        shown = upgraded(shown, profile.levels(self._vehicle))
        length = max(x for x, _ in shown.hull) - min(x for x, _ in shown.hull)
        canvas.box(_LEFT, top + 2.4, 9.6, 5.85, "#ffffff38")
        canvas.sprite(self._portrait(shown, canvas.ui.unit * min(1.5, 7.6 / length)), _LEFT, top + 5)
        canvas.text(sale.blurb, _LEFT, top + 6, 0.42, 0.5, MUTED, 9.6)
        for index, (name, share) in enumerate(traits(shown).items()):
            y = top + 6.75 + index * 0.68
            canvas.text(name, _LEFT - 4.6, y, 0.42, room=2.5)
            canvas.bar(_LEFT - 1.9, y, 6.5, share)
        tuned_modes = " and ".join(name for name, mode in MODES.items() if mode.uses_upgrades)
        canvas.text(f"Upgrades work in {tuned_modes}.", _LEFT, top + 10.3, 0.38, 0.5, MUTED, 9.6)

        items = [
            Item("Vehicle", turn=self._turn_vehicle, value=self._vehicle.title()),
            self._vehicle_button(sale, owned),
            Item("Driver", turn=self._turn_driver, value=self._driver.title() or "Its own"),
        ]
        if hire and hire.price and not profile.owns(hire.name):
            items.append(Item("Hire", partial(self._hire, hire), price=hire.price))
        elif hire is not roster.driver(profile):
            items.append(Item("Choose this driver", self._choose_driver))
        self.column(canvas, items, _RIGHT, top, _RIGHT_WIDTH)
        for index, (part, upgrade) in enumerate(UPGRADES.items() if owned else ()):
            y, level = top + (4 + index) * ROW + 0.15, profile.levels(self._vehicle).get(part, 0)
            item = Item(upgrade.title, value="Full")
            if level < len(upgrade.prices):
                item = Item(
                    upgrade.title,
                    partial(self._upgrade, part, upgrade.prices[level]),
                    price=upgrade.prices[level],
                )
            self.place(canvas, item, _RIGHT, y, _RIGHT_WIDTH)
            for pip in range(len(upgrade.prices)):
                canvas.box(_RIGHT - 1.4 + pip * 0.54, y, 0.4, 0.26, GOLD if pip < level else FAINT)
        self.place(canvas, Item("Back", self.back), _RIGHT, top + 8 * ROW + 0.45, _RIGHT_WIDTH)

    def _vehicle_button(self, sale: ForSale, owned: bool) -> Item:
        store = self.session.store
        if not owned:
            return Item("Buy", partial(self._buy, sale), price=sale.price)
        if store.profile.choices.get("vehicle") == self._vehicle:
            return Item("Chosen", partial(store.choose, vehicle=None), value="Use each theme's own")
        return Item("Drive this in every theme", partial(store.choose, vehicle=self._vehicle))

    def _turn_vehicle(self, way: int) -> None:
        self._vehicle = turned(list(self.session.roster.vehicles), self._vehicle, way)

    def _turn_driver(self, way: int) -> None:
        self._driver = turned([_OWN_DRIVER, *self.session.roster.drivers], self._driver, way)

    def _choose_driver(self) -> None:
        self.session.store.choose(driver=self._driver or None)
        self.focus -= 1  # the row is gone, and the next one costs coins

    def _buy(self, sale: ForSale) -> None:
        if self.paid(self.session.store.buy(self._vehicle, sale.price)):
            self.session.store.choose(vehicle=self._vehicle)

    def _hire(self, hire: ForHire) -> None:
        if self.paid(self.session.store.buy(hire.name, hire.price)):
            self._choose_driver()

    def _upgrade(self, part: str, price: int) -> None:
        self.paid(self.session.store.upgrade(self._vehicle, part, price))

"""What there is to choose from: themes, vehicles, paints and drivers."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, NamedTuple

from scroller.catalogue.loading import LoadedTheme, installed_themes
from scroller.saves.profile import Profile
from scroller.sim.upgrades import upgraded
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.theme.livery import Driver
from scroller.theme.paints import PAINTS, PaintJob, with_paint
from scroller.theme.vehicle import Vehicle

_NUMBER_KEYS = 9


class Unlock(NamedTuple):
    """Something that a rank gives."""

    rank: int
    kind: Literal["paint", "driver"]
    name: str
    look: PaintJob | Driver

    @property
    def title(self) -> str:
        return f"{self.name} paint" if self.kind == "paint" else f"{self.name}, a new driver"


def paint_choice(vehicle_name: str) -> str:
    """The name under which a profile keeps this vehicle's paint."""
    return f"paint:{vehicle_name}"


class Roster:
    """Other themes are loaded only when something is asked that needs them."""

    def __init__(self, first: LoadedTheme) -> None:
        """`first` is the theme asked for, which may be a file."""
        self._first = first

    @cached_property
    def themes(self) -> list[LoadedTheme]:
        """All of them, in the picker's order. A file comes last."""
        installed = installed_themes()
        return installed if self._first in installed else [*installed, self._first]

    @property
    def shortcuts(self) -> list[LoadedTheme]:
        """Those that have a number key."""
        return self.themes[:_NUMBER_KEYS]

    def after(self, loaded: LoadedTheme, way: int = 1) -> LoadedTheme:
        return self.themes[(self.themes.index(loaded) + way) % len(self.themes)]

    def nearby(self, loaded: LoadedTheme) -> list[LoadedTheme]:
        """This theme and the few that are likeliest to be asked for next."""
        return list(dict.fromkeys(self.after(loaded, way) for way in (0, 1, 2, -1)))

    @cached_property
    def vehicles(self) -> dict[str, ForSale]:
        """By name: each theme's own, which is free, and then the rest from the cheapest."""
        own = [ForSale(loaded.theme.vehicle, 0) for loaded in self.themes]
        sales = sorted((each for each in self._offers if isinstance(each, ForSale)), key=_price)
        vehicles: dict[str, ForSale] = {}
        for sale in own + sales:
            first = vehicles.setdefault(sale.vehicle.name, sale)
            if sale.blurb and not first.blurb and sale.vehicle == first.vehicle:
                vehicles[sale.vehicle.name] = ForSale(first.vehicle, first.price, sale.blurb, sale.best_at)
        return vehicles

    @cached_property
    def drivers(self) -> dict[str, ForHire]:
        """By name: the free, then those for coins, then those for rank."""
        hires = [each for each in self._offers if isinstance(each, ForHire)]
        return {hire.name: hire for hire in sorted(hires, key=lambda hire: (hire.rank, hire.price))}

    @cached_property
    def unlocks(self) -> list[Unlock]:
        """In order of rank."""
        paints = [Unlock(paint.rank, "paint", paint.name, paint) for paint in PAINTS.values()]
        drivers = [Unlock(hire.rank, "driver", hire.name, hire.driver) for hire in self.drivers.values()]
        return sorted((each for each in paints + drivers if each.rank > 1), key=lambda each: each.rank)

    def next_unlock(self, rank: int) -> Unlock | None:
        return next((each for each in self.unlocks if each.rank > rank), None)

    def unlocked_between(self, old_rank: int, new_rank: int) -> list[Unlock]:
        return [each for each in self.unlocks if old_rank < each.rank <= new_rank]

    def owned(self, profile: Profile) -> list[Vehicle]:
        return [sale.vehicle for sale in self.vehicles.values() if has_vehicle(profile, sale)]

    def vehicle(self, profile: Profile, loaded: LoadedTheme, tuned: bool) -> Vehicle:
        """The one that the player has chosen, or else the theme's own."""
        return self.fitted(profile, self.chosen_vehicle(profile) or loaded.theme.vehicle, tuned)

    def chosen_vehicle(self, profile: Profile) -> Vehicle | None:
        """None leaves each theme its own."""
        name = profile.choices.get("vehicle")
        sale = self.vehicles.get(name) if name else None
        return sale.vehicle if sale and has_vehicle(profile, sale) else None

    def fitted(self, profile: Profile, vehicle: Vehicle, tuned: bool) -> Vehicle:
        """With the player's driver, its paint and, if `tuned`, its upgrades."""
        if hire := self.driver(profile):
            vehicle = with_driver(vehicle, hire.driver)
        if paint := self.paint(profile, vehicle.name):
            vehicle = with_paint(vehicle, paint.name)
        return upgraded(vehicle, profile.levels(vehicle.name)) if tuned else vehicle

    def driver(self, profile: Profile) -> ForHire | None:
        """None leaves each vehicle its own."""
        name = profile.choices.get("driver")
        hire = self.drivers.get(name) if name else None
        return hire if hire and has_driver(profile, hire) else None

    def paint(self, profile: Profile, vehicle_name: str) -> PaintJob | None:
        """None leaves it in its own colours."""
        paint = PAINTS.get(profile.choices.get(paint_choice(vehicle_name), ""))
        return paint if paint and paint.rank <= profile.rank else None

    @property
    def _offers(self) -> list[ForSale | ForHire]:
        return [offer for loaded in self.themes for offer in loaded.theme.garage]


def has_vehicle(profile: Profile, sale: ForSale) -> bool:
    return not sale.price or profile.owns(sale.vehicle.name)


def has_driver(profile: Profile, hire: ForHire) -> bool:
    return profile.owns(hire.name) or (not hire.price and hire.rank <= profile.rank)


def _price(sale: ForSale) -> int:
    return sale.price

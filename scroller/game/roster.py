"""What there is to choose from: themes, vehicles and drivers."""

from __future__ import annotations

from scroller.catalogue.loading import LoadedTheme, installed_themes
from scroller.saves.profile import Profile
from scroller.sim.upgrades import upgraded
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.theme.vehicle import Vehicle

PICKER_THEMES = 4


class Roster:
    def __init__(self, first: LoadedTheme) -> None:
        """`first` is the theme asked for, which may be a file. It always has a place in the picker."""
        self.themes = installed_themes()
        if first not in self.themes[:PICKER_THEMES]:
            self.themes = [loaded for loaded in self.themes if loaded is not first]
            self.themes.insert(PICKER_THEMES - 1, first)
        offers = [offer for loaded in self.themes for offer in loaded.theme.garage]
        own = [
            ForSale(loaded.theme.vehicle, 0, f"The {loaded.theme.name} theme's own.")
            for loaded in self.themes
        ]
        self.vehicles: dict[str, ForSale] = {}
        for sale in own + sorted(
            (each for each in offers if isinstance(each, ForSale)), key=lambda each: each.price
        ):
            self.vehicles.setdefault(sale.vehicle.name, sale)
        hires = sorted((each for each in offers if isinstance(each, ForHire)), key=lambda each: each.price)
        self.drivers = {hire.name: hire for hire in hires}

    def vehicle(self, profile: Profile, loaded: LoadedTheme, tuned: bool) -> Vehicle:
        """The one that the player has chosen, or else the theme's own."""
        sale = self.vehicles.get(profile.choices.get("vehicle", ""))
        owned = sale and (not sale.price or profile.owns(sale.vehicle.name))
        return self.fitted(profile, sale.vehicle if sale and owned else loaded.theme.vehicle, tuned)

    def fitted(self, profile: Profile, vehicle: Vehicle, tuned: bool) -> Vehicle:
        if hire := self.driver(profile):
            vehicle = with_driver(vehicle, hire.driver)
        return upgraded(vehicle, profile.levels(vehicle.name)) if tuned else vehicle

    def driver(self, profile: Profile) -> ForHire | None:
        """None leaves each vehicle its own."""
        hire = self.drivers.get(profile.choices.get("driver", ""))
        return hire if hire and (not hire.price or profile.owns(hire.name)) else None

"""What there is to choose from: themes, vehicles and drivers."""

from __future__ import annotations

from scroller.app.saved.profile import Profile
from scroller.sim.upgrades import upgraded
from scroller.theme.catalogue import Found, installed_themes
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.theme.vehicle import Vehicle

PICKER_THEMES = 4


class Roster:
    def __init__(self, first: Found) -> None:
        """`first` is the theme asked for, which may be a file. It always has a place in the picker."""
        self.themes = installed_themes()
        if first not in self.themes[:PICKER_THEMES]:
            self.themes = [found for found in self.themes if found is not first]
            self.themes.insert(PICKER_THEMES - 1, first)
        offers = [offer for found in self.themes for offer in found.theme.garage]
        own = [
            ForSale(found.theme.vehicle, 0, f"The {found.theme.name} theme's own.") for found in self.themes
        ]
        self.vehicles: dict[str, ForSale] = {}
        for sale in own + sorted(
            (each for each in offers if isinstance(each, ForSale)), key=lambda each: each.price
        ):
            self.vehicles.setdefault(sale.vehicle.name, sale)
        hires = sorted((each for each in offers if isinstance(each, ForHire)), key=lambda each: each.price)
        self.drivers = {hire.name: hire for hire in hires}

    def vehicle(self, profile: Profile, found: Found, tuned: bool) -> Vehicle:
        """The one that the player has chosen, or else the theme's own."""
        sale = self.vehicles.get(profile.choices.get("vehicle", ""))
        owned = sale and (not sale.price or profile.owns(sale.vehicle.name))
        return self.fitted(profile, sale.vehicle if sale and owned else found.theme.vehicle, tuned)

    def fitted(self, profile: Profile, vehicle: Vehicle, tuned: bool) -> Vehicle:
        if hire := self.driver(profile):
            vehicle = with_driver(vehicle, hire.driver)
        return upgraded(vehicle, profile.levels(vehicle.name)) if tuned else vehicle

    def driver(self, profile: Profile) -> ForHire | None:
        """None leaves each vehicle its own."""
        hire = self.drivers.get(profile.choices.get("driver", ""))
        return hire if hire and (not hire.price or profile.owns(hire.name)) else None

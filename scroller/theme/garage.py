"""What a theme adds to the garage."""

from __future__ import annotations

from dataclasses import dataclass, replace

from scroller.theme.fields import Checked
from scroller.theme.livery import Driver
from scroller.theme.vehicle import Vehicle


@dataclass(frozen=True)
class ForSale(Checked):
    """A vehicle in the showroom. A theme may list its own, which stays free, to describe it."""

    vehicle: Vehicle
    price: int
    blurb: str = ""
    """A few words on how it drives."""
    best_at: str = ""
    """A word or two, to follow "Best at"."""


@dataclass(frozen=True)
class ForHire(Checked):
    name: str
    driver: Driver
    price: int = 0
    rank: int = 1
    """The rank that the player must reach first."""


def with_driver(vehicle: Vehicle, driver: Driver) -> Vehicle:
    """The vehicle with `driver` in its seat. One that shows no driver has no seat, and stays as it is."""
    livery = vehicle.livery
    if livery.driver is None:
        return vehicle
    if livery.ridden and driver.astride:
        driver = driver.astride
    return replace(vehicle, livery=replace(livery, driver=replace(driver, seat=livery.driver.seat)))

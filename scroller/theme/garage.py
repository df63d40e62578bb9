"""What a theme adds to the garage."""

from __future__ import annotations

from dataclasses import dataclass

from scroller.theme.livery import Driver
from scroller.theme.vehicle import Vehicle


@dataclass(frozen=True)
class ForSale:
    vehicle: Vehicle
    price: int
    blurb: str = ""
    """A few words on how it drives."""


@dataclass(frozen=True)
class ForHire:
    name: str
    driver: Driver
    price: int = 0

"""The paints and drivers on offer for a vehicle, as this player finds them."""

from __future__ import annotations

from typing import NamedTuple

from scroller.game.roster import has_driver, paint_choice
from scroller.game.screens.shop.pictures import Outfit
from scroller.game.session import Session
from scroller.theme.livery import Driver
from scroller.theme.paints import PAINTS, PaintJob, own_paint
from scroller.ui import numbers


class Choice(NamedTuple):
    name: str
    look: PaintJob | Driver | None
    outfit: Outfit
    """The vehicle as it would be with this."""
    saved_as: dict[str, str | None]
    is_chosen: bool
    caption: str
    price: int = 0
    """Still to be paid."""
    rank: int = 0
    """Still to be reached."""


def paint_choices(session: Session, outfit: Outfit) -> list[Choice]:
    """None for a vehicle that takes no paint."""
    vehicle, choices = outfit.vehicle, []
    if not vehicle.livery.bodywork:
        return []
    for name, paint in ((None, own_paint(vehicle)), *PAINTS.items()):
        rank = paint.rank if paint.rank > session.store.profile.rank else 0
        choices.append(
            Choice(
                paint.name,
                paint,
                outfit._replace(paint=name),
                saved_as={paint_choice(vehicle.name): name},
                is_chosen=name == outfit.paint,
                caption=_caption(paint.name, 0, rank),
                rank=rank,
            )
        )
    return choices


def driver_choices(session: Session, outfit: Outfit) -> list[Choice]:
    """None for a vehicle that shows no driver."""
    if outfit.vehicle.livery.driver is None:
        return []
    profile = session.store.profile
    chosen, caption = session.roster.driver(profile), "Each vehicle keeps its regular driver"
    choices = [Choice("Regulars", None, outfit._replace(driver=None), {"driver": None}, not chosen, caption)]
    for hire in session.roster.drivers.values():
        is_had = has_driver(profile, hire)
        price = 0 if is_had else hire.price
        rank = hire.rank if not is_had and hire.rank > profile.rank else 0
        choices.append(
            Choice(
                hire.name,
                hire.driver,
                outfit._replace(driver=hire.driver),
                saved_as={"driver": hire.name},
                is_chosen=hire is chosen,
                caption=_caption(hire.name, price, rank),
                price=price,
                rank=rank,
            )
        )
    return choices


def _caption(name: str, price: int, rank: int) -> str:
    if rank:
        return f"{name}: finish missions to reach rank {rank}"
    return f"Hire {name} for {numbers.counted(price, 'coin')}" if price else name

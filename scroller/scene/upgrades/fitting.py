"""Adds the pictures of a vehicle's upgrades to its own."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.scene.bodywork import Bodywork
from scroller.scene.upgrades import engine, running_gear, tank
from scroller.theme.livery import Link, Picture
from scroller.theme.vehicle import Vehicle


class FittedPictures(NamedTuple):
    body: Picture
    wheel: Picture
    springs: tuple[Link, ...]
    """To be drawn over the livery's own links."""


def fitted_pictures(vehicle: Vehicle, bodywork: Bodywork) -> FittedPictures:
    livery, levels = vehicle.livery, dict(vehicle.livery.upgrades)
    body, wheel = [livery.body], [livery.wheel]
    if level := levels.get("engine"):
        if livery.ridden:
            body.append(partial(engine.silencer, livery.exhaust, level))
        else:
            body.insert(0, partial(engine.intake, engine.bonnet(vehicle, bodywork), level))
            body.append(partial(engine.side_pipes, engine.sill(vehicle, bodywork), level))
    if level := levels.get("tank"):
        body.insert(0, partial(tank.jerrycans, tank.rack_for(vehicle, bodywork, level), level))
    if level := levels.get("tyres"):
        wheel += [partial(running_gear.knobs, level), partial(running_gear.rim_ring, level)]
    springs = running_gear.coil_overs(vehicle, level) if (level := levels.get("springs")) else ()
    return FittedPictures(partial(_layered, body), partial(_layered, wheel), springs)


def _layered(pictures: list[Picture], brush: Brush) -> None:
    """Paint each over the last, whatever that left set on the context."""
    for picture in pictures:
        brush.context.save()
        picture(brush)
        brush.context.restore()
        brush.context.new_path()

"""Draws the moving parts of set pieces: where the simulation has them, or else at rest."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.render.drawlist import Command, Tint
from scroller.scene.things.placing import Placer
from scroller.sim.state import State, Thing
from scroller.theme.features import Feature

_WITHIN_REACH = 50.0
"""This near to the car, a piece with no things has lost its planks. Further off, it is not simulated."""


def _at_rest(feature: Feature) -> tuple[Thing, ...]:
    return tuple(
        Thing(number, part.kind, part.x, part.y, part.angle, part.half_length)
        for number, part in enumerate(feature.moving_parts)
    )


def draw_planks(
    out: list[Command], placer: Placer, features: Sequence[Feature], state: State, light: Tint
) -> None:
    """Draw the state's own, and those of the pieces that it is too far from to hold."""
    for feature in features:
        start, end = feature.hazard
        if (
            feature.moving_parts
            and not start - _WITHIN_REACH < state.x < end + _WITHIN_REACH
            and not any(start < thing.x < end and placer.draws(thing.kind) for thing in state.things)
        ):
            state = state._replace(things=state.things + _at_rest(feature))
    if state.things:
        placer.draw(out, out, state, light, calm=True)


def draw_resting_planks(
    out: list[Command], placer: Placer, features: Sequence[Feature], state: State, light: Tint
) -> None:
    """Draw them as they lie before any car comes."""
    if things := tuple(thing for feature in features for thing in _at_rest(feature)):
        placer.draw(out, out, state._replace(things=things), light, calm=True)

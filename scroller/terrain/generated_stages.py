"""Makes six stages for a theme that declares none, from its own set pieces and weathers."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from scroller.art.noise import dice
from scroller.base.maths import clamp
from scroller.terrain.braking import needs_braking
from scroller.terrain.planner import built_site
from scroller.theme.light import during
from scroller.theme.piece import Piece
from scroller.theme.route import REGION_LENGTH
from scroller.theme.stage import CLEAR, Leg, Stage
from scroller.theme.theme import Theme


class _Outline(NamedTuple):
    name: str
    hour: float
    has_weather: bool
    seconds: float
    hardness: float
    hills: float
    plain_idea: str
    """For a theme with no set pieces."""


_OUTLINES = (
    _Outline("Morning Run", 8.5, False, 36, 0.06, 0.0, "Easy land, to get the feel of the road."),
    _Outline("High Noon", 12.5, False, 40, 0.12, 0.2, "Keep your speed over the tops."),
    _Outline("Long Shadows", 16.0, True, 45, 0.17, 0.4, "Land on the far side of each hill."),
    _Outline("Sundown", 18.0, False, 50, 0.22, 0.6, "Taller hills and longer flights."),
    _Outline("Night Drive", 22.5, False, 55, 0.27, 0.8, "Read the land by headlamp."),
    _Outline("First Light", 6.3, True, 60, 0.32, 1.0, "The longest road, over the tallest hills."),
)
_USUAL_PACE = 0.85  # of a vehicle's top speed
_USUAL_PIECE = 135.0  # metres
_PLAIN_SECONDS = 3.5  # after each piece
_MOST_LEGS = 6
_STOPS_HELD_GAS = 0.3  # the hardness at which a piece that needs braking cannot be taken flat out


@lru_cache(maxsize=32)
def declared_or_generated(theme: Theme) -> tuple[Stage, ...]:
    return theme.stages or tuple(_stage(theme, index) for index in range(len(_OUTLINES)))


def _stage(theme: Theme, index: int) -> Stage:
    outline = _OUTLINES[index]
    speed = theme.vehicle.top_speed * _USUAL_PACE
    length = clamp(outline.seconds * speed, 100, 2000)
    plain = clamp(_PLAIN_SECONDS * speed, 30, 200)
    count = int(clamp(math.ceil((length - plain) / (_USUAL_PIECE + plain)), 1, _MOST_LEGS))
    pieces = _pieces(theme.terrain.pieces, index, count)
    legs = tuple(
        Leg(
            piece,
            min(outline.hardness * min(piece.severity, 1.5) * (turn + count) / (2 * count), 1),
            then=plain,
        )
        for turn, piece in enumerate(pieces, 1)
    )
    return Stage(
        name=outline.name,
        idea=_idea(pieces) if pieces else outline.plain_idea,
        legs=_with_braking(theme, legs, index),
        lead_in=plain if legs else length,
        hills=outline.hills * (0.5 if legs else 1),
        at=index * REGION_LENGTH,
        hour=outline.hour,
        weather=_weather(theme, index, outline.hour) if outline.has_weather else CLEAR,
    )


def _pieces(kinds: tuple[Piece, ...], index: int, count: int) -> list[Piece]:
    """The stage's own kind opens and closes it, and the next kinds come between."""
    if not kinds:
        return []
    turns = [0, *range(1, count - 1), 0][:count]
    return [kinds[(index + turn) % len(kinds)] for turn in turns]


def _with_braking(theme: Theme, legs: tuple[Leg, ...], index: int) -> tuple[Leg, ...]:
    """With one leg that holding the gas does not pass, if the theme has a piece for that."""
    slow = _pieces_to_brake_for(theme)
    if not slow:
        return legs
    turns = [turn for turn, leg in enumerate(legs) if leg.piece in slow]
    if turns:
        last = turns[-1]
        harder = replace(legs[last], hardness=max(legs[last].hardness, _STOPS_HELD_GAS))
        return (*legs[:last], harder, *legs[last + 1 :])
    added = Leg(slow[index % len(slow)], _STOPS_HELD_GAS, then=legs[0].then)
    return (legs[0], added, *legs[2 if len(legs) > 2 else 1 :])


@lru_cache(maxsize=32)
def _pieces_to_brake_for(theme: Theme) -> tuple[Piece, ...]:
    def must_slow_for(piece: Piece) -> bool:
        rng = dice(0, piece.kind)
        site = built_site(piece, _STOPS_HELD_GAS, rng, theme.vehicle.top_speed, theme.terrain.gravity)
        return needs_braking(site.placed(piece.kind, piece.name, 0, 0))

    return tuple(filter(must_slow_for, theme.terrain.pieces))


def _idea(pieces: list[Piece]) -> str:
    name = pieces[0].name or pieces[0].kind
    return f"The {name}, and then a harder one." if len(pieces) > 1 else f"Get past the {name}."


def _weather(theme: Theme, index: int, hour: float) -> str:
    names = [weather.name for weather in theme.weathers if weather.often and during(weather.hours, hour)]
    return names[index % len(names)] if names else CLEAR

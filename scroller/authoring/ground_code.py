"""Runs the functions that shape a theme's road, its pieces' builders and `Terrain.height`, by themselves."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from scroller.art.noise import dice
from scroller.base.theme_faults import Place, definition
from scroller.terrain.ground import Ground
from scroller.theme.piece import Piece
from scroller.theme.site import Site
from scroller.theme.theme import Theme

_HARDNESSES = [step / 10 for step in range(11)]
_HEIGHT_PLACES = (*range(-1000, 12_000, 50), 999_999_000, -999_999_000)


class GroundFunction(NamedTuple):
    title: str
    place: Place | None
    """Where it was written. A stock piece has no place in the theme."""
    digest: Callable[[], bytes]
    """Runs it many times, and sums up all that it made."""


def piece_title(piece: Piece) -> str:
    return f"the piece {piece.name or piece.kind!r}"


def ground_functions(theme: Theme, seed: int) -> list[GroundFunction]:
    staged = [leg.piece for stage in theme.stages for leg in stage.legs]
    pieces = [
        *theme.terrain.pieces,
        *dict.fromkeys(each for each in staged if each not in theme.terrain.pieces),
    ]
    functions = [
        GroundFunction(piece_title(piece), definition(piece.build), partial(_built, piece, theme, seed))
        for piece in pieces
    ]
    if height := theme.terrain.height:
        functions.append(GroundFunction("Terrain.height", definition(height), partial(_heights, theme, seed)))
    return functions


def _built(piece: Piece, theme: Theme, seed: int) -> bytes:
    features = []
    for index, hardness in enumerate(_HARDNESSES):
        site = Site(hardness, dice(seed, index), theme.vehicle.top_speed, theme.terrain.gravity)
        piece.build(site)
        site.finish()
        features.append(site.placed(piece.kind, piece.name, 0, 0))
    return _digest(features)


def _heights(theme: Theme, seed: int) -> bytes:
    ground = Ground(replace(theme, terrain=replace(theme.terrain, pieces=())), seed)
    return _digest([ground.height(x) for x in _HEIGHT_PLACES])


def _digest(values: object) -> bytes:
    return hashlib.blake2b(repr(values).encode()).digest()

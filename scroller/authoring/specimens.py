"""Finds each of a theme's pieces on real roads, so that a finding can say where to see it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple

from scroller.modes.interface import GameMode
from scroller.modes.registry import DEFAULT_MODE, MODES
from scroller.terrain.ground import Ground
from scroller.terrain.planner import PHRASE_LENGTH
from scroller.terrain.stakes import HARDEST_AT
from scroller.theme.features import Feature
from scroller.theme.piece import Piece
from scroller.theme.theme import Theme

HARDEST_MODE = max(
    (mode for mode in MODES.values() if not mode.stakes.pieces), key=lambda mode: mode.stakes.ceiling
)
"""Of those that lay the theme's own pieces."""
_SEARCHED_A_PIECE = 0.75 * PHRASE_LENGTH
"""Metres of road for each kind of piece, in which every kind comes up a few times."""


class Specimen(NamedTuple):
    """One piece, as it lies on the road of one mode and seed."""

    piece: Piece
    grade: Literal["at its gentlest", "as hard as an easy road gets", "at its hardest"]
    mode: GameMode
    seed: int
    feature: Feature

    @property
    def is_hardest(self) -> bool:
        return self.grade == "at its hardest"


def find_specimens(theme: Theme, seed: int) -> list[Specimen]:
    """For each piece: the first of the default mode, the hardest of that mode, and the hardest of all."""
    first = _by_piece(theme, seed, DEFAULT_MODE, 0)
    later = _by_piece(theme, seed, DEFAULT_MODE, HARDEST_AT)
    hardest = _by_piece(theme, seed, HARDEST_MODE, HARDEST_AT)
    specimens = []
    for index, piece in enumerate(theme.terrain.pieces):
        specimens += [
            Specimen(piece, "at its gentlest", DEFAULT_MODE, seed, first[index][0]),
            Specimen(piece, "as hard as an easy road gets", DEFAULT_MODE, seed, _hardest_of(later[index])),
            Specimen(piece, "at its hardest", HARDEST_MODE, seed, _hardest_of(hardest[index])),
        ]
    return specimens


def _hardest_of(features: list[Feature]) -> Feature:
    return max(features, key=lambda feature: feature.hardness)


def _by_piece(theme: Theme, seed: int, mode: GameMode, start: float) -> list[list[Feature]]:
    """The features that each piece makes along a stretch of road."""
    pieces = theme.terrain.pieces
    # Two pieces may share a kind and a name, so each is named by its index. A name changes nothing else.
    numbered = tuple(replace(piece, name=str(index)) for index, piece in enumerate(pieces))
    ground = Ground(theme, seed, replace(mode.stakes, pieces=numbered))
    features = ground.features(start, start + len(pieces) * _SEARCHED_A_PIECE)
    return [[each for each in features if each.name == piece.name] for piece in numbered]

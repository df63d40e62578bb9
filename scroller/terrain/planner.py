"""Lays set pieces along the road, in phrases: a rest, then a few pieces close together."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from scroller.art.noise import dice, key
from scroller.base.maths import clamp
from scroller.base.theme_faults import theme_fault
from scroller.terrain.stakes import Stakes, hardness_at
from scroller.theme.features import Feature
from scroller.theme.piece import Piece
from scroller.theme.route import dealt
from scroller.theme.site import END_STEP, Site
from scroller.theme.theme import Theme

PHRASE_LENGTH = 1000.0
_PIECES_A_PHRASE = 4
_SHORTEST_REST, _LONGEST_REST = 70.0, 400.0
_SHORTEST_LINK = 30.0
_LINK_STEEPNESS = 0.05  # at which the land between two pieces makes up for what they rise or fall
_KEPT_IN_ORDER = 3
_PHRASES_KEPT = 8


class _Choice(NamedTuple):
    piece: Piece
    is_first: bool
    """Whether it is the first of its kind from the start."""


def built_site(piece: Piece, hardness: float, rng: Random, top_speed: float, gravity: float) -> Site:
    """A site with the piece laid out on it. A mistake in the piece's code is named as the theme's."""
    site = Site(hardness, rng, top_speed, gravity)
    try:
        piece.build(site)
        site.finish()
    except (Exception, SystemExit) as error:
        raise theme_fault("", error) from error
    return site


class Planner:
    """Each phrase is a pure function of the theme, the seed, the stakes and its number."""

    def __init__(self, theme: Theme, seed: int, stakes: Stakes) -> None:
        self._pieces = stakes.pieces or theme.terrain.pieces
        self._seed, self._stakes = key(seed, "set pieces"), stakes
        self._top_speed = min(theme.vehicle.top_speed, stakes.top_speed or theme.vehicle.top_speed)
        self._gravity = theme.terrain.gravity
        self._opening = self._opening_order()
        self._phrases: dict[int, tuple[Feature, ...]] = {}

    def phrase(self, number: int) -> tuple[Feature, ...]:
        """Its pieces in order. The last ends where the phrase does."""
        phrase = self._phrases.get(number)
        if phrase is None:
            if len(self._phrases) >= _PHRASES_KEPT:
                self._phrases.pop(next(iter(self._phrases)), None)
            phrase = self._phrases[number] = self._lay_phrase(number)
        return phrase

    def _opening_order(self) -> list[int]:
        """New kinds alternate with ones already met, so that the road gets harder while it is still new."""
        count = len(self._pieces)
        later = list(range(_KEPT_IN_ORDER, count))
        dice(self._seed, "opening").shuffle(later)
        kinds = [*range(min(count, _KEPT_IN_ORDER)), *later]
        return kinds[:2] + [kinds[index] for new in range(2, count) for index in (new, new - 2)]

    def _choose(self, turn: int) -> _Choice:
        opening = self._opening
        if 0 <= turn < len(opening):
            return _Choice(self._pieces[opening[turn]], opening[turn] not in opening[:turn])
        count = len(self._pieces)
        return _Choice(self._pieces[dealt(self._seed, count, turn - len(opening) + count)], False)

    def _build(self, turn: int) -> tuple[Piece, Site]:
        piece, is_first = self._choose(turn)
        rng = dice(self._seed, turn)
        place = (turn + 1) * PHRASE_LENGTH / _PIECES_A_PHRASE
        hardness = min(hardness_at(place) * piece.severity, self._stakes.ceiling)
        hardness *= rng.uniform(0, 0.1) if is_first else rng.uniform(0.8, 1)
        return piece, built_site(piece, hardness, rng, self._top_speed, self._gravity)

    def _lay_phrase(self, number: int) -> tuple[Feature, ...]:
        if number == -1:  # the road just behind the start is plain
            return ()
        built = [self._build(number * _PIECES_A_PHRASE + index) for index in range(_PIECES_A_PHRASE)]
        links = self._link_lengths(number, PHRASE_LENGTH - sum(site.x for _, site in built))
        places, x, level = [], 0.0, 0.0
        for (_, site), link in zip(built, [*links, 0.0], strict=True):
            places.append((x, level))
            x += site.x + link
            level += site.y
            level -= clamp(level, -link * _LINK_STEEPNESS, link * _LINK_STEEPNESS)
        # The rests before and after share equally in making up what the phrase has risen or fallen.
        start, lift = (number + 1) * PHRASE_LENGTH - x, -level / 2
        return tuple(
            site.placed(piece.kind, piece.name or piece.kind, start + left, lift + height)
            for (piece, site), (left, height) in zip(built, places, strict=True)
        )

    def _link_lengths(self, number: int, room: float) -> list[float]:
        """The stretches of plain land between a phrase's pieces. What they leave of `room` is its rest."""
        rng, count = dice(self._seed, "links", number), _PIECES_A_PHRASE - 1
        rest = clamp(room - count * _SHORTEST_LINK * 1.4, _SHORTEST_REST, _LONGEST_REST)
        spare = room - rest - count * _SHORTEST_LINK
        weights = [rng.uniform(0.3, 1) for _ in range(count)]
        return [(_SHORTEST_LINK + spare * weight / sum(weights)) // END_STEP * END_STEP for weight in weights]

"""A set piece as a replay stores it: its floor and line as a table, and all else as deflated JSON."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

import msgspec
import numpy as np

from scroller.replay import layout
from scroller.replay.piece_checks import check_piece
from scroller.replay.table import Damage, Packed, inflated, require
from scroller.theme.features import Feature

_DECIMALS = 3
_PARTS = [field.name for field in fields(Feature) if field.name not in ("floor", "line")]
_SHAPE = [name for name in _PARTS if name != "name"]
"""What a piece is called does not change how it drives."""


class PackedPiece(NamedTuple):
    floor: Packed
    parts: Packed
    """Its `rows` is the length of the JSON."""


def pack_piece(piece: Feature) -> PackedPiece | None:
    """None for a piece so odd that the reader would refuse it, and the whole replay with it."""
    parts = {name: _rounded(value) for name in _PARTS if (value := getattr(piece, name)) != ()}
    text = json.dumps(parts, separators=(",", ":")).encode()
    heights = layout.PIECE_FLOOR.rounded(np.array([piece.floor, np.subtract(piece.line, piece.floor)]))
    packed = PackedPiece(layout.PIECE_FLOOR.pack(heights), Packed(len(text), zlib.compress(text, wbits=-15)))
    try:
        unpack_piece(packed)
    except Damage:
        return None
    return packed


def unpack_piece(packed: PackedPiece) -> Feature:
    """The piece, checked. Fields that this release does not know are passed over."""
    require(2 <= packed.floor.rows <= layout.MOST_FLOOR_HEIGHTS, "a set piece's length is out of range")
    require(packed.parts.rows <= layout.LARGEST_PIECE, "a set piece has too many parts")
    floor, rise = layout.PIECE_FLOOR.numbers(layout.PIECE_FLOOR.unpack(packed.floor))
    heights = {"floor": floor.tolist(), "line": (floor + rise).tolist()}
    try:
        # Not msgspec's parser, since a pace with no upper limit is written as Infinity.
        piece = msgspec.convert(json.loads(inflated(packed.parts.data, packed.parts.rows)) | heights, Feature)
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError):
        raise Damage("a set piece cannot be read") from None
    check_piece(piece)
    return piece


def are_same_pieces(stored: Sequence[Feature], laid: Sequence[Feature], slack: float) -> bool:
    """Whether a replay's pieces are those that a road lays, with no number off by more than `slack`."""
    unmatched = {piece.left: piece for piece in stored}
    for piece in laid:
        twin = unmatched.pop(piece.left, None)
        was_left_out = twin is None and pack_piece(piece) is None
        if not (was_left_out or (twin and _is_alike(twin, piece, slack))):
            return False
    return not unmatched


def _is_alike(one: Feature, other: Feature, slack: float) -> bool:
    if len(one.floor) != len(other.floor):
        return False
    if np.abs(np.subtract([one.floor, one.line], [other.floor, other.line])).max() > slack:
        return False
    these, those = (list(_leaves(tuple(getattr(piece, name) for name in _SHAPE))) for piece in (one, other))
    return len(these) == len(those) and all(
        this == that or (not isinstance(this, str) and not isinstance(that, str) and abs(this - that) < slack)
        for this, that in zip(these, those, strict=True)
    )


def _leaves(value: Any) -> Iterator[Any]:
    """Every number and word in nested tuples, each tuple's after its length."""
    if isinstance(value, tuple):
        yield len(value)
        for each in value:
            yield from _leaves(each)
    else:
        yield value


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_rounded(each) for each in value]
    return value if isinstance(value, str | bool) else round(float(value), _DECIMALS)

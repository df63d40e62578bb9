"""What must hold of a replay's tables before any of it is played."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scroller.replay import layout
from scroller.replay.header import Header
from scroller.replay.layout import CHUNK_TICKS, Chunk
from scroller.replay.pieces import PackedPiece, unpack_piece
from scroller.replay.road import PackedRoad
from scroller.replay.table import Packed, Steps, Table, require

_FARTHEST_THING = 10_000
"""From the stored road."""


def check_tables(header: Header, stored: PackedRoad, chunks: Sequence[Chunk]) -> None:
    """Sizes first, so that nothing is unpacked from a file that claims too much."""
    ground = stored.heights
    require(2 <= ground.rows <= layout.LONGEST_ROAD, "its road's length is out of range")
    cells = sum(chunk.cells(header.wheels) for chunk in chunks)
    require(cells <= layout.MOST_CELLS, "it would unpack to more than any replay holds")
    layout.GROUND.unpack(ground)
    road = header.ground_start, header.ground_start + ground.rows
    require(road[0] <= header.start <= road[1] - header.distance, "its run is not on its road")
    _check_pieces(stored.pieces, road)
    for number, chunk in enumerate(chunks):
        _check_chunk(header, chunk, min(CHUNK_TICKS, header.ticks - number * CHUNK_TICKS), road)


def _check_pieces(pieces: Sequence[PackedPiece], road: tuple[int, int]) -> None:
    require(sum(piece.parts.rows for piece in pieces) <= layout.LARGEST_PIECES, "it has too many set pieces")
    free_from = -math.inf
    for piece in map(unpack_piece, pieces):
        require(road[0] <= piece.right and piece.left <= road[1], "a set piece is not on its road")
        require(piece.left >= free_from, "its set pieces are out of order")
        free_from = max(piece.right, piece.left + layout.CLOSEST_PIECES)


def _check_chunk(header: Header, chunk: Chunk, ticks: int, road: tuple[int, int]) -> None:
    samples = layout.sample_count(ticks)
    rows = ticks + 1
    require(
        chunk.car.rows == rows
        and {chunk.details.rows, chunk.timing.rows} <= {0, rows}
        and chunk.rivals.rows == header.rivals * rows,
        "a chunk has the wrong length",
    )
    require(chunk.things.rows <= samples * layout.MOST_THINGS, "it has too many things")
    require(chunk.powers.rows <= samples * layout.MOST_POWERS, "it has too many powers")
    require(chunk.events.rows <= layout.MOST_EVENTS, "it has too many events")

    def checked(table: Table, packed: Packed, margin: int) -> Steps:
        steps = table.unpack(packed)
        for column, values in zip(table.columns, steps, strict=True):
            if column.name == "word":
                require(values.max() <= len(header.words), "it uses a word that it does not list")
            elif column.name == "x":
                least, most = values.min() / column.steps, values.max() / column.steps
                require(road[0] - margin <= least and most <= road[1] + margin, "it strays from its road")
        return steps

    checked(layout.car_table(header.wheels), chunk.car, 0)
    if chunk.details.rows:
        checked(layout.DETAILS, chunk.details, 0)
    if chunk.timing.rows:
        checked(layout.TIMING, chunk.timing, 0)
    layout.RIVALS.unpack(chunk.rivals)
    if chunk.things.rows:
        since, stay = checked(layout.THINGS, chunk.things, _FARTHEST_THING)[-2:]
        require((since + stay).max() <= samples, "a thing outlasts its chunk")
        changes = np.bincount(since, minlength=samples + 1) - np.bincount(since + stay, minlength=samples + 1)
        require(changes.cumsum().max() <= layout.MOST_THINGS, "it has too many things")
    if chunk.powers.rows:
        at_once = np.bincount(checked(layout.POWERS, chunk.powers, 0)[0]).max()
        require(at_once <= layout.MOST_POWERS, "it has too many powers")
    if chunk.events.rows:
        checked(layout.EVENTS, chunk.events, _FARTHEST_THING)

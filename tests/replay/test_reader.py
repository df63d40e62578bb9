import contextlib
import json
import math
import os
import random
import zlib
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from support.replays import SCRIPTED_PIECE, scripted, with_pieces

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import built_in_themes, find_theme
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.pages.keys import PageLayout
from scroller.pages.raster import draw_page
from scroller.replay import blocks, layout
from scroller.replay.file import LEAD, MAGIC, BrokenReplay, encode_replay, read_replay, write_replay
from scroller.replay.table import Packed

ROUNDS = int(os.environ.get("SCROLLER_FUZZ", 300))
REPLAY = with_pieces(scripted(ticks=250), SCRIPTED_PIECE)
GOOD = encode_replay(REPLAY)
GOOD_VERSION_1 = Path(__file__).with_name("version1.replay").read_bytes()
BLOCKS = list(blocks.split(GOOD[LEAD.size :], layout.VERSION))
TABLES = {
    "road": layout.GROUND,
    "floor": layout.PIECE_FLOOR,
    "car": layout.car_table(3),
    "things": layout.THINGS,
    "powers": layout.POWERS,
    "events": layout.EVENTS,
    "details": layout.DETAILS,
}
ROAD, FLOOR, PIECE, CAR, THINGS, DETAILS = 1, 2, 3, 4, 5, 8
PARTS = zlib.decompress(BLOCKS[PIECE][1].data, wbits=-15)


def forged(tables=(), version=layout.VERSION, more=(), **fields):
    """A file with a good checksum, these blocks (by number) and header fields replaced, and `more` added."""
    tables = {0: Packed(0, json.dumps(asdict(REPLAY.header) | fields).encode()), **dict(tables)}
    named = [(name, tables.get(number, block)) for number, (name, block) in enumerate(BLOCKS)]
    return sealed(blocks.joined([*named, *more]), version)


def sealed(body, version=layout.VERSION):
    return LEAD.pack(MAGIC, version, len(body), zlib.crc32(body)) + body


def steps_of(number):
    name, block = BLOCKS[number]
    return TABLES[name].unpack(block)


def with_parts(**parts):
    text = json.dumps(json.loads(PARTS) | parts).encode()
    return forged({PIECE: Packed(len(text), zlib.compress(text, wbits=-15))})


def with_cell(number, column, row, value):
    steps = steps_of(number)
    steps[column, row] = value
    return forged({number: TABLES[BLOCKS[number][0]].pack(steps)})


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "run.replay").write_bytes(data)
        return read_playable_replay(tmp_path / "run.replay")

    return read


BAD_FILES = {
    "empty": (b"", "not a Scroller replay"),
    "foreign": (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a Scroller replay"),
    "no lead": (GOOD[:14], "cut short"),
    "truncated": (GOOD[:-1], "cut short"),
    "padded": (GOOD + b"x", "checksum"),
    "flipped": (GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "checksum"),
    "newer": (forged(version=layout.VERSION + 1), "newer Scroller"),
    "nested": (forged({0: Packed(0, b"[" * 99_999)}), "header"),
    "nan": (forged(distance=math.nan), "distance"),
    "endless": (forged(ticks=10**12), "length"),
    "longer than it is": (forged(ticks=5000), "missing"),
    "escape codes": (forged(theme="\x1b[2J"), "theme"),
    "unlisted word": (forged(words=[]), "word"),
    "bomb": (forged({CAR: Packed(241, zlib.compress(bytes(5_000_000), wbits=-15))}), "not the size"),
    "claims too much": (forged({THINGS: Packed(2**31, b"")}), "more than any replay"),
    "too fast": (with_cell(CAR, 3, 5, 10**9), "speed is out of range"),
    "off the road": (with_cell(CAR, 0, 5, 10**9), "strays"),
    "sky-high": (with_cell(ROAD, 0, 5, 100 * 512), "ground is out of range"),
    "no header": (sealed(blocks.joined(BLOCKS[1:])), "header is missing"),
    "no road": (sealed(blocks.joined([BLOCKS[0], *BLOCKS[2:]])), "missing"),
    "countless blocks": (sealed(GOOD[LEAD.size :] + bytes(9 * layout.MOST_BLOCKS)), "too many parts"),
    "short details": (forged({DETAILS: layout.DETAILS.pack(steps_of(DETAILS)[:, :9])}), "wrong length"),
    "unlisted cause": (with_cell(DETAILS, 1, 5, 999), "word"),
    "odd upgrade": (forged(upgrades={"engine": -1}), "upgrade"),
    "half a piece": (forged(more=[BLOCKS[FLOOR]]), "missing"),
    "piece upon piece": (forged(more=[BLOCKS[FLOOR], BLOCKS[PIECE]]), "out of order"),
    "endless floor": (forged({FLOOR: Packed(2**31, b"")}), "length is out of range"),
    "piece bomb": (forged({PIECE: Packed(99, zlib.compress(bytes(5_000_000), wbits=-15))}), "not the size"),
    "nested piece": (
        forged({PIECE: Packed(60_000, zlib.compress(b"[" * 60_000, wbits=-15))}),
        "cannot be read",
    ),
    "heap of stones": (with_parts(stones=[[50, 0, 1]] * 600), "too many parts"),
    "nan stone": (with_parts(stones=[[50, 0, math.nan]]), "size is out of range"),
    "far stone": (with_parts(stones=[[50, 1e6, 1]]), "out of its place"),
    "roof of no width": (with_parts(slabs=[["roof", [[50, 5]] * 2, [[50, 4]] * 2]]), "out of order"),
    "loop of one point": (with_parts(loops=[[[[50, 5]]]]), "outline"),
    "crowd": (forged({THINGS: layout.THINGS.pack(np.repeat(steps_of(THINGS)[:, :1], 600, 1))}), "too many"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_and_explained(name, read):
    data, message = BAD_FILES[name]
    with pytest.raises(ScrollerError, match=message) as caught:
        read(data)
    assert "run.replay" in str(caught.value)


def test_oversized_missing_and_odd_paths(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(GOOD)
    os.truncate(path, layout.LARGEST_FILE + 1)
    for each, message in (
        (path, "32 MB"),
        (tmp_path / "gone", "Cannot read"),
        (tmp_path, "not a plain file"),
    ):
        with pytest.raises(ScrollerError, match=message):
            read_replay(each)
    for each in (tmp_path, tmp_path / "no" / "folder"):
        with pytest.raises(ScrollerError, match="Cannot write"):
            write_replay(REPLAY, each)


def test_a_later_release_may_add_fields_and_blocks(read):
    novel = ("splits", Packed(7, b"x"))
    among_the_rest = sealed(blocks.joined(each for block in BLOCKS for each in (block, novel)))
    for data in (forged(worlds=[{"id": 1}]), with_parts(vents=[[1, 2]]), among_the_rest):
        assert read(data).survey == REPLAY.survey
        assert read(data).state_at(4.1) == REPLAY.state_at(4.1)


ODD = [None, True, 0, -1, 2, 31, 250, 1e308, 10**400, math.inf, math.nan, "", "x.py", "\ud800", [], {}]
ODD += [["a"] * 9, {"engine": 999}]


def mutated(value, rng):
    """JSON with one value, at any depth, replaced."""
    if isinstance(value, list) and value and rng.random() < 0.9:
        index = rng.randrange(len(value))
        return [*value[:index], mutated(value[index], rng), *value[index + 1 :]]
    return rng.choice(ODD) if rng.random() < 0.5 else rng.choice([0.001, 1, rng.uniform(-90, 230)])


def mutant(rng):
    way = rng.randrange(5)
    if way == 0:
        version, good = rng.choice([(1, GOOD_VERSION_1), (layout.VERSION, GOOD)])
        body = bytearray(good[LEAD.size :])
        at = rng.randrange(len(body))
        body[at : at + rng.choice([0, 1, 1, 1, 9])] = rng.randbytes(rng.choice([0, 1, 1, 1, 9]))
        return sealed(bytes(body), version)
    if way == 1:
        return forged(**{rng.choice(list(asdict(REPLAY.header))): rng.choice(ODD)})
    if way == 2:
        name, value = rng.choice(list(json.loads(PARTS).items()))
        return with_parts(**{name: mutated(value, rng)})
    number = rng.choice([number for number, (name, _) in enumerate(BLOCKS) if name in TABLES])
    columns = TABLES[BLOCKS[number][0]].columns
    index = rng.randrange(len(columns))
    column = columns[index]
    value = rng.choice(
        [column.low * column.steps, column.high * column.steps, rng.randrange(-2, 90), -(2**62)]
    )
    return with_cell(number, index, rng.randrange(steps_of(number).shape[1]), value)


def numbers_in(value):
    if isinstance(value, tuple):
        return [number for each in value for number in numbers_in(each)]
    return [value] if isinstance(value, int | float) else []


def test_whatever_passes_a_good_checksum_is_refused_or_plays(read):
    rng, played = random.Random(6), 0
    for _ in range(ROUNDS):
        try:
            replay = read(mutant(rng))
        except ScrollerError as error:
            assert "\n" not in str(error)
            continue
        playback = playback_of(replay, find_theme("desert"))
        played += 1
        while not playback.ended:
            events, state = playback.advance(rng.uniform(0, 0.5)), playback.state
            assert all(map(math.isfinite, numbers_in((state, *events, playback.ground.landing(state.x, 99)))))
            assert len(state.wheels) == len(playback.vehicle.axles)
            assert all(thing.kind in replay.header.words and thing.size > 0 for thing in state.things)
    assert ROUNDS / 10 < played < ROUNDS * 0.9


@pytest.mark.parametrize("loaded", built_in_themes(), ids=lambda loaded: loaded.address)
@pytest.mark.slow_in_each_world
def test_a_theme_draws_whatever_pieces_pass_the_reader(loaded, read):
    """Each has one of the theme's own kinds, but any parts or none."""
    theme, rng, drawn = loaded.theme, random.Random(7), 0
    road = next(depth for depth in theme.depths if depth.is_road)
    for piece in theme.terrain.pieces * max(ROUNDS // 300, 1):
        lists = {name: value for name, value in json.loads(PARTS).items() if name.endswith("s")}
        parts = {name: [] for name in lists if name != "hardness" and rng.random() < 0.5}
        name = rng.choice(list(lists))
        for more in ({}, {name: mutated(lists[name], rng)}):
            with contextlib.suppress(BrokenReplay):
                survey = read(with_parts(kind=piece.kind, **parts | more)).survey
                draw_page(theme, 3, road, PageLayout(2, 220, 1), 0, survey)
                drawn += 1
    assert drawn >= len(theme.terrain.pieces)

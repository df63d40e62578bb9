"""What `theme check` says of set pieces and height functions."""

import json
import shlex

import pytest
from support.command import succeed
from support.themes import plain_theme

from scroller.authoring.check import check
from scroller.base import time_limit

TOP = "def hills(page):"
FIRST_LINE = 5
"""Where the function under test begins."""


def checked(folder, header, lines, terrain, *edits, options=""):
    function = header + "".join(f"\n    {line}" for line in lines)
    imports = "import math, random; from scroller.theme import Piece, Terrain, pieces"
    fields = f"    terrain=Terrain({terrain}), {options}\n    vehicle="
    return check(
        plain_theme(folder, (TOP, f"{function}\n{imports}\n{TOP}"), ("    vehicle=", fields), *edits)
    )


def with_piece(folder, *lines, edits=(), options=""):
    lines = "site.approach(40)", *lines, "site.straight(20)"
    terrain = "pieces=[Piece('trap', trap)]"
    return checked(folder, "def trap(site):", lines, terrain, *edits, options=options)


def with_height(folder, line):
    return checked(folder, "def land(x, seed):", [line], "height=land")


STONES = "x = site.x", "site.straight(20)", "for n in range(6): site.stone(x + 2 + 3 * n, 0.3)"


def test_a_pit_that_no_speed_clears_is_found_at_its_function(tmp_path):
    [finding] = with_piece(tmp_path, "site.pit(60)")
    assert (finding.fault, finding.place.line) == ("impassable", FIRST_LINE)
    for words in ("'trap', at its gentlest", "fell into a pit", "No steady speed", "play --theme"):
        assert words in finding.what


@pytest.mark.parametrize(
    ("sign", "verdict"),
    [
        ("pass", "it needs a sign"),
        ("site.pace(x, site.x, fastest=25)", "its sign, for at most 25.0 m/s, is wrong"),
    ],
)
def test_a_piece_that_another_speed_passes_is_blamed_on_its_sign(tmp_path, sign, verdict):
    [finding] = with_piece(tmp_path, *STONES, sign)
    assert "struck a stone" in finding.what and f"m/s passes, so {verdict}" in finding.what


def test_the_right_sign_mends_it(tmp_path):
    assert with_piece(tmp_path, *STONES, "site.pace(x, site.x, fastest=12, stone_height=0.3)") == []


def test_a_piece_that_fails_only_at_its_hardest_comes_with_commands_that_show_it(tmp_path):
    [finding] = with_piece(tmp_path, "if site.hardness > 0.7: site.pit(60)")
    assert "at its hardest" in finding.what and "fully upgraded" in finding.what
    _, record, watch = finding.what.replace("\\", "/").splitlines()
    words = shlex.split(record)
    report = json.loads(succeed(*words[words.index("simulate") :], "--json", cwd=tmp_path))
    assert report["ended"] and (tmp_path / "piece.replay").exists() and "replay piece.replay" in watch


@pytest.mark.parametrize(
    ("line", "fault", "blamed"),
    [
        ("site.pitt(5)", "error", FIRST_LINE + 2),
        ("site.straight(site.between(10, 3000))", "error", FIRST_LINE + 2),
        ("while True: site.floor(0)", "slow", FIRST_LINE + 2),
        ("site.ease(20, random.random())", "random", FIRST_LINE),
        ("site.ease(20, hash('a') % 1000 / 1000)", "random", FIRST_LINE),
    ],
)
def test_a_faulty_builder_is_named_once(tmp_path, monkeypatch, line, fault, blamed):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    if fault == "slow":
        monkeypatch.setattr(time_limit, "SECONDS", 0.3)
    [finding] = with_piece(tmp_path, line)
    assert (finding.fault, finding.place.line) == (fault, blamed) and "'trap'" in finding.what


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("return x / 100", "error"),
        ("return random.random()", "random"),
        ("return 20 * math.sin(x / 4)", "climb"),
    ],
)
def test_a_faulty_height_function_is_named(tmp_path, line, fault):
    [finding] = with_height(tmp_path, line)
    assert (finding.fault, finding.place.line) == (fault, FIRST_LINE)


def test_level_land_is_clean(tmp_path):
    assert with_height(tmp_path, "return 0") == []


ROOF = "site.straight(20)", "site.roof(site.x - 20, site.x, 12)"
ROAD = "    page.below(page.ground)\n"


def slabs(drawing):
    loop = f"    for it in page.features('trap'):\n        for slab in it.slabs: {drawing}\n"
    return [(ROAD, ROAD + loop)]


def test_a_roof_that_a_theme_leaves_undrawn_is_found(tmp_path):
    [finding] = with_piece(tmp_path, *ROOF, options="draws_pieces=True,")
    assert finding.fault == "undrawn" and "the roof of the piece 'trap'" in finding.what


def test_a_roof_that_a_theme_draws_is_not(tmp_path):
    drawn = slabs("page.polygon(slab.outline)")
    assert with_piece(tmp_path, *ROOF, edits=drawn, options="draws_pieces=True,") == []


def test_layers_are_drawn_at_pieces_and_numbered_as_written(tmp_path):
    [finding] = with_piece(
        tmp_path, *ROOF, edits=slabs("it.hardness > 0.7 and page.circle(page.left, 50, 2)")
    )
    assert finding.fault == "seam"
    assert finding.what.startswith("layer 1 of depth 'road'") and "--mode rally" in finding.what


def test_a_layer_that_draws_only_at_the_end_of_a_hard_piece_gets_no_note(tmp_path):
    flags = (
        "def flags(page):\n"
        "    for it in page.features('trap'): it.hardness > 0.7 and page.circle(it.right - 2, 9, 1)\n"
        "NOON ="
    )
    edits = ("NOON =", flags), ("Layer(road,", "Layer(flags, '#000000'), Layer(road,")
    assert with_piece(tmp_path, *ROOF, "site.straight(40)", edits=edits) == []

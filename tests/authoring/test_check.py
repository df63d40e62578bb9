import re

import pytest
from support.command import scroller
from support.themes import plain_theme, write_theme

from scroller.authoring.check import check
from scroller.base import time_limit

HILLS = "    page.below(lambda x: 2 + 3 * ridge(x))\n"
TOP = "def hills(page):"


def drawing(*lines, top=""):
    """Edits that add these lines to the far hills' provider."""
    return (HILLS, HILLS + "".join(f"    {line}\n" for line in lines)), (TOP, f"{top}\n{TOP}")


FAULTS = {
    "placed from the edge": ("seam", drawing("page.circle(page.left + 3, 8, 1)")),
    "counting spots": (
        "seam",
        drawing("for n, (x, _) in enumerate(page.scatter('a', 3, 1)): page.circle(x, 6 + n % 3, 0.5)"),
    ),
    "short reach": ("overhang", drawing("for x, _ in page.scatter('a', 5, 0.2): page.ellipse(x, 8, 4, 1)")),
    "short reach of a landmark": (
        "overhang",
        (
            *drawing("for x, _ in page.landmarks('arch', 1): page.ellipse(x, 8, 2.6, 1)"),
            ("    vehicle=", "    landmarks=('arch',),\n    vehicle="),
        ),
    ),
    "shared stream": (
        "order",
        drawing(
            "for x, _ in page.scatter('a', 3, 1): page.circle(x, 6 + 3 * RNG.random(), 0.5)",
            top="import random; RNG = random.Random(1)",
        ),
    ),
    "remembered draws, which always join": (
        "order",
        drawing(
            "for x, _ in page.scatter('a', 3, 1): page.circle(x, SEEN.setdefault(x, 6 + len(SEEN) / 9), 1)",
            top="SEEN = {}",
        ),
    ),
    "salted hash": ("order", drawing("page.below(lambda x: 3 + hash('hill') % 1000 / 300)")),
    "bow tie": (
        "winding",
        drawing("for x, _ in page.scatter('a', 9, 4): page.polygon([(x, 0), (x+3, 5), (x+3, 0), (x, 3)])"),
    ),
    "stroke": ("paint", drawing("page.circle(0, 8, 1)", "page.context.stroke()")),
    "fill": ("paint", drawing("page.context.fill_preserve()")),
    "text": ("paint", drawing("page.context.show_text('Motel')")),
    "busy": (
        "slow",
        drawing("end = time.thread_time() + 0.26", "while time.thread_time() < end: pass", top="import time"),
    ),
    "raises far away": ("error", drawing("assert page.left < 1e6")),
}


@pytest.mark.parametrize(("fault", "edits"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_found_and_no_other(tmp_path, monkeypatch, fault, edits):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    (finding,) = check(plain_theme(tmp_path, *edits))
    assert finding.fault == fault
    assert finding.place.file == str(tmp_path / "plain.py") and 6 <= finding.place.line <= 9


def test_a_fault_in_a_stand_is_laid_at_the_stand(tmp_path):
    stand = (
        "def ties(page): return [Placed(Figure({1: [(0, 0), (3, 5), (3, 0), (0, 3)]}), 0, 0)]\n"
        "from scroller.art import Figure\nfrom scroller.theme import Placed, parts_of\n"
    )
    (finding,) = check(
        plain_theme(tmp_path, (TOP, stand + TOP), ("Layer(hills,", "Layer(parts_of(ties, 1),"))
    )
    assert (finding.fault, finding.place) == ("winding", (str(tmp_path / "plain.py"), 5))


def test_ground_that_the_car_cannot_climb_is_found(tmp_path):
    icy = "    terrain=Terrain(hill_steepness=0.9, hill_length=60, grip=0.1),\n    vehicle="
    (finding,) = check(
        plain_theme(tmp_path, ("    vehicle=", icy), ("Light, Theme", "Light, Terrain, Theme"))
    )
    assert finding.fault == "climb" and "the car has 11.5 and 0.15" in finding.what


def test_an_endless_loop_is_stopped_on_its_line(tmp_path, monkeypatch):
    loaded = plain_theme(tmp_path, *drawing("while True: ridge(0)"))
    monkeypatch.setattr(time_limit, "SECONDS", 0.5)
    assert ("slow", 9) in [(each.fault, each.place and each.place.line) for each in check(loaded)]


def test_a_colour_that_fails_only_between_two_lights_is_found(tmp_path):
    colour = '"#c06040"', 'lambda light: "#c06040" if light.hour in (0, 12) else None'
    (finding,) = check(
        plain_theme(tmp_path, colour, ("(NOON,)", "(NOON, Light(**vars(NOON) | {'hour': 0}))"))
    )
    assert (finding.fault, finding.place.line) == ("error", 28)


@pytest.mark.slow_in_each_world
def test_every_built_in_theme_is_clean(loaded):
    assert [str(finding) for finding in check(loaded)] == []


def test_the_command_exits_with_1_and_says_how_to_mend(tmp_path):
    result = scroller("theme", "check", write_theme(tmp_path, *FAULTS["short reach"][1]))
    assert (result.returncode, result.stderr) == (1, "")
    assert re.search(r"plain.py:6: overhang: layer 1 of depth 'far'.*--at.*\n +Widen `reach`", result.stdout)


@pytest.mark.parametrize("provider", ["parts_of(posts, 'wod')", "posts"])
def test_a_layer_that_never_draws_gets_a_note_and_no_fault(tmp_path, provider):
    stand = (
        "from scroller.art import Figure\nfrom scroller.theme import Placed, parts_of\n"
        "def posts(page):\n"
        "    for x, _ in page.scatter('a', 5, 1):\n"
        "        yield Placed(Figure({'wood': [(0, 0), (1, 0), (0, 9)]}), x, 0)\n"
    )
    layers = f"Layer(parts_of(posts, 'wood'), '#000000'), Layer({provider}, '#000000'), Layer(hills"
    result = scroller("theme", "check", write_theme(tmp_path, (TOP, stand + TOP), ("Layer(hills", layers)))
    note, _, verdict = result.stdout.splitlines()
    assert "plain.py:7: note: layer 2 of depth 'far' drew nothing" in note
    assert (result.returncode, verdict) == (0, "plain: no faults found.")


def test_a_misspelt_method_is_said_to_be_missing_from_page(tmp_path):
    [finding] = check(plain_theme(tmp_path, ("page.below(page.ground)", "page.belw(page.ground)")))
    assert "'Page' object has no attribute 'belw'" in finding.what

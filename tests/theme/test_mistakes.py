from dataclasses import replace
from itertools import pairwise

import pytest
from support.themes import SOURCE, plain_theme

from scroller.art import rgba
from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.source import fresh_page
from scroller.theme import Course, Depth, ForSale, Layer, Music, daylight
from scroller.theme.light import during, light_at

ROAD = 'Layer(road, "#204060")'
LIVERY = (
    "from dataclasses import replace\nVEHICLE = replace(VEHICLE, livery=replace(VEHICLE.livery, beam=3))\n"
)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"#204060"', '"navy"', ":29: ValueError: 'navy' is not a colour"),
        ('"#204060"', "(32, 64, 96, 255)", ":29: .*Layer.colour must be .* from 0 to 1"),
        ('"#204060"', "lambda light: None", ":29: what a colour function returns must be"),
        ('"#204060"', "lambda light: light.sun", ":29: AttributeError"),
        (f"({ROAD},)", f"({ROAD})", ":29: .*Depth.layers .* needs a comma"),
        (f"({ROAD},)", "(road,)", r":29: .*Depth.layers\[0\] must be a Layer"),
        ("Layer(road,", "Layer(None,", ":29: .*must be a function"),
        ("def road(page):", "def road():", r":29: .*takes \(page\)"),
        ("parallax=0.2", 'parallax="far"', ":28: .*Depth.parallax must be a finite number"),
        ("haze=0.5", 'haze=float("nan")', ":28: .*Depth.haze must be a finite number"),
        ("mist=0.6", "mist=60", ":28: .*Depth.mist must be from 0 to 1"),
        ('"#403880", ', "", ":16: .*Light.sky must be a tuple of 5"),
        ("vehicle=VEHICLE", 'vehicle="jeep"', ":24: .*Theme.vehicle must be a Vehicle"),
        ('name="plain"', 'name=""', ":24: .*name must be one line"),
        ("NOON = ", LIVERY + "NOON = ", ":17: .*Livery.beam must be"),
        (
            "NOON = ",
            "from scroller.theme import Terrain; Terrain(gravity='9')\nNOON = ",
            ":16: .*Terrain.gravity",
        ),
        ("NOON = ", "import sys; sys.exit(0)\nNOON = ", ":16: SystemExit"),
        ("NOON = ", "import json; json.loads('{')\nNOON = ", ":16: JSONDecodeError"),
        ("NOON = ", "raise ValueError('a\\nb\\nc')\nNOON = ", ":16: ValueError: a b c$"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, old, new, message):
    with pytest.raises(ScrollerError, match=f"plain.py{message}"):
        plain_theme(tmp_path, (old, new))


@pytest.mark.parametrize(
    ("old", "new", "depth", "message"),
    [
        ("2 + 3 * ridge(x)", "1e5 * ridge(x)", 0, ":5: .*too tall"),
        ("lambda x: 2 + 3 * ridge(x)", "2", 0, ":7: .*must be a function of x"),
        ('"posts", 6', '"posts", 0', 1, ":12: .*spacing must be more than 0"),
        (ROAD, f"{ROAD}, Layer(lambda page: page.below(lambda x: 1e4), '#000000')", 1, ".*too far above"),
    ],
)
def test_a_path_that_the_engine_cannot_use_is_laid_at_its_provider(tmp_path, old, new, depth, message):
    loaded = plain_theme(tmp_path, (old, new))
    with pytest.raises(ScrollerError, match=f"plain.py{message}"):
        fresh_page(loaded, PageKey(loaded.address, loaded.fingerprint, 1, depth, PageLayout(20, 100, 1), 0))


def test_a_file_saved_as_utf_16_or_named_without_its_suffix_gets_a_hint(tmp_path):
    (tmp_path / "marsh.py").write_text(SOURCE, encoding="utf-16")
    with pytest.raises(ScrollerError, match="save it as UTF-8"):
        find_theme(str(tmp_path / "marsh.py"))
    with pytest.raises(ScrollerError, match=r"Did you mean .*marsh.py"):
        find_theme(str(tmp_path / "marsh"))


def test_what_a_theme_prints_stays_off_stdout(tmp_path, capsys):
    plain_theme(tmp_path, ("NOON = ", "print('hello')\nNOON = "))
    assert capsys.readouterr() == ("", "hello\n")


def test_a_link_to_no_axle_is_refused_on_a_vehicle_that_is_only_for_sale():
    theme = find_theme("desert").theme
    livery = theme.vehicle.livery
    broken = replace(theme.vehicle, livery=replace(livery, links=(replace(livery.links[0], axle=2),)))
    with pytest.raises(ValueError, match="each Link"):
        replace(theme, garage=(ForSale(broken, 100),))


def test_hours_that_span_the_day_have_no_gap_at_its_ends():
    assert {during((0, 24), hour) for hour in (0, 0.5, 12, 23.9)} == {1}


def test_a_list_serves_for_a_tuple():
    layer = Layer(lambda page: None, [0, 0, 1, 1])
    assert Depth(name="a", parallax=1, layers=[layer]).layers == (layer,)
    assert layer.colour == (0, 0, 1, 1)
    assert Music(scale=[0, 4, 7]).scale == (0, 4, 7)


def test_one_obstacle_without_its_comma_is_not_read_letter_by_letter():
    with pytest.raises(ValueError, match=r"Course.obstacles .* needs a comma"):
        Course(obstacles="ramp")


def test_daylight_passes_smoothly_through_the_colours_it_was_given():
    lights = daylight(sky="#30a060", horizon="#f0f0c0", dusk="#ff4020", night="#200030")
    noon, sunset, midnight = (light_at(lights, hour) for hour in (12, 17.9, 0))
    given = noon.sky[0], noon.sky[4], sunset.sky[3], midnight.sky[1]
    assert given == tuple(map(rgba, ("#30a060", "#f0f0c0", "#ff4020", "#200030")))
    assert (noon.dark, midnight.dark) == (0, 1)
    day = [light_at(lights, minute / 60) for minute in range(0, 1445, 5)]
    assert max(abs(one.dark - other.dark) for one, other in pairwise(day)) < 0.1

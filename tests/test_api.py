"""Promises of docs/api.md that hold across its modules."""

import copy
import gc
import pickle
import weakref
from dataclasses import is_dataclass, replace
from functools import partial

import numpy as np
import pygame
import pytest
from support.themes import plain_theme

import scroller.theme
from scroller.art import Figure, Noise, chance, dice, key
from scroller.catalogue.loading import find_theme
from scroller.headless import Controls, ScrollerError, start
from scroller.pages.cover import Window
from scroller.pages.raster import draw_covers
from scroller.scenery import Scenery
from scroller.theme import Depth, ForHire, ForSale, Layer, Link, Livery, Placed, Terrain, parts_of
from scroller_themes.stock import BUGGY

MODES = ("cruise", "rally", "invasion")


@pytest.mark.parametrize("number", [np.float64, np.float32, np.int64, np.int16])
def test_numpy_numbers_give_the_same_run(number):
    plain, other = start("desert", 3, at=3), start("desert", np.int64(3), at=number(3))
    for x in (5000, 5021, -777):
        assert other.ground.height(number(x)) == plain.ground.height(x)
        assert other.ground.slope(number(x + 9)) == plain.ground.slope(x + 9)
    for _ in range(120):
        plain.step(Controls(1.0, 0.0))
        other.step(Controls(number(1), number(0), np.False_))
    assert repr(other.state) == repr(plain.state)


def test_numpy_numbers_give_the_same_randomness():
    assert key(np.int64(-5), "a", np.uint8(7)) == key(-5, "a", 7)
    assert chance(np.int64(9), np.int32(-4)) == chance(9, -4)
    assert dice(np.int64(2)).random() == dice(2).random()
    assert Noise(np.int64(1), np.float32(8), np.int64(3))(np.float32(5000.5)) == Noise(1, 8, 3)(5000.5)


def test_numpy_numbers_give_the_same_picture(tmp_path):
    edits = (
        ("def hills", "import numpy as np\n\n\ndef hills"),
        ('"posts", 6, 1', '"posts", np.float32(6), np.int64(1)'),
        ("page.below(page.ground)", "page.below(lambda x: page.ground(np.float64(x)), np.float32(0.25))"),
        ("haze=0.5", "haze=np.float32(0.5)"),
        ('"#204060")', "np.array([32, 64, 96, 255]) / 255, lamp=np.False_)"),
    )
    pictures = []
    for loaded, number in (
        (plain_theme(tmp_path), int),
        (plain_theme(tmp_path, *edits, name="np"), np.float32),
    ):
        surface = pygame.Surface((160, 90))
        with Scenery(loaded.address, background=False) as scenery:
            scenery.draw(surface, number(50_000), hour=number(9), seconds=number(2))
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_theme_keeps_pythons_numbers_for_numpys():
    assert type(Terrain(gravity=np.float32(9)).gravity) is float
    assert replace(BUGGY, hull=np.array(BUGGY.hull)) == BUGGY


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_world_refuses_to_be_copied(duplicate):
    with pytest.raises(ScrollerError, match="cannot be copied"):
        duplicate(start())


@pytest.mark.parametrize("mode", MODES)
def test_a_dropped_world_is_collected_with_all_its_physics(mode):
    world = start(mode=mode)
    for _ in range(900):
        world.step(Controls(1, 0, True, True))
    parts = [weakref.ref(part) for part in (world, world.space, *world.space.shapes, *world.space.bodies)]
    del world
    gc.collect()
    assert not any(part() for part in parts)


@pytest.mark.parametrize(
    ("make", "field"),
    [
        (lambda: Livery(body=1, wheel=2), "Livery.body"),
        (lambda: Link(picture=print, length="long", mount=(0, 0), axle=0), "Link.length"),
        (lambda: ForSale("buggy", 5), "ForSale.vehicle"),
        (lambda: ForHire("Gran", None), "ForHire.driver"),
        (lambda: replace(BUGGY, hull=5), "Vehicle.hull"),
        (lambda: replace(BUGGY.livery.driver, seat=3), "Driver.seat"),
    ],
)
def test_a_wrong_field_is_named_as_soon_as_it_is_given(make, field):
    with pytest.raises(ValueError, match=field):
        make()


def test_every_class_of_a_theme_checks_its_fields():
    classes = [each for name in scroller.theme.__all__ if is_dataclass(each := getattr(scroller.theme, name))]
    assert len(classes) > 20
    unchecked = [each for each in classes if not issubclass(each, scroller.theme.fields.Checked)]
    assert unchecked == [scroller.theme.Feature]  # which only the engine makes


def walls(page, height=5):
    figure = Figure()
    figure.box("wall", 0, 0, 2, height)
    yield Placed(figure, 3, 0)


def box(page, width):
    page.rectangle(2, 0, width, 5)


@pytest.mark.parametrize(
    "provider",
    [
        lambda: parts_of(walls, "wall"),
        lambda: parts_of(partial(walls, height=5), "wall", "roof"),
        lambda: partial(box, width=2),
    ],
)
def test_within_matches_an_equal_provider(provider):
    band = Layer(lambda page: page.rectangle(-9, 1, 99, 1), "#ffffff", within=provider())
    town = Depth(name="town", parallax=1, layers=(Layer(provider(), "#c04030"), band))
    theme = replace(find_theme("desert").theme, depths=(town,))
    _, clipped, _ = draw_covers(theme, 1, town, Window(0, 100, 10))
    assert clipped.mask.sum() == 255 * 20 * 10


def test_within_does_not_match_other_parts():
    layers = (
        Layer(parts_of(walls, "wall"), "#c04030"),
        Layer(print, "#ffffff", within=parts_of(walls, "roof")),
    )
    with pytest.raises(ValueError, match="no earlier layer"):
        replace(find_theme("desert").theme, depths=(Depth(name="town", parallax=1, layers=layers),))

"""Paints change the bodywork, and nothing else."""

from dataclasses import replace

import numpy as np
import pytest

from scroller.art import rgba
from scroller.catalogue.loading import built_in_themes, find_theme
from scroller.headless import start
from scroller.modes.replays import playback_of
from scroller.render.drawlist import Pose
from scroller.render.sprites import outlining, pack, sketch
from scroller.render.vector.shapes import pose_shapes
from scroller.render.viewport import Viewport
from scroller.replay.simulated import simulate_recorded
from scroller.theme import PAINTS, Livery, with_paint
from scroller.ui.portrait import vehicle_portrait
from scroller_themes.stock import JEEP
from scroller_themes.vehicles.parts.wheels import RUBBER

VEHICLES = {each.name: each for loaded in built_in_themes() for each in loaded.theme.vehicles}


def pixels_of(sprite):
    return np.frombuffer(sprite.sheet.get_data(), np.uint32)


def count(pixels, colour):
    return int((pixels == int("ff" + colour[1:], 16)).sum())


@pytest.mark.parametrize(("name", "paint"), list(zip([*VEHICLES, *VEHICLES], PAINTS, strict=False)))
def test_a_paint_covers_the_bodywork_and_keeps_the_shape_and_the_tyres(name, paint):
    vehicle = VEHICLES[name]
    before, after = (pixels_of(vehicle_portrait(each, 40)) for each in (vehicle, with_paint(vehicle, paint)))
    assert np.array_equal(before >> 24, after >> 24)
    assert not any(count(after, colour) for colour in vehicle.livery.bodywork)
    bodywork = count(before, vehicle.livery.bodywork[0])
    assert bodywork > 20 and count(after, PAINTS[paint].bodywork.base) == pytest.approx(bodywork, rel=0.1)
    assert count(after, RUBBER.light) == pytest.approx(count(before, RUBBER.light), rel=0.05)


def test_painting_again_starts_from_the_original_and_leaves_the_physics():
    gold = with_paint(JEEP, "Gold")
    assert with_paint(with_paint(JEEP, "Cherry"), "Gold") == gold != JEEP
    assert hash(gold.livery) == hash(with_paint(JEEP, "Gold").livery)
    assert with_paint(gold, None) == with_paint(gold, "From a later release") == JEEP
    assert replace(gold, livery=JEEP.livery) == JEEP


def _slab(brush):
    brush.rectangle(0, 0, 1, 1)
    brush.fill_linear((0, 0), (0, 1), "#4080c0", "#4080c0")
    brush.rectangle(1, 0, 1, 1)
    brush.fill("#4080c080")


def test_an_authors_vehicle_takes_paint_only_if_it_names_its_bodywork():
    plain = replace(JEEP, livery=Livery(body=_slab, wheel=JEEP.livery.wheel))
    assert with_paint(plain, "Gold") is plain
    willing = replace(plain, livery=replace(plain.livery, bodywork=("#4080c0",)))
    pixels = pixels_of(pack([sketch(with_paint(willing, "Gold").livery.body, 10)])[0])
    assert count(pixels, PAINTS["Gold"].bodywork.base) == 100
    assert (pixels >> 24 == 0x80).sum() == 100


def test_a_paint_reaches_vector_pictures():
    with outlining():
        sprite = pack([sketch(with_paint(JEEP, "Gold").livery.body, 10)])[0]
    paints = [shape.paint for shape in pose_shapes(Pose(sprite, 50, 50), Viewport(100, 100))]
    colours = [paint.get_rgba() for paint in paints if hasattr(paint, "get_rgba")]
    assert pytest.approx(rgba(PAINTS["Gold"].bodywork.base), abs=0.005) in colours


def test_a_replay_shows_the_paint_that_was_driven():
    loaded, vehicle = find_theme("forest"), with_paint(JEEP, "Glacier")
    recorder = simulate_recorded(loaded, start(loaded.theme, 1, vehicle=vehicle), 0.2)[1]
    assert playback_of(recorder.replay).vehicle == vehicle

"""Vehicles and drivers as the garage shows them."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from scroller.catalogue.loading import built_in_themes
from scroller.export.still import paint_still
from scroller.render.drawlist import Fill, Pose
from scroller.render.viewport import Viewport
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller.theme import ForHire, ForSale, Livery
from scroller.theme.garage import with_driver
from scroller.ui.portrait import vehicle_portrait
from scroller.ui.traits import traits
from scroller_themes.stock import DIRT_BIKE, JEEP, RACER

STOCK = [offer for loaded in built_in_themes() for offer in loaded.theme.garage]
VEHICLES = [offer.vehicle for offer in STOCK if isinstance(offer, ForSale) and offer.price]
each_vehicle = pytest.mark.parametrize("vehicle", VEHICLES, ids=lambda vehicle: vehicle.name)


def showroom(vehicles, scale, bay, columns=1):
    view = Viewport(bay.width * columns, bay.height * len(vehicles) // columns)
    commands = [Fill(0, 0, *view, (128, 128, 136, 255))]
    for index, vehicle in enumerate(vehicles):
        row, column = divmod(index, columns)
        place = bay.width * column + bay.width // 2, bay.height * (row + 1) - 8
        commands.append(Pose(vehicle_portrait(vehicle, scale), *place))
    return paint_still(commands, view)


@each_vehicle
def test_each_vehicle(vehicle, golden):
    golden.check(f"garage-{vehicle.name.replace(' ', '-')}", showroom([vehicle], 80, Viewport(540, 330)))


def test_each_driver_astride_and_seated(golden):
    drivers = [offer.driver for offer in STOCK if isinstance(offer, ForHire)]
    crewed = [with_driver(model, driver) for model in (DIRT_BIKE, RACER) for driver in drivers]
    golden.check("garage-drivers", showroom(crewed, 60, Viewport(290, 155), columns=5))


@pytest.mark.parametrize("scale", [12, 70, 260])
def test_a_portrait_stands_on_its_anchor_at_the_scale_asked(scale):
    bare = replace(DIRT_BIKE.livery, driver=None)
    sprite = vehicle_portrait(replace(DIRT_BIKE, livery=bare), scale)
    opacity = np.frombuffer(sprite.sheet.get_data(), np.uint32).reshape(sprite.sheet.get_height(), -1) >> 24
    rows, columns = np.nonzero(opacity > 100)
    slack = 1 + scale * 0.04
    assert rows.max() + 1 == pytest.approx(sprite.anchor_y, abs=slack)
    assert (columns.min() + columns.max() + 1) / 2 == pytest.approx(sprite.anchor_x, abs=2 * slack)
    assert np.ptp(columns) == pytest.approx(2.82 * scale, abs=2 * slack)


def test_the_bars_tell_each_vehicles_strength():
    best = {bar: max(VEHICLES, key=lambda vehicle: traits(vehicle)[bar]).name for bar in traits(VEHICLES[0])}
    assert best == {
        "Speed": "vintage racer",
        "Power": "monster truck",
        "Grip": "monster truck",
        "Agility": "dirt bike",
        "Toughness": "monster truck",
        "Fuel": "log truck",
    }


@each_vehicle
def test_every_level_of_an_upgrade_lengthens_its_bar(vehicle):
    for upgrade, bar in (
        ("engine", "Speed"),
        ("engine", "Power"),
        ("tyres", "Grip"),
        ("springs", "Agility"),
        ("springs", "Toughness"),
        ("tank", "Fuel"),
    ):
        levels = range(len(UPGRADES[upgrade].prices) + 1)
        lengths = [traits(upgraded(vehicle, {upgrade: level}))[bar] for level in levels]
        if bar == "Speed":  # which stops at the game's own limit
            lengths = [length for length in lengths if length < 1]
        assert lengths == sorted(set(lengths))


def _slab(brush):
    brush.rectangle(-1.7, -0.2, 3.4, 0.8)
    brush.fill("#4080c0")


def _disc(brush):
    brush.circle(0, 0, 1)
    brush.fill("#202020")


HOME_MADE = replace(JEEP, name="home made", livery=Livery(body=_slab, wheel=_disc))
EVERY_VEHICLE = [*(loaded.theme.vehicle for loaded in built_in_themes()), *VEHICLES, HOME_MADE]


@pytest.mark.parametrize("vehicle", EVERY_VEHICLE, ids=lambda vehicle: vehicle.name)
def test_each_upgrade_shows_and_grows_with_its_level(vehicle):
    def pixels(levels):
        picture = showroom([upgraded(vehicle, levels)], 30, Viewport(220, 130))
        return pygame.surfarray.array3d(picture).astype(int)

    standard = pixels({})
    for part in UPGRADES:
        first, last = ((abs(pixels({part: level}) - standard).max(axis=2) > 24).sum() for level in (1, 5))
        assert 15 < first < last, part


def test_every_vehicle_part_tuned_and_fully_tuned(golden):
    tuned = [upgraded(each, dict.fromkeys(UPGRADES, level)) for each in EVERY_VEHICLE for level in (2, 5)]
    golden.check("garage-upgrades", showroom(tuned, 40, Viewport(270, 165), columns=4))


def test_bars_stay_in_their_frame():
    extreme = replace(JEEP, top_speed=1, power=1000, pull=40, air_control=0)
    assert all(0 < length <= 1 for length in traits(extreme).values())

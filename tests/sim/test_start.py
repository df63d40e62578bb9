"""Choosing the theme, the vehicle and its upgrades for a run with no window."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from scroller.cli.main import app
from scroller.headless import ScrollerError, start
from scroller.sim.simulate import simulate
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller_themes.stock import DIRT_BIKE


def test_a_theme_object_starts_in_its_own_vehicle_on_its_home_seed(theme):
    world = start(replace(theme, home_seed=77))
    assert (world.seed, world.car.vehicle) == (77, theme.vehicle)


@pytest.mark.parametrize("vehicle", [DIRT_BIKE, "dirt bike", " Dirt-Bike", "DIRT_BIKE"])
def test_a_vehicle_is_given_or_named(vehicle):
    assert start(vehicle=vehicle).car.vehicle == DIRT_BIKE


@pytest.mark.parametrize(
    ("upgrades", "levels"), [(3, dict.fromkeys(UPGRADES, 3)), ({"tank": 2}, {"tank": 2})]
)
def test_upgrades_are_one_level_or_a_level_by_part(upgrades, levels):
    assert start(vehicle=DIRT_BIKE, upgrades=upgrades).car.vehicle == upgraded(DIRT_BIKE, levels) != DIRT_BIKE


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"vehicle": "tank"}, "Unknown vehicle 'tank'. Vehicles: .*dirt bike"),
        ({"upgrades": {"wings": 1}}, "Unknown upgrade 'wings'. Upgrades: engine"),
        *(({"upgrades": level}, "from 0 to 5") for level in (-1, 6, 1.5, True, "2", {"tank": 6})),
    ],
)
def test_a_bad_choice_is_explained(options, message):
    with pytest.raises(ScrollerError, match=message):
        start(**options)


def test_simulate_takes_a_vehicle_and_upgrades():
    options = ["--seconds=2", "--json", "--vehicle=Dirt Bike", "--upgrades=5"]
    printed = json.loads(CliRunner().invoke(app, ["simulate", *options]).stdout)
    full, standard = (simulate(start(vehicle=DIRT_BIKE, upgrades=level), 2).state_hash for level in (5, 0))
    assert printed["state_hash"] == full != standard


def test_the_example_in_the_garage_manual_runs(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "garage.md").read_text(encoding="utf-8")
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert float(capsys.readouterr().out.split()[-1]) > 100

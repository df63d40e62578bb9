"""A theme that asks for no set pieces keeps its road. Release 0.2.0 made the files in `release_0_2_0`."""

import csv
from pathlib import Path

import pytest
from support.themes import write_theme

from scroller.authoring.check import check
from scroller.catalogue.loading import find_theme
from scroller.headless import start
from scroller.sim.simulate import simulate

RELEASE = Path(__file__).with_name("release_0_2_0")
MOON = RELEASE / "moon.py"
ROWS = list(csv.DictReader((RELEASE / "ground.csv").read_text().splitlines()))


@pytest.mark.parametrize("mode", ["cruise", "rally", "invasion"])
@pytest.mark.parametrize("theme", ["plain", "moon"])
def test_the_ground_is_that_of_0_2_0(tmp_path, theme, mode):
    path = MOON if theme == "moon" else write_theme(tmp_path)
    rows = [row for row in ROWS if (row["theme"], row["mode"]) == (theme, mode)]
    assert len(rows) == 10
    for row in rows:
        ground, x = start(path, int(row["seed"]), mode=mode).ground, float(row["x"])
        height, slope = float(row["height"]), float(row["slope"])
        # The last digits of a sine differ between systems.
        found = ground.height(x), ground.floor(x), ground.slope(x)
        assert found == pytest.approx((height, height, slope), rel=0, abs=1e-12)
        assert ground.features(x - 2000, x + 2000) == []


def test_the_moon_of_0_2_0_gets_no_more_layers_and_is_clean_and_drivable():
    loaded = find_theme(str(MOON))
    assert len(loaded.theme.depths[-1].layers) == 5
    assert check(loaded) == []
    report = simulate(start(loaded.theme, at=1000), 90)
    assert report.distance_m > 700 and report.longest_jump_s > 2 and report.rescues == 0

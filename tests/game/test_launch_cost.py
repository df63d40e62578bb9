"""What a launch loads before its first frame, and what it leaves until afterwards."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from scroller.catalogue.loading import built_in_themes, find_theme, installed_or_first, installed_themes
from scroller.game.drives import new_world
from scroller.game.scene_switcher import SceneSpec
from scroller.modes.registry import find_mode
from scroller.sim.state import Controls
from scroller.sim.world import World

_LIST_MODULES = """
import json, sys
from scroller.cli.main import main
from scroller.game.loop import Game
from scroller.game.scene_switcher import SceneSwitcher

report, stand_by = {}, SceneSwitcher.stand_by

def note_stand_by(switcher, specs):
    report["standing by"] = sorted({spec.loaded.address for spec, _ in specs})
    stand_by(switcher, specs)

def run(game):
    game.frame(0)
    report["first"] = list(sys.modules)
    while game.tasks:
        game.advance(0)
        game.switcher.background.submit(int).result()
    print(json.dumps(report | {"later": list(sys.modules)}))

Game.run, SceneSwitcher.stand_by = run, note_stand_by
main()
"""
_NEVER_AT_FIRST = {
    "statistics",
    "scroller.export",
    "scroller.game.screens.drive.lesson",
    "scroller.game.screens.drive.photo",
    "scroller.game.screens.home.preferences",
    "scroller.game.screens.progress.results",
    "scroller.game.screens.racing.stage_picker",
    "scroller.game.screens.shop.garage",
    "scroller.game.screens.versus.driving",
    "scroller_themes.alpine",
    "scroller_themes.forest",
}


@pytest.mark.parametrize(
    ("arguments", "other_screen"), [([], "drive.driving"), (["play", "--size", "480x270"], "home.title")]
)
def test_other_screens_and_themes_load_only_after_the_first_frame(arguments, other_screen):
    report = json.loads(subprocess.check_output([sys.executable, "-c", _LIST_MODULES, *arguments]))
    unwanted = {*_NEVER_AT_FIRST, f"scroller.game.screens.{other_screen}"}
    assert unwanted & set(report["first"]) == set()
    assert unwanted - set(report["later"]) == set()
    assert report["standing by"] == ["alpine", "desert", "forest"]


def test_the_theme_that_is_named_as_first_is_the_first():
    assert find_theme() is built_in_themes()[0]


def test_a_remembered_theme_that_has_gone_gives_way_to_the_first():
    assert installed_or_first("forest") is find_theme("forest")
    assert installed_or_first("gone") is installed_or_first("/a/file.py") is installed_themes()[0]


def test_two_threads_that_ask_for_a_theme_get_the_same_one(tmp_path):
    file = tmp_path / "slow.py"
    file.write_text("import time\nfrom scroller_themes.desert import THEME\ntime.sleep(0.05)\n")
    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(find_theme, [str(file)] * 2)
    assert one is other


def test_a_restart_takes_the_road_that_is_laid_and_drives_as_on_a_new_one():
    loaded = find_theme("desert")
    spec = SceneSpec(loaded, 5, loaded.theme.vehicle, "rally")
    first, again = new_world(spec, at=300), new_world(spec)
    assert again.ground is first.ground is not new_world(spec._replace(seed=6)).ground
    fresh = World(loaded.theme, 5, mode=find_mode("rally"))
    for _ in range(120):
        for world in (first, again, fresh):
            world.step(Controls(gas=1))
    assert again.state == fresh.state

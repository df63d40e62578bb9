import compileall
import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support.pictures import Golden

from scroller.catalogue.loading import built_in_themes, find_theme
from scroller.theme import Theme

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


_FROM_AN_EMPTY_CACHE = ("test_game.py", "test_settings.py", "test_window.py")


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="write the golden pictures anew")
    parser.addoption("--every-world", action="store_true", help="run the slowest tests in every world too")


def pytest_collection_modifyitems(config, items):
    """The slowest tests run in the first world alone, unless all are asked for."""
    first = built_in_themes()[0].address
    for item in [] if config.getoption("--every-world") else items:
        if item.get_closest_marker("slow_in_each_world") and item.callspec.params["loaded"].address != first:
            item.add_marker(pytest.mark.skip(reason="needs --every-world"))


def pytest_configure(config):
    """Where Python is told to write no bytecode, each process that a test starts would compile the game."""
    if not hasattr(config, "workerinput"):
        for package in ("scroller", "themes"):
            compileall.compile_dir(Path(__file__).parents[1] / package, quiet=2)


@pytest.fixture(autouse=True)
def private_folders(tmp_path, tmp_path_factory, monkeypatch, request):
    """No test touches the player's files, screen or speakers.

    Tests of the game's screens share an art cache, since drawing the same pages would be most of their time.
    """
    shares_art = request.path.parent.name == "game" and request.path.name not in _FROM_AN_EMPTY_CACHE
    art_folder = tmp_path_factory.getbasetemp() if shares_art else tmp_path
    monkeypatch.setenv("SCROLLER_CACHE_DIR", str(art_folder / "cache"))
    monkeypatch.setenv("SCROLLER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(params=built_in_themes(), ids=lambda loaded: loaded.address)
def loaded(request):
    """Each built-in theme in turn."""
    return request.param


@pytest.fixture
def theme(loaded):
    return loaded.theme


@pytest.fixture
def flat(theme: Theme) -> Theme:
    return replace(
        theme, terrain=replace(theme.terrain, hill_height=0, bump_height=0, lump_height=0, swell=0, pieces=())
    )


@pytest.fixture
def desert() -> Theme:
    return find_theme("desert").theme


@pytest.fixture
def golden(request):
    return Golden(update=request.config.getoption("--update-snapshots"))


@pytest.fixture(scope="session")
def x_server():
    if os.name != "posix" or os.uname().sysname != "Linux":
        pytest.skip("Xvfb is for Linux")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def x_display(x_server, monkeypatch):
    monkeypatch.setenv("DISPLAY", x_server)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")

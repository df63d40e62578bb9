"""End to end: the real program, a real window under Xvfb, real key presses."""

import json
import signal
import time

import numpy as np
import psutil
import pytest
from support.command import eventually
from support.window import playing, xdotool

pytestmark = pytest.mark.usefixtures("x_display")
PLAY = ("play", "--size", "640x360", "--hour", "12", "--weather", "clear", "--fps", "30")


def change(one, other, rows=slice(None), columns=slice(None)):
    return np.abs(one[rows, columns] - other[rows, columns]).mean()


def gone(processes):
    return not any(process.is_running() and process.status() != psutil.STATUS_ZOMBIE for process in processes)


@pytest.mark.parametrize("painter", ["cpu", "gpu"])
def test_drive_switch_resize_pause_and_quit(painter):
    odometer = slice(10, 35), slice(10, 90)
    with playing(*PLAY, "--painter", painter) as window:
        parked = window.picture()
        time.sleep(0.4)
        assert change(window.picture(), parked, *odometer) < 2
        xdotool("keydown", "Right")
        eventually(lambda: change(window.picture(), parked, *odometer) > 10)
        xdotool("keyup", "Right")

        def redness():
            red, green, _ = window.picture()[200:].mean(axis=(0, 1))
            return red - green

        assert redness() > 15
        xdotool("key", "3")
        eventually(lambda: redness() < 0)
        window.click(585, 23)  # the next world
        eventually(lambda: redness() > 15)

        xdotool("mousemove", "--window", window.id, 600, 320, "mousedown", 1)
        eventually(lambda: window.picture()[320, 607:611].min() > 150)
        xdotool("mouseup", 1)

        xdotool("windowsize", "--sync", window.id, 400, 560)
        eventually(
            lambda: window.picture()[10:35, 10:60].min(axis=2).max() > 250 and window.picture()[-1].any()
        )

        xdotool("key", "Escape")

        def still():
            before = window.picture()
            time.sleep(0.3)
            return change(window.picture(), before) == 0

        eventually(still)
        helpers = window.helpers()
        xdotool("key", "q")
        assert window.process.wait(20) == 0
        assert window.process.stderr.read() == ""
    eventually(lambda: gone(helpers))


@pytest.mark.parametrize("ending", [signal.SIGINT, 9])
def test_no_process_stays_behind(ending):
    with playing(*PLAY) as window:
        helpers = eventually(lambda: len(loaded := window.helpers()) >= 2 and loaded)
        window.process.send_signal(ending)
        window.process.wait(20)
        assert "Traceback" not in window.process.stderr.read()
    eventually(lambda: gone(helpers))


def test_play_goes_on_when_the_rasterizer_dies():
    def rasterizers():
        helpers = psutil.process_iter(["ppid", "cmdline"])
        own = (each for each in helpers if each.info["ppid"] == window.process.pid)
        return [each for each in own if "scroller.pages.worker" in (each.info["cmdline"] or ())]

    with playing(*PLAY, "--autopilot") as window:
        first = eventually(rasterizers)[0]
        first.kill()
        eventually(lambda: not first.is_running() and rasterizers())
        before = window.picture()
        eventually(lambda: change(window.picture(), before) > 3)


def test_the_first_window_fits_the_desktop_and_a_dragged_size_is_remembered(tmp_path):
    with playing("play", "--fps", 30) as window:
        assert window.picture().shape[:2] == (680, 1209)  # the desktop is 1280x800
        xdotool("windowsize", "--sync", window.id, 500, 300)
        eventually((tmp_path / "data/settings.toml").exists)
    with playing("play") as window:
        assert window.picture().shape[:2] == (300, 500)


def test_walk_every_screen_and_play_a_run(tmp_path):
    """Each step must change the picture, and what is saved shows that the steps led where they should."""

    def step(*keys):
        before = window.picture()
        xdotool("key", "--delay", 60, *keys)
        eventually(lambda: change(window.picture(), before) > 1.5)

    def click(x, y):
        before = window.picture()
        window.click(x, y)
        eventually(lambda: change(window.picture(), before) > 1.5)

    with playing() as window:
        xdotool("windowsize", "--sync", window.id, 480, 300, "mousemove", 0, 0)
        # Drive is where it belongs at this size.
        eventually(lambda: np.allclose(window.picture()[252, 350], (240, 101, 63), atol=2))
        step("Return")  # the lesson
        step("Escape")
        for x in (337, 381, 405):  # garage, records, achievements
            click(x, 23)
            step("Escape")
        click(429, 23)  # settings
        xdotool("key", "Left")
        click(27, 23)  # back
        click(163, 263)  # rally
        click(400, 252)  # drive
        xdotool("mousemove", 0, 0)
        xdotool("keydown", "Right")
        for _ in range(12):  # the odometer counts
            before = window.picture()
            eventually(
                lambda before=before: change(window.picture(), before, slice(10, 28), slice(10, 50)) > 8
            )
            time.sleep(0.2)
        xdotool("keyup", "Right")
        step("Escape")
        step("p")
        xdotool("key", "Return")
        eventually(lambda: list(tmp_path.glob("data/photos/*.png")))
        step("Escape")
        step("Down", "Down", "Down", "Down", "Return")  # main menu
        xdotool("key", "Escape", "Return")  # quit
        assert window.process.wait(20) == 0
        assert window.process.stderr.read() == ""
    assert "volume = 0.7" in (tmp_path / "data/settings.toml").read_text()
    records = json.loads((tmp_path / "data/profile.json").read_text())["records"]
    assert records["rally"]["desert@2"]["distance"] > 5

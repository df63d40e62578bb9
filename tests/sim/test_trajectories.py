"""The autopilot's path in each mode and theme, which only a change to the driving itself may move."""

import json
import sys
from pathlib import Path

import pytest

from scroller.headless import DRIVERS, start

FOLDER = Path(__file__).parents[1] / "golden"


def trajectory(theme, mode):
    """The car's place and angle, and the score, every 3 seconds for 24."""
    world = start(theme, seed=5, at=700, mode=mode)
    drive, marks = DRIVERS["autopilot"](world), []
    for _ in range(8):
        for _ in range(180):
            world.step(drive())
        state = world.state
        marks += [round(number, 4) for number in (state.x, state.y, state.angle, state.status.score)]
    return marks


@pytest.mark.parametrize("mode", ["cruise", "rally", "invasion"])
def test_the_autopilot_takes_the_path_that_it_did(loaded, mode, request):
    marks, path = trajectory(loaded.address, mode), FOLDER / f"{loaded.address}-{mode}-trajectory.json"
    if request.config.getoption("--update-snapshots"):
        path.write_text(json.dumps(marks) + "\n")
    # Systems differ in the last digits, which a collision magnifies. The paths were recorded on Linux.
    compared = slice(None if sys.platform == "linux" else 4)
    assert marks[compared] == pytest.approx(json.loads(path.read_text())[compared], abs=0.05)

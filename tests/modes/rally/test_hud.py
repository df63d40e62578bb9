"""What a rally tells the player."""

import pytest

from scroller.catalogue.loading import find_theme
from scroller.headless import start
from scroller.modes.rally.endings import HEADLINES, tip
from scroller.modes.rally.fuel_outlook import FuelOutlook
from scroller.modes.rally.hud import RallyHud
from scroller.render import sprites
from scroller.render.drawlist import Pose
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.sim.state import CAUSES, Status
from scroller.ui.run_hud import BestDistance
from scroller.ui.ui_sprites import UiSprites

WORLD = start(find_theme("desert").theme, 1, 0, "rally")
UNDER_WAY = Status(clock=30, next_fuel=120)
CHANGES = [
    {"clock": 0},
    {"next_fuel": 119},
    {"combo": 1, "chain": 0.9},
    {"combo": 1, "chain": 0.3},
    *({"ended": "destroyed", "cause": cause} for cause in CAUSES),
    {"ended": "fuel"},
]


@pytest.mark.parametrize("viewport", [Viewport(320, 240), Viewport(240, 320)])
def test_each_thing_told_looks_different_fits_and_needs_no_new_sprite(viewport, monkeypatch):
    hud, camera = RallyHud(UiSprites(viewport)), Camera(viewport, WORLD.ground.height, WORLD.state)
    monkeypatch.setattr(sprites, "Sprite", None)
    cases = [(UNDER_WAY, best) for best in (None, BestDistance(12345, False), BestDistance(12345, True))]
    frames = []
    for status, hud.best in cases + [(UNDER_WAY._replace(**change), None) for change in CHANGES]:
        hud.draw(out := [], WORLD.state._replace(status=status), camera)
        assert out not in frames
        frames.append(out)
        for pose in (each for each in out if type(each) is Pose):
            assert 0 <= pose.x - pose.sprite.anchor_x <= viewport.width - pose.sprite.width


@pytest.mark.parametrize(("speed", "falls_short"), [(10, True), (20, False)])
def test_the_alarm_depends_on_the_pace(speed, falls_short):
    outlook = FuelOutlook()
    for second in range(21):  # a tank lasts 40 s, and the can is 600 m off
        status = Status(clock=second, fuel=1 - second / 40, next_fuel=600 - speed * second)
        outlook.follow(WORLD.state._replace(vx=speed * (second > 0), status=status))
        assert second > 5 or not outlook.falls_short
    assert outlook.falls_short == falls_short


def test_every_cause_has_a_headline_and_a_tip_that_names_the_piece():
    piece = WORLD.ground.features(0, 2000)[0]
    for cause in CAUSES:
        line = tip(Status(ended="destroyed", cause=cause), piece)
        assert HEADLINES[cause] and line and (piece.name in line or cause == "head")
    assert "43 m" in tip(Status(ended="fuel", next_fuel=43.2), None)

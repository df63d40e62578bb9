"""Golden pictures, made by the game's own code. `--update-snapshots` writes them anew."""

import pygame
import pytest
from support.pictures import Golden

from scroller.art import key
from scroller.catalogue.loading import find_theme
from scroller.export.still import paint_still, still_commands
from scroller.modes.cruise.mode import CRUISE
from scroller.pages.bank import Bank
from scroller.render.drawlist import DepthStrips, Fill
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites, Sway
from scroller.scene.weather_clock import Overrides
from scroller.sim.world import World
from scroller.theme import Page

FRAME = Viewport(480, 270)
GREY = (128, 128, 136, 255)
HOURS = {"dawn": 6.3, "noon": 12, "sunset": 18, "night": 0}
BANK = Bank()


def frame(loaded, at=0.0, overrides=Overrides(), viewport=FRAME, bank=BANK):
    return paint_still(
        still_commands(loaded, loaded.theme.home_seed, viewport, at, overrides, bank=bank), viewport
    )


def test_the_opening_frame(loaded, golden):
    golden.check(f"{loaded.theme.name}-opening", frame(loaded, viewport=Viewport(960, 540)))


@pytest.mark.parametrize("hour", HOURS)
def test_each_hour(loaded, hour, golden):
    golden.check(f"{loaded.theme.name}-{hour}", frame(loaded, 420, Overrides(HOURS[hour])))


def test_each_weather(loaded, golden):
    for weather in loaded.theme.weathers:
        hour = (weather.hours[0] + 2) % 24 if weather.hours else None
        golden.check(f"{loaded.theme.name}-{weather.name}", frame(loaded, 420, Overrides(hour, weather.name)))


def test_far_out_in_a_portrait_window(loaded, golden):
    golden.check(f"{loaded.theme.name}-portrait", frame(loaded, 1e9, viewport=Viewport(270, 480)))


def test_each_depths_pages_alone(loaded, golden):
    commands = still_commands(loaded, loaded.theme.home_seed, FRAME, 40, scenery_only=True, bank=BANK)
    depths = [command for command in commands if isinstance(command, DepthStrips) and command.strips]
    sheet = pygame.Surface((FRAME.width * 2, FRAME.height * -(-len(depths) // 2)))
    for index, depth in enumerate(depths):
        picture = paint_still([Fill(0, 0, *FRAME, GREY), depth._replace(floor=FRAME.height)], FRAME)
        sheet.blit(picture, (index % 2 * FRAME.width, index // 2 * FRAME.height))
    golden.check(f"{loaded.theme.name}-pages", sheet)


def test_the_vehicle(loaded, golden):
    theme, viewport = loaded.theme, Viewport(2560, 1440)
    world = World(theme, theme.home_seed, mode=CRUISE)
    camera, commands = Camera(viewport, world.ground.height, world.state), [Fill(0, 0, *viewport, GREY)]
    sprites = CarSprites(theme.vehicle, viewport.unit)
    sprites.draw(commands, world.state, Sway(world.state), camera, Atmosphere(theme, 12, []))
    area = pygame.Rect(0, 0, 420, 300)
    area.center = camera.to_view(world.state.x, world.state.y + 0.3)
    golden.check(f"{theme.name}-vehicle", paint_still(commands, viewport).subsurface(area))


def test_one_missing_cactus_is_caught(monkeypatch, tmp_path):
    loaded, scatter = find_theme("desert"), Page.scatter
    strict = Golden(update=False, folder=tmp_path, failures=tmp_path / "failures")
    viewport, road = Viewport(960, 540), next(depth for depth in loaded.theme.depths if depth.is_road)
    Golden(update=True, folder=tmp_path).check("desert-opening", frame(loaded, viewport=viewport))

    def all_but_one(page, name, *arguments, **options):
        for spot in scatter(page, name, *arguments, **options):
            on_road = page.seed == key(loaded.theme.home_seed, "art", road.name)
            if on_road and name == "Saguaro" and -8 < spot.x < 22 and missing <= {spot.x}:
                missing.add(spot.x)
            else:
                yield spot

    missing = set()
    monkeypatch.setattr(Page, "scatter", all_but_one)
    with pytest.raises(AssertionError, match="pixels differ"):
        strict.check("desert-opening", frame(loaded, viewport=viewport, bank=Bank()))
    assert len(missing) == 1
    assert sorted(path.name.split(".")[1] for path in strict.failures.iterdir()) == [
        "actual",
        "difference",
        "expected",
    ]

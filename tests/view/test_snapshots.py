"""Golden pictures, made by the game's own code. `--update-snapshots` writes them anew."""

import pygame
import pytest
from support.pictures import Golden

from scroller.app.still import paint_still, still_commands
from scroller.art import key
from scroller.pages.bank import Bank
from scroller.sim.world import World
from scroller.theme import Page
from scroller.theme.catalogue import find_theme
from scroller.view.almanac import Pins
from scroller.view.atmosphere import Atmosphere
from scroller.view.camera import Camera
from scroller.view.car import CarSprites, Sway
from scroller.view.drawlist import Fill, Scenery
from scroller.view.viewport import Viewport

FRAME = Viewport(480, 270)
GREY = (128, 128, 136, 255)
HOURS = {"dawn": 6.3, "noon": 12, "sunset": 18, "night": 0}
BANK = Bank()


def frame(found, at=0.0, pins=Pins(), viewport=FRAME, bank=BANK):
    return paint_still(still_commands(found, found.theme.home_seed, viewport, at, pins, bank=bank), viewport)


def test_the_opening_frame(found, golden):
    golden.check(f"{found.theme.name}-opening", frame(found, viewport=Viewport(960, 540)))


@pytest.mark.parametrize("hour", HOURS)
def test_each_hour(found, hour, golden):
    golden.check(f"{found.theme.name}-{hour}", frame(found, 420, Pins(HOURS[hour])))


def test_each_weather(found, golden):
    for weather in found.theme.weathers:
        hour = (weather.hours[0] + 2) % 24 if weather.hours else None
        golden.check(f"{found.theme.name}-{weather.name}", frame(found, 420, Pins(hour, weather.name)))


def test_far_out_in_a_portrait_window(found, golden):
    golden.check(f"{found.theme.name}-portrait", frame(found, 1e9, viewport=Viewport(270, 480)))


def test_each_depths_pages_alone(found, golden):
    commands = still_commands(found, found.theme.home_seed, FRAME, 40, scenery_only=True, bank=BANK)
    depths = [command for command in commands if isinstance(command, Scenery) and command.strips]
    sheet = pygame.Surface((FRAME.width * 2, FRAME.height * -(-len(depths) // 2)))
    for index, depth in enumerate(depths):
        picture = paint_still([Fill(0, 0, *FRAME, GREY), depth._replace(floor=FRAME.height)], FRAME)
        sheet.blit(picture, (index % 2 * FRAME.width, index // 2 * FRAME.height))
    golden.check(f"{found.theme.name}-pages", sheet)


def test_the_vehicle(found, golden):
    theme, viewport = found.theme, Viewport(2560, 1440)
    world = World(theme, theme.home_seed)
    camera, commands = Camera(viewport, world.ground.height, world.state), [Fill(0, 0, *viewport, GREY)]
    sprites = CarSprites(theme.vehicle, viewport.unit)
    sprites.draw(commands, world.state, Sway(world.state), camera, Atmosphere(theme, 12, []))
    area = pygame.Rect(0, 0, 420, 300)
    area.center = camera.to_view(world.state.x, world.state.y + 0.3)
    golden.check(f"{theme.name}-vehicle", paint_still(commands, viewport).subsurface(area))


def test_one_missing_cactus_is_caught(monkeypatch, tmp_path):
    found, scatter = find_theme("desert"), Page.scatter
    strict = Golden(update=False, folder=tmp_path, failures=tmp_path / "failures")
    viewport, road = Viewport(960, 540), next(depth for depth in found.theme.depths if depth.is_road)
    Golden(update=True, folder=tmp_path).check("desert-opening", frame(found, viewport=viewport))

    def all_but_one(page, name, *arguments, **options):
        for spot in scatter(page, name, *arguments, **options):
            on_road = page.seed == key(found.theme.home_seed, "art", road.name)
            if on_road and name == "Saguaro" and -8 < spot.x < 22 and missing <= {spot.x}:
                missing.add(spot.x)
            else:
                yield spot

    missing = set()
    monkeypatch.setattr(Page, "scatter", all_but_one)
    with pytest.raises(AssertionError, match="pixels differ"):
        strict.check("desert-opening", frame(found, viewport=viewport, bank=Bank()))
    assert len(missing) == 1
    assert sorted(path.name.split(".")[1] for path in strict.failures.iterdir()) == [
        "actual",
        "difference",
        "expected",
    ]

import math
from itertools import pairwise

import numpy as np
import pytest
from support.pictures import pixels

from scroller.catalogue.loading import find_theme
from scroller.export.still import drive_to, paint_still
from scroller.pages.bank import Bank
from scroller.render.drawlist import Fill
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.headlights import cast
from scroller.scene.scene import Scene
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import CLEAR, DAY_SECONDS, Overrides, WeatherClock
from scroller.sim.state import Landing

VIEW = Viewport(640, 360)


def test_a_day_starts_at_the_best_hour_and_takes_six_minutes(loaded):
    weather_clock, start = WeatherClock(loaded.theme, 1, Overrides()), loaded.theme.start_hour
    assert weather_clock.hour(0) == pytest.approx(start) == weather_clock.hour(DAY_SECONDS)
    assert all(0 < (b - a) % 24 < 0.11 for a, b in pairwise(map(weather_clock.hour, range(360))))
    assert WeatherClock(loaded.theme, 1, Overrides(hour=3)).hour(100) == 3


def test_light_and_weather_never_jump(loaded):
    theme, weather_clock, colours = loaded.theme, WeatherClock(loaded.theme, 3, Overrides()), []
    for step in range(8 * 380):
        air = Atmosphere(theme, weather_clock.hour(step / 8), weather_clock.weather(step / 8))
        colours.append([tint for depth in theme.depths[::2] for tint in air.tints(depth)])
    assert np.abs(np.diff(colours, axis=0)).max() <= 8


def test_every_weather_comes_and_goes_by_seed(loaded):
    def hour_of_weather(seed):
        weather_clock = WeatherClock(loaded.theme, seed, Overrides())
        return [
            {weather.name for weather, strength in weather_clock.weather(at) if strength > 0.5}
            for at in range(0, 7200, 5)
        ]

    seen = hour_of_weather(1)
    assert set().union(*seen) == {weather.name for weather in loaded.theme.weathers}
    assert 0.2 < seen.count(set()) / len(seen) < 0.8
    assert seen == hour_of_weather(1) != hour_of_weather(2)


@pytest.mark.parametrize(("name", "weather"), [("desert", "sandstorm"), ("alpine", "blizzard")])
def test_fair_weather_clouds_are_gone_in_a_storm(name, weather):
    theme = find_theme(name).theme
    clouds = next(depth for depth in theme.depths if depth.name == "clouds")
    for pinned, seen in (CLEAR, True), (weather, False):
        air = Atmosphere(theme, 12, WeatherClock(theme, 1, Overrides(12, pinned)).weather(0))
        assert {opacity > 0 for *_, opacity in air.tints(clouds)[:-1]} == {seen}


def test_fireflies_keep_out_of_the_rain():
    theme = find_theme("forest").theme
    (fireflies,) = (kind for kind in theme.particles if kind.glow)
    for pinned, share in (CLEAR, 1), ("rain", 0), ("thunderstorm", 0):
        air = Atmosphere(theme, 0, WeatherClock(theme, 1, Overrides(0, pinned)).weather(0))
        assert air.share_of(fireflies, None) == share


def test_a_change_of_light_runs_no_provider(loaded):
    bank, scene_sprites = Bank(), SceneSprites(loaded, VIEW)
    made = []
    for hour in (12, 18.2, 23):
        drive_to(bank, scene_sprites, 1, 0, Overrides(hour))[1].draw()
        made.append(bank.late)
    assert made[0] == made[-1] > 0


def test_the_car_stands_out_at_midnight_in_the_worst_weather(loaded):
    worst = max(loaded.theme.weathers, key=lambda weather: weather.thickness)
    drive, scene = drive_to(Bank(), SceneSprites(loaded, VIEW), 1, 300, Overrides(0, worst.name))
    x, y = map(round, scene.camera.to_view(drive.state.x, drive.state.y))
    with_car, without = (
        pixels(paint_still(scene.draw(bare), VIEW))[y - 8 : y + 4, x - 20 : x + 20] for bare in (False, True)
    )
    assert np.abs(with_car - without).max(axis=2).mean() > 45


@pytest.mark.parametrize("aim", [-0.1, math.pi + 0.1])
def test_the_beam_stops_at_a_crest(aim):
    def ground(x):
        return 1.5 * math.exp(-((abs(x) - 6) ** 2) / 4)

    outline, road, light = cast((0, 0.8), aim, ground)
    assert all(y >= ground(x) - 1e-9 for x, y in outline)
    assert all(y > 1.5 for x, y in outline if abs(x) > 6.5)
    assert {abs(x) <= 6 for (x, _), share in zip(road, light, strict=True) if share} == {True}


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_turns_off_shake_and_flashes(calm):
    loaded = find_theme("forest")
    storm = next(weather.name for weather in loaded.theme.weathers if weather.lightning)
    drive, scene = drive_to(Bank(), SceneSprites(loaded, VIEW), 1, 0, Overrides(12, storm))
    scene.calm, state, flashes = calm, drive.state._replace(vx=0), 0
    for step in range(1, 120):
        scene.follow(state._replace(seconds=state.seconds + step / 10))
        flashes += any(isinstance(command, Fill) for command in scene.draw())
    rest = scene.camera.y
    scene.show(Landing(state.x, state.y, 12, 1))
    scene.follow(scene.state._replace(seconds=scene.state.seconds + 0.05))
    assert bool(flashes) != calm
    assert (abs(scene.camera.y - rest) < 0.01) == calm
    assert len(scene.trail.dust.live) > 10


def test_the_land_keeps_within_a_level_of_the_light_and_is_recoloured_less_often():
    loaded = find_theme("alpine")
    drive, _ = drive_to(Bank(), scene_sprites := SceneSprites(loaded, VIEW), 1, 0, Overrides())
    scene, shown, true = Scene(Bank(), scene_sprites, drive, Overrides()), [], []
    for step in range(1, 300):
        scene.follow(drive.state._replace(seconds=drive.state.seconds + step / 7))
        road = next(command for command in scene.draw() if getattr(command, "scale", None))
        shown.append(road.tints)
        true.append(scene.air.tints(next(depth for depth in loaded.theme.depths if depth.is_road)))
    assert np.abs(np.array(shown) - true).max() == 1
    assert 5 < len(set(shown)) < len(set(true)) * 0.7

import math
from itertools import pairwise

import numpy as np
import pytest
from support.pictures import pixels

from scroller.app.still import arrive, paint_still
from scroller.pages.bank import Bank
from scroller.sim.state import Landing
from scroller.theme.catalogue import find_theme
from scroller.view.almanac import CLEAR, DAY_SECONDS, Almanac, Pins
from scroller.view.atmosphere import Atmosphere
from scroller.view.drawlist import Fill
from scroller.view.headlights import cast
from scroller.view.kit import Kit
from scroller.view.scene import Scene
from scroller.view.viewport import Viewport

VIEW = Viewport(640, 360)


def test_a_day_starts_at_the_best_hour_and_takes_six_minutes(found):
    almanac, start = Almanac(found.theme, 1, Pins()), found.theme.start_hour
    assert almanac.hour(0) == pytest.approx(start) == almanac.hour(DAY_SECONDS)
    assert all(0 < (b - a) % 24 < 0.11 for a, b in pairwise(map(almanac.hour, range(360))))
    assert Almanac(found.theme, 1, Pins(hour=3)).hour(100) == 3


def test_light_and_weather_never_jump(found):
    theme, almanac, colours = found.theme, Almanac(found.theme, 3, Pins()), []
    for step in range(8 * 380):
        air = Atmosphere(theme, almanac.hour(step / 8), almanac.weather(step / 8))
        colours.append([tint for depth in theme.depths[::2] for tint in air.tints(depth)])
    assert np.abs(np.diff(colours, axis=0)).max() <= 8


def test_every_weather_comes_and_goes_by_seed(found):
    def hour_of_weather(seed):
        almanac = Almanac(found.theme, seed, Pins())
        return [
            {weather.name for weather, strength in almanac.weather(at) if strength > 0.5}
            for at in range(0, 7200, 5)
        ]

    seen = hour_of_weather(1)
    assert set().union(*seen) == {weather.name for weather in found.theme.weathers}
    assert 0.2 < seen.count(set()) / len(seen) < 0.8
    assert seen == hour_of_weather(1) != hour_of_weather(2)


@pytest.mark.parametrize(("name", "weather"), [("desert", "sandstorm"), ("alpine", "blizzard")])
def test_fair_weather_clouds_are_gone_in_a_storm(name, weather):
    theme = find_theme(name).theme
    clouds = next(depth for depth in theme.depths if depth.name == "clouds")
    for pinned, seen in (CLEAR, True), (weather, False):
        air = Atmosphere(theme, 12, Almanac(theme, 1, Pins(12, pinned)).weather(0))
        assert {opacity > 0 for *_, opacity in air.tints(clouds)[:-1]} == {seen}


def test_fireflies_keep_out_of_the_rain():
    theme = find_theme("forest").theme
    (fireflies,) = (kind for kind in theme.particles if kind.glow)
    for pinned, share in (CLEAR, 1), ("rain", 0), ("thunderstorm", 0):
        air = Atmosphere(theme, 0, Almanac(theme, 1, Pins(0, pinned)).weather(0))
        assert air.share_of(fireflies, None) == share


def test_a_change_of_light_runs_no_provider(found):
    bank, kit = Bank(), Kit(found, VIEW)
    made = []
    for hour in (12, 18.2, 23):
        arrive(bank, kit, 1, 0, Pins(hour))[1].draw()
        made.append(bank.late)
    assert made[0] == made[-1] > 0


def test_the_car_stands_out_at_midnight_in_the_worst_weather(found):
    worst = max(found.theme.weathers, key=lambda weather: weather.thickness)
    drive, scene = arrive(Bank(), Kit(found, VIEW), 1, 300, Pins(0, worst.name))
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
    found = find_theme("forest")
    storm = next(weather.name for weather in found.theme.weathers if weather.lightning)
    drive, scene = arrive(Bank(), Kit(found, VIEW), 1, 0, Pins(12, storm))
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
    found = find_theme("alpine")
    drive, _ = arrive(Bank(), kit := Kit(found, VIEW), 1, 0, Pins())
    scene, shown, true = Scene(Bank(), kit, drive, Pins()), [], []
    for step in range(1, 300):
        scene.follow(drive.state._replace(seconds=drive.state.seconds + step / 7))
        road = next(command for command in scene.draw() if getattr(command, "scale", None))
        shown.append(road.tints)
        true.append(scene.air.tints(next(depth for depth in found.theme.depths if depth.is_road)))
    assert np.abs(np.array(shown) - true).max() == 1
    assert 5 < len(set(shown)) < len(set(true)) * 0.7

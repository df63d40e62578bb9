from dataclasses import replace

import pytest
from support.replays import SCRIPTED_EVENTS, driven, scripted
from support.themes import plain_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.modes.replays import playback_of
from scroller.replay.file import encode_replay
from scroller.terrain.ground import Ground
from scroller.theme import ForHire, ForSale
from scroller.theme.garage import with_driver

DESERT = find_theme("desert")


def altered(**fields):
    return replace(DESERT, theme=replace(DESERT.theme, **fields))


def test_each_event_comes_once_at_any_pace_and_a_seek_brings_none():
    playback, expected = (
        playback_of(scripted()),
        [event for some in SCRIPTED_EVENTS.values() for event in some],
    )
    for step in (1 / 60, 0.013, 4, 99):
        playback.seek(-5)
        events = []
        while not playback.ended:
            events += playback.advance(step)
        assert events == expected
    playback.seek(5)
    assert playback.advance(0.1) == [] and playback.state.seconds == pytest.approx(5.1)


def test_the_stored_road_is_used_only_once_the_terrain_has_changed():
    replay, *_ = driven(4, at=1e9)
    assert playback_of(replay).survey is None
    retuned = playback_of(replay, altered(terrain=replace(DESERT.theme.terrain, lump_length=9)))
    original = Ground(DESERT.theme, replay.seed)
    assert retuned.survey is replay.survey
    places = [1e9 - 150 + step * 0.37 for step in range(850)]
    assert max(abs(retuned.ground(x) - original.height(x)) for x in places) < 0.01


def test_a_theme_from_a_file_is_stored_by_name_alone(tmp_path):
    loaded = plain_theme(tmp_path)
    replay = scripted(loaded=loaded)
    assert replay.theme == "plain" and b".py" not in encode_replay(replay)
    with pytest.raises(ScrollerError, match="--theme PATH"):
        playback_of(replay)
    assert playback_of(replay, loaded).survey is None


def test_a_path_given_as_the_theme_is_never_run(tmp_path):
    trap, replay = tmp_path / "trap.py", scripted()
    trap.write_text("import pathlib; pathlib.Path(__file__).with_name('ran').touch()")
    replay.theme = str(trap)
    with pytest.raises(ScrollerError, match="not installed"):
        playback_of(replay)
    assert not (tmp_path / "ran").exists()


def test_the_vehicle_and_driver_are_found_in_any_garage():
    other = find_theme("forest").theme.vehicle
    assert playback_of(driven(0, vehicle=other)[0]).vehicle is other
    bought, driver = replace(other, name="bought"), DESERT.theme.vehicle.livery.driver
    loaded = altered(garage=(ForSale(bought, 10), ForHire("Zoë", driver)))
    replay, *_ = driven(0, vehicle=bought, driver_name="Zoë")
    assert playback_of(replay, loaded).vehicle == with_driver(bought, driver) != bought


@pytest.mark.parametrize("name", ["gone", DESERT.theme.vehicle.name])
def test_a_stand_in_rests_on_its_own_wheels(name):
    own = DESERT.theme.vehicle
    axles = tuple(replace(axle, radius=0.9) for axle in (*own.axles, replace(own.axles[0], x=0)))
    playback = playback_of(driven(0, vehicle=replace(own, name=name, axles=axles))[0])
    assert playback.has_stand_in and playback.vehicle is own
    for wheel, axle in zip(playback.state.wheels, own.axles, strict=True):
        assert wheel.y - playback.ground(wheel.x) == pytest.approx(axle.radius, abs=0.1)

from dataclasses import replace
from pathlib import Path

import pytest
from support.replays import SCRIPTED_EVENTS, driven, scripted, with_pieces
from support.themes import plain_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.game.rival import open_rival
from scroller.modes.replays import playback_of
from scroller.replay.file import encode_replay, read_replay, write_replay
from scroller.sim.upgrades import upgraded
from scroller.terrain.ground import Ground
from scroller.theme import ForHire, ForSale
from scroller.theme.features import Stone
from scroller.theme.garage import with_driver

DESERT = find_theme("desert")
PLAIN_RALLY = Path(__file__).with_name("version1-plain.replay")
"""Release 0.2.0 recorded it: 3 s of full throttle on seed 3 of the plain theme. It is never regenerated."""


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
    retuned = playback_of(replay, altered(terrain=replace(DESERT.theme.terrain, height=lambda x, seed: 3.0)))
    original = Ground(DESERT.theme, replay.seed)
    assert retuned.survey is replay.survey
    places = [1e9 - 150 + step * 0.37 for step in range(850)]
    assert max(abs(retuned.ground.height(x) - original.height(x)) for x in places) < 0.01


RETUNINGS = {
    "stone": lambda piece: replace(piece, stones=(*piece.stones, Stone(piece.left, 0, 1))),
    "floor": lambda piece: replace(piece, floor=(*piece.floor[:-2], piece.floor[-2] - 0.1, piece.floor[-1])),
    "hazard": lambda piece: replace(piece, hazard=(piece.hazard[0] - 0.1, piece.hazard[1])),
    "kind": lambda piece: replace(piece, kind="retired"),
    "place": lambda piece: replace(piece, left=piece.left + 2),
}


@pytest.mark.parametrize("change", RETUNINGS)
def test_a_road_is_an_earlier_one_if_only_a_piece_differs(change):
    laid = Ground(DESERT.theme, 3).features(0, 1000)[0]
    replay, *_ = driven(0, at=laid.left - 100)
    first, *rest = replay.survey.pieces
    assert playback_of(with_pieces(replay, replace(first, name="renamed"), *rest)).survey is None
    assert playback_of(with_pieces(replay, *rest)).survey
    retuned = with_pieces(replay, RETUNINGS[change](first), *rest)
    assert playback_of(retuned).ground is retuned.survey


def test_version_1_plays_on_its_own_road_and_cannot_be_raced_where_that_has_changed():
    path = Path(__file__).with_name("version1.replay")
    road = playback_of(read_replay(path)).ground
    assert road.height(0) == pytest.approx(-9.025, abs=0.001) and not road.features(-1000, 1000)
    with pytest.raises(ScrollerError, match=r"earlier road.*watched but not raced"):
        open_rival(path, None, None, None)


def test_version_1_can_be_raced_where_the_ground_is_as_it_was(tmp_path):
    rival = open_rival(PLAIN_RALLY, plain_theme(tmp_path), None, None)
    assert (rival.mode, rival.seed, rival.survey, rival.replay.first_pedal) == ("rally", 3, None, 0)


def test_a_short_road_from_before_set_pieces_is_an_earlier_one_even_if_it_matches():
    replay = scripted(ticks=5)
    assert not replay.survey.pieces and playback_of(replay).survey is None
    assert playback_of(with_pieces(replay, has_pieces=False)).survey


def test_a_run_that_was_moved_past_a_piece_is_raced_from_the_place_that_was_asked_for(tmp_path):
    piece = next(each for each in Ground(DESERT.theme, 3).features(0, 2000) if len(set(each.hazard)) > 1)
    at = sum(piece.hazard) / 2
    replay, states, _ = driven(1, at=at)
    assert replay.start == piece.hazard[1]
    assert replay.distance == max(state.x for state in states) - piece.hazard[1]
    write_replay(replay, tmp_path / "run")
    for place in (None, at, replay.start):
        assert open_rival(tmp_path / "run", None, None, None, place).replay.start == replay.start
    with pytest.raises(ScrollerError, match="Leave out --at"):
        open_rival(tmp_path / "run", None, None, None, replay.start + 5)


def test_the_upgrades_are_fitted():
    tuned = upgraded(DESERT.theme.vehicle, {"engine": 3, "tyres": 1})
    assert playback_of(driven(0, vehicle=tuned)[0]).vehicle == tuned != DESERT.theme.vehicle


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
        assert wheel.y - playback.ground.height(wheel.x) == pytest.approx(axle.radius, abs=0.1)

import math
from dataclasses import replace
from pathlib import Path

import pytest
from support.replays import (
    SCRIPTED_EVENTS,
    SCRIPTED_PIECE,
    SCRIPTED_TICKS,
    driven,
    scripted,
    scripted_recorder,
    scripted_state,
    with_pieces,
)

from scroller.catalogue.loading import built_in_themes, find_theme
from scroller.headless import start
from scroller.modes.registry import MODES
from scroller.replay import layout
from scroller.replay.file import encode_replay, read_replay, write_replay
from scroller.replay.pieces import are_same_pieces, pack_piece, unpack_piece
from scroller.replay.replay import Replay
from scroller.replay.road import RoadMeasurer
from scroller.replay.simulated import simulate_recorded
from scroller.sim.simulate import simulate
from scroller.sim.state import Controls, Happening, Thing
from scroller.terrain.ground import Ground
from scroller.theme import pieces
from scroller.theme.piece import Piece

VERSION_1 = Path(__file__).with_name("version1.replay")
VERSION_2 = Path(__file__).with_name("version2.replay")


def stored(replay, folder):
    write_replay(replay, folder / "run.replay")
    return read_replay(folder / "run.replay")


def gap(these, those):
    return max(abs(a - b) for a, b in zip(these, those, strict=True))


def assert_alike(shown, real, with_things):
    assert gap(shown[:4], real[:4]) < 0.005
    assert gap((*shown[4:6], *shown.controls, *shown[8:11]), (*real[4:6], *real.controls, *real[8:11])) < 0.02
    for wheel, original in zip(shown.wheels, real.wheels, strict=True):
        assert gap(wheel[:4], original[:4]) < 0.01 and abs(wheel.slip - original.slip) < 0.13
    assert gap(shown.status[:6], real.status[:6]) < 0.001 and shown.status.ended == real.status.ended
    assert abs(shown.spin - real.spin) < 0.13 and shown.status.cause == real.status.cause
    assert (
        abs(shown.status.clock - real.status.clock) < 0.01
        and abs(shown.status.chain - real.status.chain) < 0.01
    )
    assert abs(shown.status.next_fuel - real.status.next_fuel) < 0.13
    if with_things:
        assert dict(shown.status.powers) == pytest.approx(dict(real.status.powers), abs=0.01)
        for thing, original in zip(sorted(shown.things), sorted(real.things), strict=True):
            assert thing[:2] == original[:2] and gap(thing[2:], original[2:]) < 0.01


def as_version_1_gives_it(state):
    status = state.status._replace(cause=None, chain=float(state.status.combo > 0), next_fuel=0)
    return state._replace(status=status)


@pytest.mark.parametrize("source", [None, VERSION_1, VERSION_2], ids=["fresh", "version 1", "version 2"])
def test_every_field_comes_back(source, tmp_path):
    replay = read_replay(source) if source else stored(scripted(), tmp_path)
    assert (replay.theme, replay.seed, replay.mode, replay.vehicle) == ("desert", 3, "rally", "dune buggy")
    assert (replay.driver, replay.hour, replay.weather) == ("Zoë", 18.5, "clear")
    assert (replay.seconds, replay.start, replay.distance, replay.score) == (545 / 60, 0, 109, 1635)
    for tick in range(SCRIPTED_TICKS + 1):
        real = as_version_1_gives_it(scripted_state(tick)) if source == VERSION_1 else scripted_state(tick)
        assert_alike(replay.state_at(tick / 60), real, tick % 3 == 0 or tick == SCRIPTED_TICKS)
        assert replay.events_between((tick - 1) / 60, tick / 60) == SCRIPTED_EVENTS.get(tick, [])
    assert (replay.survey.start, replay.survey.end) == (-160, 269)


def test_version_1_keeps_its_road():
    heights = [read_replay(VERSION_1).survey.height(x) for x in (-160, 0, 269)]
    assert heights == pytest.approx([-9.371, -9.025, -3.795], abs=0.001)


def test_a_set_piece_and_the_upgrades_come_back_whole(tmp_path):
    fresh = stored(with_pieces(scripted(), SCRIPTED_PIECE, upgrades={"engine": 2, "tank": 5}), tmp_path)
    for replay in (fresh, read_replay(VERSION_2)):
        assert replay.survey.pieces == (SCRIPTED_PIECE,)
        assert replay.header.upgrades == {"engine": 2, "tank": 5}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("loaded", built_in_themes(), ids=lambda loaded: loaded.address)
def test_every_built_in_piece_can_be_stored_at_any_hardness(loaded, mode):
    ground = Ground(loaded.theme, 5, MODES[mode].stakes)
    for piece in (*ground.features(0, 4000), *ground.features(1e9, 1e9 + 4000)):
        assert are_same_pieces([unpack_piece(pack_piece(piece))], [piece], 0.003)


def test_a_piece_that_the_reader_would_refuse_is_left_out_and_the_rest_plays(tmp_path):
    def odd(site):
        site.straight(30)
        site.water(20, 10, math.nan)

    desert = find_theme("desert")
    terrain = replace(desert.theme.terrain, pieces=(Piece("odd", odd), pieces.CRATER))
    ground = Ground(replace(desert.theme, terrain=terrain), 3)
    road = RoadMeasurer(ground, 3).packed(range(-160, 1000))
    replay = scripted()
    replay = stored(Replay(replay.header, replay.chunks, lambda: road), tmp_path)
    assert {piece.kind for piece in replay.survey.pieces} == {"crater"} and replay.was_driven_on(ground)


@pytest.mark.parametrize(("first_tick", "seconds"), [(1, 0), (240, 239 / 60), (301, 5), (999, 0)])
def test_the_first_pedal_is_found_in_any_chunk(first_tick, seconds):
    def state_of(tick):
        return scripted_state(tick)._replace(controls=Controls(brake=float(tick >= first_tick), fire=True))

    assert scripted(state_of).first_pedal == seconds


@pytest.mark.parametrize("mode", MODES)
def test_a_real_run_is_exact_and_small_far_from_the_start(mode, tmp_path):
    replay, states, events = driven(30, at=1e9, mode=mode)
    replay = stored(replay, tmp_path)
    for tick, state in enumerate(states):
        assert_alike(replay.state_at(tick / 60), state, tick % 3 == 0)
    assert [type(event) for event in replay.events_between(0, 30)] == [type(event) for event in events]
    assert replay.distance > 50 and (tmp_path / "run.replay").stat().st_size < 50_000


def test_it_glides_between_ticks_and_stands_still_outside_the_run():
    replay = scripted()
    for tick in (0.5, 100.25, 239.5, 240.5, 544.5):
        state, real = replay.state_at(tick / 60), scripted_state(tick)
        assert gap(state[:4], real[:4]) < 0.01 and gap(state.things[-1][2:5], real.things[0][2:5]) < 0.01
    assert replay.state_at(-1) == replay.state_at(0)
    assert replay.state_at(math.inf) == replay.state_at(replay.seconds)
    assert replay.state_at(3, things=False) == replay.state_at(3)._replace(things=())


@pytest.mark.parametrize("ticks", [0, 1, 239, 240, 241, 243, 480])
def test_any_length_can_be_stored(ticks, tmp_path):
    replay = stored(scripted(ticks=ticks), tmp_path)
    assert_alike(replay.state_at(math.inf), scripted_state(ticks), with_things=True)


def test_recording_goes_on_after_a_finish(tmp_path):
    recorder = scripted_recorder(ticks=242)
    early = recorder.finish()
    for _ in range(300):
        recorder.record(())
    assert stored(recorder.finish(), tmp_path).seconds == 542 / 60
    assert stored(early, tmp_path).seconds == 242 / 60


@pytest.mark.parametrize(
    ("limit", "value"), [("LONGEST_TICKS", 300), ("MOST_CELLS", 1), ("LONGEST_ROAD", 10)]
)
def test_it_stops_at_its_limits(limit, value, monkeypatch):
    monkeypatch.setattr(layout, limit, value)
    recorder = scripted_recorder()
    assert recorder.is_cut_short and layout.CHUNK_TICKS < recorder.finish().header.ticks <= 300


def test_a_run_that_just_fills_its_replay_is_not_cut_short(monkeypatch):
    monkeypatch.setattr(layout, "LONGEST_TICKS", SCRIPTED_TICKS)
    assert not scripted_recorder().is_cut_short


@pytest.mark.parametrize("ticks", [10, 240, 241, 244, 300])
def test_a_snapshot_is_the_run_as_it_stood_however_late_it_is_packed(ticks):
    recorder = scripted_recorder(ticks=ticks)
    snapshot = recorder.snapshot()
    for _ in range(300):
        recorder.record([Happening("wave", 0, 0)])
    assert encode_replay(snapshot.replay) == encode_replay(scripted(ticks=ticks))


def test_saving_again_measures_only_the_new_road(monkeypatch):
    loaded = find_theme("desert")
    true_height, measured = Ground(loaded.theme, 3).height, []
    monkeypatch.setattr(Ground, "height", lambda self, x: measured.append(x) or true_height(x))
    road = RoadMeasurer(Ground(loaded.theme, 3), 3)
    for end in (170, 900, 2000):
        packed = road.packed(range(-160, end))
        (heights,) = layout.GROUND.numbers(layout.GROUND.unpack(packed.heights))
        laid = Ground(loaded.theme, 3).features(-160, end - 1)
        assert [unpack_piece(each).left for each in packed.pieces] == [each.left for each in laid]
        assert heights == pytest.approx([true_height(x) for x in range(-160, end)], abs=0.001)
    assert len(measured) == len(set(measured))


def test_wild_numbers_and_unknown_kinds_still_make_a_playable_file(tmp_path):
    things = Thing(1, "coin", math.nan, math.inf, 0, 0), Thing(2, "from a later release", 0, 0, 0, 1)
    replay = scripted(lambda tick: scripted_state(tick)._replace(vx=math.nan, y=1e30, things=things), 10)
    state = stored(replay, tmp_path).state_at(0.1)
    assert (state.vx, state.y) == (0, 4096)
    assert state.things == (Thing(1, "coin", 0, 4096, 0, 1 / 128), things[1])


def test_recording_a_simulation_does_not_change_it():
    loaded = find_theme("forest")
    report, snapshot = simulate_recorded(loaded, start(loaded.theme, 5, at=40), 3)
    assert report == simulate(start(loaded.theme, 5, at=40), 3)
    assert snapshot.replay.state_at(3).x == pytest.approx(40 + report.distance_m, abs=0.01)

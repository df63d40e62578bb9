"""A race's rules, its rivals, its replays and its picture."""

import json
from dataclasses import replace
from functools import cache

import pytest

from scroller.catalogue.loading import find_theme
from scroller.cli.simulate import simulate
from scroller.export.still import paint_still
from scroller.headless import DRIVERS, Controls, Happening, ScrollerError, start
from scroller.modes.choice import choose_drive
from scroller.modes.race.field import rival_runs
from scroller.modes.race.recovery import TRIES
from scroller.modes.race.timed_run import COUNTDOWN_TICKS
from scroller.modes.registry import STAGED_MODE
from scroller.modes.replays import playback_of
from scroller.pages.bank import Bank
from scroller.render.drawlist import Backdrop, DepthStrips, Fill
from scroller.render.viewport import Viewport
from scroller.replay.file import read_replay, write_replay
from scroller.replay.recorder import Recorder
from scroller.scene.active_scene import ActiveScene
from scroller.scene.drive import Drive
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.world import World
from scroller.terrain.stages import stages_of
from scroller.ui.gauges import Gauges
from scroller.ui.ui_sprites import UiSprites

GAS = Controls(gas=1.0)


def alone(stage):
    return World(stage.theme, 0, mode=STAGED_MODE, stage=stage, rivals=False)


def run(world, ticks, drive=lambda: GAS):
    """The happenings of this many ticks, or of those up to the finish."""
    happenings = []
    while ticks and not world.ended:
        happenings += [event for event in world.step(drive()) if isinstance(event, Happening)]
        ticks -= 1
    return happenings


@cache
def finished():
    world = start(stage="desert-1")
    drive, recorder = DRIVERS["autopilot"](world), Recorder(world, theme=find_theme("desert"))
    states = [world.state]
    while not world.ended:
        recorder.record(world.step(drive()))
        states.append(world.state)
    return world, recorder.finish(), states


def test_the_pedals_are_dead_until_the_countdown_ends(desert):
    world = alone(stages_of(desert)[0])
    heard = [(each.kind, each.value) for each in run(world, COUNTDOWN_TICKS)]
    assert heard == [("count", 3), ("count", 2), ("count", 1), ("go", 0)]
    assert world.state.x == pytest.approx(world.start, abs=0.05)
    run(world, 60)
    assert world.state.x > world.start + 2
    assert (world.state.status.clock, world.state.status.place) == (pytest.approx(1), 0)


def test_a_finish_has_splits_a_medal_a_place_and_everyones_time():
    world, _, _ = finished()
    status, standings, stage = world.state.status, world.standings(), world.stage
    assert status.ended == "finish"
    assert len(status.splits) == len(stage.road.checkpoints) + 1
    assert status.clock == status.finish_time == max(status.splits)
    assert status.medal in ("gold", "silver")
    assert standings[status.place - 1].is_player
    assert status.coins == (40, 25, 15, 10)[status.place - 1] + {"gold": 20, "silver": 10}[status.medal]
    times = [line.seconds for line in standings if not line.is_player]
    assert times[0] == pytest.approx(stage.medals.silver, rel=0.05)
    assert times[-1] > stage.medals.bronze


def test_a_crash_costs_a_run_up_and_the_third_is_towed_past(desert):
    stage = stages_of(desert)[0]
    world, piece = alone(stage), stage.road.features[0]
    run(world, COUNTDOWN_TICKS)
    for attempt in range(1, TRIES + 1):
        world.put_down(piece.hazard[0] - 1)
        world.rules.crashed("wall")
        assert (world.state.status.cause, world.ended) == ("wall", None)
        since = world.ticks
        while world.state.status.cause:
            world.step(GAS)
        assert world.ticks - since > 60
        assert (
            world.state.x < piece.hazard[0] - 30 if attempt < TRIES else world.state.x > piece.hazard[1] - 1
        )
    assert world.rescues == TRIES


def test_the_autopilot_finishes_a_last_stage_and_a_feeble_car_is_never_trapped(desert):
    stage = stages_of(desert)[-1]
    world = alone(stage)
    run(world, 9000, DRIVERS["autopilot"](world))
    assert world.ended == "finish"
    slow = replace(desert.vehicle, top_speed=9)
    world = World(desert, 0, mode=STAGED_MODE, vehicle=slow, rivals=False)
    kinds = {each.kind for each in run(world, 20000)}
    assert world.ended == "finish"
    assert "towed" in kinds


def test_the_autopilot_keeps_its_speed_round_a_loop(desert):
    stage = stages_of(desert)[3]
    world, (loop,) = alone(stage), stage.road.features[0].loops
    drive = DRIVERS["autopilot"](world)
    while world.car.x < max(loop.points)[0] + 5:
        world.step(drive())
    assert world.car.speed > 0.85 * desert.vehicle.top_speed


@pytest.mark.parametrize(("number", "erring", "winner"), [(2, 0, 1), (3, 1, 0)])
def test_one_rivals_fault_costs_it_the_stage_and_the_other_wins_in_about_silver(
    desert, number, erring, winner
):
    stage = stages_of(desert)[number - 1]
    runs = rival_runs(stage, STAGED_MODE)[:2]
    for each in runs:
        each.finish()
    assert (runs[erring].crashes, runs[winner].crashes) == (1, 0)
    assert runs[winner].seconds == pytest.approx(stage.medals.silver, rel=0.04)
    assert runs[winner].seconds + 3 < runs[erring].seconds < stage.medals.bronze


def test_two_players_count_each_other(desert):
    one, other = (alone(stages_of(desert)[0]) for _ in range(2))
    one.opponent, other.opponent = other, one
    for _ in range(COUNTDOWN_TICKS + 30):
        one.step(Controls())
        other.step(GAS)
    assert (one.state.status.place, other.state.status.place) == (2, 1)


def test_a_replay_holds_the_stage_the_times_and_the_rivals(tmp_path):
    world, replay, states = finished()
    write_replay(replay, tmp_path / "run")
    replay, stage, status = read_replay(tmp_path / "run"), world.stage, world.state.status
    assert (replay.stage, replay.time, replay.splits) == (stage.id, status.clock, status.splits)
    playback = playback_of(replay)
    assert (playback.stage, playback.survey, playback.overrides) == (stage, None, (stage.hour, stage.weather))
    for tick in (30, 1001, len(states) - 1):
        seen, real = replay.state_at(tick / 60), states[tick]
        assert seen.status._replace(clock=0, countdown=0) == real.status._replace(clock=0, countdown=0)
        assert [each.x for each in seen.rivals] == pytest.approx([each.x for each in real.rivals], abs=0.01)
    elsewhere = playback_of(replay, find_theme("alpine"))
    assert elsewhere.stage is None and elsewhere.survey


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"mode": "rally"}, "has no stages"),
        ({"theme": "alpine"}, "has no stage 'desert-1'"),
        ({"at": 77.5}, "start line"),
    ],
)
def test_what_conflicts_with_a_stage_is_refused(given, message):
    with pytest.raises(ScrollerError, match=message):
        start(stage="desert-1", **given)
    with pytest.raises(ScrollerError, match=message):
        choose_drive(**{"theme": None, "mode": None, "seed": None, "at": None, **given}, stage="desert-1")


def test_a_seed_does_not_change_a_stage(capsys):
    own = start(stage="desert-1").seed
    assert start("desert", -5, 0, "race").seed == choose_drive(None, "race", None, -5, None).seed == own
    assert "the seed is unused" in capsys.readouterr().err


def test_simulate_runs_to_the_finish_unasked(capsys):
    simulate(mode="race", as_json=True)
    report, status = json.loads(capsys.readouterr().out), finished()[0].state.status
    assert (report["ended"], report["place"], report["medal"]) == ("finish", status.place, status.medal)


def test_the_grid_looks_as_it_did(golden):
    loaded, view = find_theme("desert"), Viewport(640, 360)
    drive = Drive(loaded, start(stage="desert-1"), DRIVERS["idle"])
    active = ActiveScene.start(Bank(), SceneSprites(loaded, view, art=STAGED_MODE.art()), drive, Overrides())
    active.advance(1.0)
    commands = [each for each in active.scene.draw() if not isinstance(each, DepthStrips | Backdrop)]
    Gauges().draw(commands, UiSprites(view), drive.state, active.scene.camera, STAGED_MODE.hud)
    golden.check("race-grid", paint_still([Fill(0, 0, *view, (90, 90, 110, 255)), *commands], view))


def test_rivals_drive_the_same_whatever_the_player_does():
    _, _, states = finished()
    rival_runs.cache_clear()
    world = start(stage="desert-1", vehicle="jeep")
    run(world, 400, Controls)
    assert world.state.rivals == states[400].rivals
    assert world.state.status.place == 4

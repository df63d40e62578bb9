from itertools import accumulate

import pytest
from measure.invasion_runs import PLAYERS, Rhythm, play

from scroller.headless import start
from scroller.modes.invasion.art import HAPPENINGS, THINGS
from scroller.modes.invasion.mode import INVASION
from scroller.modes.invasion.tables import BREATH_SECONDS, SAFE_SECONDS, WAVES
from scroller.modes.registry import find_mode
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.sim.drivers import DRIVERS
from scroller.sim.simulate import simulate
from scroller.sim.state import Controls, Happening
from scroller.sim.world import TICK, World


def test_four_cars_are_lost_with_a_safe_moment_between(level):
    for _ in range(4):
        assert level.world.ended is None
        level.rules.hurt("missile")
        level.run(SAFE_SECONDS - 0.1)
        level.rules.hurt("missile")
        level.run(0.2)
    assert level.values("car_lost") == [2, 1, 0, 0]
    assert level.world.state.status.ended == "destroyed"
    level.run(1, Controls(1, 0, True, True))
    assert [each.kind for each in level.happenings[4:]] == ["ended"]


def test_an_overturned_car_is_set_right_at_no_cost(level):
    level.car.place(level.car.pose()._replace(y=level.car.y + 1, angle=3.1))
    level.run(4)
    assert (level.world.rescues, level.rules.spare_cars) == (1, 3)
    assert abs(level.car.tilt) < 0.1


def test_an_idle_player_lasts_twenty_seconds_and_loses(theme):
    run = play(theme, 70_000, PLAYERS["idle"], 300)
    assert run.lost
    assert run.seconds >= 20


@pytest.mark.parametrize(
    ("rhythm", "most"),
    [
        (Rhythm(100, 110), 150),
        (Rhythm(20, 20, bomb_every=30), 150),
        (Rhythm(105, 35, bomb_every=75), 500),
        (Rhythm(15, coast=30, bomb_every=75), 500),
        (Rhythm(1), 500),
        (Rhythm(1, bomb_every=30), 500),
    ],
    ids=str,
)
def test_a_blind_rhythm_loses_with_a_low_score(desert, rhythm, most):
    run = play(desert, 70_001, rhythm, 300)
    assert run.lost
    assert run.score <= most


def test_the_autopilot_wins_a_round_with_a_breath_before_each_wave(desert):
    run = play(desert, 70_002, PLAYERS["autopilot"], 150)
    stages = [(at, each.kind) for at, each in run.happenings if each.kind in ("wave", "boss", "boss_down")]
    assert [kind for _, kind in stages[:6]] == ["wave", "wave", "wave", "boss", "boss_down", "wave"]
    assert run.score > 500
    assert 90 < run.coins / run.seconds * 60 < 160
    for (began, _), points in zip(stages[1:4], accumulate(row.points for row in WAVES), strict=False):
        passed = next(at for at, score, *_ in run.samples if score >= points)
        assert abs(began - passed - BREATH_SECONDS) < 0.6
        assert not [
            at for at, each in run.happenings if each.kind == "saucer_warning" and passed < at < began
        ]


def test_the_thickest_wave_is_bounded_well_named_and_in_view(theme):
    world = World(theme, 5, at=3000, mode=INVASION)
    world.rules.waves.number, world.rules.spare_cars = len(WAVES) - 1, 99
    world.rules.waves.ends_at = 10_000
    drive = DRIVERS["autopilot"](world)
    view = Viewport(1280, 720)
    camera = Camera(view, world.ground.height, world.state)
    kinds, warnings = {}, 0
    for _ in range(round(40 / TICK)):
        events = [event for event in world.step(drive()) if isinstance(event, Happening)]
        state = world.state
        camera.follow(state, TICK)
        assert len({thing.id for thing in state.things}) == len(state.things) <= 100
        assert all(kinds.setdefault(thing.id, thing.kind) == thing.kind for thing in state.things)
        assert all(0 <= thing.mood <= 1 for thing in state.things)
        assert all(event.kind in HAPPENINGS for event in events)
        warned = [event for event in events if event.kind == "saucer_warning"]
        warnings += len(warned)
        for each in (
            *warned,
            *(thing for thing in state.things if thing.kind == "marker" and thing.mood < 0.3),
        ):
            x, y = camera.to_view(each.x, each.y)
            assert 0 < x < view.width and 0 < y < view.height, each
    assert warnings > 15
    assert {"drifter", "raider", "dart", "orb", "rocket", "bolt"} <= set(kinds.values()) <= set(THINGS)


def test_a_run_repeats_exactly_and_the_random_driver_uses_the_triggers(desert):
    first, again, other = (simulate(start(desert, seed, mode="invasion"), 20, "random") for seed in (3, 3, 4))
    assert first == again
    assert first.state_hash != other.state_hash
    cruise, invasion = (
        DRIVERS["random"](World(desert, 3, mode=find_mode(mode))) for mode in ("cruise", "invasion")
    )
    pairs = [(cruise(), invasion()) for _ in range(1200)]
    assert all(plain == Controls(*armed[:2]) for plain, armed in pairs)
    assert any(armed.fire for _, armed in pairs) and any(armed.bomb for _, armed in pairs)

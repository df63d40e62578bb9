from types import SimpleNamespace

import pygame
import pytest
from support.game import started
from support.overlay import overlay
from support.themes import write_theme

from scroller.game.input import gamepads
from scroller.game.input.inputs import Inputs
from scroller.game.input.seats import Pedal, Seats
from scroller.game.screens.versus.duel import SECONDS_TO_FOLLOW, Duel
from scroller.game.screens.versus.get_ready import match_of
from scroller.render.viewport import Viewport
from scroller.replay.file import read_replay
from scroller.settings.actions import DEFAULT_KEYS
from scroller.settings.settings import Settings
from scroller.sim.drivers import DRIVERS
from scroller.sim.rivals import Standing

SMALL = (320, 240)
RIVALS = [Standing(name, None, time, False, "#ff7a8c") for name, time in (("Hare", 41.0), ("Snail", 70.5))]


@pytest.fixture
def two_players(tmp_path):
    """In a world that is quick to draw, with one short stage."""
    stages = 'name="plain", stages=(Stage(name="Sprint", lead_in=120),),'
    path = write_theme(
        tmp_path, ('name="plain",', stages), ("NOON = ", "from scroller.theme import Stage\nNOON = ")
    )
    return lambda size=SMALL, **options: started(path, size, mode="race", players=2, **options)


def states(player):
    return [active.drive.state for active in player.game.switcher.views.scenes]


def pedals(player):
    player.game.frame(0)
    return [controls[:2] for controls in match_of(player.session).controls]


@pytest.fixture(autouse=True)
def imaginary_gamepads(monkeypatch):
    def controller(number):
        joystick = SimpleNamespace(get_instance_id=lambda: number)
        return SimpleNamespace(as_joystick=lambda: joystick, quit=lambda: None)

    monkeypatch.setattr(gamepads.controller, "Controller", controller)


def duel_at(clock, *times):
    """As it stands when these players have these times."""

    def drive(time):
        status = SimpleNamespace(ended=time and "finish", splits=(time,), clock=time or clock)
        world = SimpleNamespace(standings=lambda: RIVALS)
        return SimpleNamespace(state=SimpleNamespace(status=status), world=world, vehicle=None)

    return Duel([drive(time) for time in times])


@pytest.mark.parametrize(
    ("clock", "times", "winner", "is_over"),
    [
        (500, (None, None), None, False),
        (41, (40.0, None), 0, False),
        (41, (None, 40.0), 1, False),
        (40 + SECONDS_TO_FOLLOW, (None, 40.0), 1, True),
        (41, (40.01, 40.0), 1, True),
        (41, (40.0, 40.01), 0, True),
        (41, (40.0, 40.0), None, True),
    ],
)
def test_the_better_time_wins_and_the_other_player_has_a_while_to_finish(clock, times, winner, is_over):
    duel = duel_at(clock, *times)
    assert (duel.winner, duel.is_over) == (winner, is_over)


def test_standings_put_the_players_among_the_rivals():
    assert [each.name for each in duel_at(70, None, 45.0).standings()] == [
        "Hare",
        "Player 2",
        "Snail",
        "Player 1",
    ]


@pytest.mark.parametrize(
    ("steps", "pads"),
    [
        ([[5]], [None, 5]),
        ([[5, 6, 7]], [5, 6]),
        ([[5], [5, 6]], [6, 5]),
        ([[5, 6], [6]], [None, 6]),
        ([[5, 6], [6], [6, 7]], [7, 6]),
        ([[5, 6], [5], [], [7]], [7, None]),
    ],
)
def test_gamepads_are_shared_out_and_nobody_is_given_the_others(tmp_path, steps, pads):
    inputs = SimpleNamespace(gamepads=SimpleNamespace())
    seats = Seats(inputs, Settings(tmp_path))
    for inputs.gamepads.plugged_in in steps:
        seats.share_out_pads()
    assert seats.pads == pads


def test_a_rebound_key_works_only_its_own_pedal(tmp_path):
    settings = Settings(tmp_path, keys=DEFAULT_KEYS | {"player_2_gas": ("lalt",)})
    inputs = Inputs(None, settings.keys)
    for scancode in (pygame.KSCAN_LALT, pygame.KSCAN_RIGHT, pygame.KSCAN_A):
        inputs.read(pygame.Event(pygame.KEYDOWN, scancode=scancode, mod=pygame.KMOD_LALT))
    held = {pedal for pedal, level in Seats(inputs, settings).levels().items() if level}
    assert held == {Pedal(1, "gas"), Pedal(0, "brake")}


def test_each_player_drives_their_own_car_with_keys_gamepad_and_touch(two_players):
    with two_players() as player:
        match = match_of(player.session)
        player.press("left", "d")
        player.settle()
        first, second = (drive.vehicle for drive in match.duel.drives)
        assert player.screen == "versus" and first.name != second.name
        assert first.livery.paint != second.livery.paint
        player.press("right")
        start = player.state.x
        player.hold("right")
        player.skip(4)
        assert states(player)[0].x == pytest.approx(start, abs=0.5) and states(player)[1].x > start + 5
        player.release("right")

        player.finger(pygame.FINGERDOWN, 0.95, 0.45, finger=1)
        player.finger(pygame.FINGERDOWN, 0.05, 0.95, finger=2)
        assert pedals(player) == [(1, 0), (0, 1)]
        player.post(pygame.WINDOWFOCUSLOST)
        player.game.frame(0)
        assert player.screen == "versus_pause"
        places = [state.x for state in states(player)]
        player.game.switcher.resize(Viewport(240, 321))
        player.settle()
        player.press("escape")
        assert [state.x for state in states(player)] == places
        assert [active.scene.camera.viewport for active in player.game.switcher.views.scenes] == [
            (240, 161)
        ] * 2

        player.post(pygame.CONTROLLERDEVICEADDED, device_index=3)
        trigger = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=trigger, value=32767)
        player.hold("a")
        assert pedals(player) == [(0, 1), (1, 0)]
        player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
        player.game.frame(0)
        assert player.screen == "versus_pause"
        player.press("escape")
        assert pedals(player) == [(0, 1), (0, 0)]

        player.press("r")
        player.settle()
        assert player.state.x == pytest.approx(start, abs=0.5)
        assert states(player)[1].status.clock == 0


def test_a_win_is_scored_and_recorded_and_leaves_the_profile_alone(two_players, tmp_path):
    with two_players(record=tmp_path / "first.scroll") as player:
        match, switcher, profile = (
            match_of(player.session),
            player.game.switcher,
            player.session.store.profile,
        )
        player.settle()
        player.press("return")
        before = repr(profile.document)
        drive = match.duel.drives[0]
        pilot = DRIVERS["autopilot"](drive.world)
        while not drive.state.status.ended:  # with no scene, which is quicker
            match.controls[0] = pilot()
            drive.advance(1 / 60)
        time = match.duel.times[0]
        player.skip(0.3)
        wanted = set(switcher.views.pages(0.3))
        first, second = (set(active.scene.pages(0.3)) for active in switcher.views.scenes)
        assert first - second and second - first and first | second == wanted
        player.until(lambda: all(map(player.game.bank.peek, wanted)), 20)

        player.press("return")
        assert player.screen == "versus_results" and match.score == [1, 0]
        player.press("right", "space")  # still driving, so these choose nothing
        assert player.screen == "versus_results"
        player.press("return")
        player.settle()
        assert player.screen == "versus_driving" and match.score == [1, 0] and not any(match.duel.times)
        player.press("escape")
        player.pick("Main menu")
        player.settle()
        assert player.screen == "title" and match.score == [0, 0] and not switcher.views.is_split
        assert repr(profile.document) == before
    assert read_replay(tmp_path / "first.scroll").time == time


@pytest.mark.parametrize("size", [(480, 270), (270, 480)])
def test_each_screen_looks_as_it_did(two_players, golden, size):
    def check(name):
        golden.check(f"{name}-{size[0]}", overlay(player))

    with two_players(size) as player:
        player.settle()
        player.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
        player.press("d")
        check("versus-ready")
        player.press("return")
        check("versus-driving")
        player.press("escape")
        check("versus-pause")
        player.session.go("keys")
        check("keys")
        match_of(player.session).duel = duel_at(50, 44.5, 43.21)
        player.session.go("versus_results")
        check("versus-results")

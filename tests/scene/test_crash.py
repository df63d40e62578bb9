"""What a crash throws off, and how it is undone."""

import pytest

from scroller.catalogue.loading import find_theme
from scroller.headless import start
from scroller.render.drawlist import UNTINTED
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites
from scroller.scene.car_view import CarView
from scroller.scene.crash.flung import Flung
from scroller.sim.state import CAUSES, Status
from scroller.terrain.survey import Survey
from scroller.theme.features import Feature, Slab, Water

WORLD = start(find_theme("desert").theme, 1, 0, "rally")
SPRITES = CarSprites(WORLD.car.vehicle, 20)
PARKED = WORLD.state


class Daylight:
    on_vehicle, lamps = UNTINTED, 0.0


def crashed(cause):
    return PARKED._replace(status=Status(ended="destroyed", cause=cause))


def view_of(*states):
    view = CarView(SPRITES, WORLD.ground, Camera(Viewport(640, 360), WORLD.ground.height, PARKED), states[0])
    for state in states[1:]:
        view.follow(state, 1 / 30)
    return view


def drawn(view, state, calm=False, is_wrecked=False):
    view.draw(out := [], state, Daylight, is_wrecked, calm)
    return out


@pytest.mark.parametrize("cause", sorted(set(CAUSES) - {"water"}))
def test_the_driver_is_thrown_clear_and_all_comes_down_on_the_ground(cause):
    view = view_of(PARKED, *[crashed(cause)] * 150)
    wreckage = view.wreckage
    assert abs(wreckage.driver.x - PARKED.x) > 1.5
    for each in (wreckage.driver, *wreckage.scraps, *wreckage.wheels.values()):
        assert each.y - WORLD.ground.floor(each.x) == pytest.approx(each.radius, abs=0.2)
    assert {pose.sprite for pose in drawn(view, crashed(cause))} & set(SPRITES.crash.scraps)


def test_sinking_makes_bubbles_and_breaks_nothing():
    sunk = crashed("water")._replace(y=PARKED.y - 4)
    view = view_of(PARKED, *[sunk] * 15)
    shown = {pose.sprite for pose in drawn(view, sunk)}
    assert SPRITES.crash.bubble in shown and not shown & {*SPRITES.crash.scraps, SPRITES.crash.flash}


def test_a_revive_reduced_motion_and_a_burnt_out_wreck_each_show_a_whole_car():
    whole, after = view_of(*[PARKED] * 10), [crashed("wall")] * 9
    assert drawn(view_of(PARKED, *after), after[0]) != drawn(whole, PARKED)
    assert drawn(view_of(PARKED, *after), after[0], calm=True) == drawn(whole, PARKED)
    assert drawn(view_of(PARKED, *after[1:], PARKED), PARKED) == drawn(whole, PARKED)
    assert drawn(view_of(PARKED, *after), after[0], is_wrecked=True) == drawn(whole, PARKED, is_wrecked=True)


def test_a_scene_that_opens_after_a_crash_does_not_show_it_again():
    state = crashed("wall")
    assert SPRITES.crash.flash in {pose.sprite for pose in drawn(view_of(PARKED, state), state)}
    assert SPRITES.crash.flash not in {pose.sprite for pose in drawn(view_of(state), state)}


class OnePiece:
    floor, landing = Survey.floor, Survey.landing

    def __init__(self, floor, **parts):
        self.piece = Feature(
            kind="test", name="test", left=0, hardness=0, floor=floor, line=floor, hazard=(0, 20), **parts
        )

    def feature_at(self, x):
        return self.piece


def path_on(road, vx, vy, floats=False):
    thing = Flung(x=5, y=1, vx=vx, vy=vy, angle=0, spin=0, radius=0.3, bounce=0.4, friction=3, floats=floats)
    for _ in range(300):
        thing.step(road, 9.81, 1 / 60)
        yield thing.x, thing.y


def test_a_flung_thing_passes_through_neither_wall_nor_roof():
    assert max(x for x, _ in path_on(OnePiece((0,) * 20 + (9,) * 21), 20, 2)) < 10
    roof = Slab("roof", ((0, 6), (20, 6)), ((0, 3), (20, 3)))
    assert 2.5 < max(y for _, y in path_on(OnePiece((0,) * 41, slabs=(roof,)), 0, 15)) < 3


def test_a_driver_floats_and_a_wheel_sinks():
    pool = OnePiece((-3,) * 41, waters=(Water(0, 20, 0),))
    assert list(path_on(pool, 0, 0, floats=True))[-1][1] == pytest.approx(0, abs=0.2)
    assert list(path_on(pool, 0, 0))[-1][1] == pytest.approx(-2.7)

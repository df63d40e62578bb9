"""The lesson's steps, driven with no window."""

import random
from dataclasses import replace

import pytest

from scroller.catalogue.loading import find_theme
from scroller.game.screens.drive import lesson_steps as steps
from scroller.game.screens.drive.lesson_drive import LessonDrive
from scroller.sim.state import Controls

FRAME = 1 / 20
DESERT = find_theme("desert")


class Learner:
    """Follows the lesson as its screen does, pressing whatever `choose` says."""

    def __init__(self, loaded=DESERT, vehicle=None, seed=1):
        self.controls, self.seconds, self.seen = Controls(), 0.0, [steps.GO]
        self.drive = LessonDrive(loaded, seed, vehicle or loaded.theme.vehicle, lambda: self.controls)

    def obey(self):
        return Controls(float(self.drive.pedal == "gas"), float(self.drive.pedal == "brake"))

    def play(self, choose, seconds, until=steps.DONE):
        end = self.seconds + seconds
        while self.seconds < end and self.drive.step is not until:
            self.controls = choose()
            self.drive.advance(FRAME * self.drive.wanted_pace(self.controls))
            self.seconds += FRAME
            if self.drive.step is not self.seen[-1]:
                self.seen.append(self.drive.step)


def with_terrain(**changes):
    theme = replace(DESERT.theme, terrain=replace(DESERT.theme.terrain, pieces=(), **changes), stages=())
    return replace(DESERT, theme=theme)


def test_doing_as_it_says_takes_every_step_once_in_half_a_minute(loaded):
    learner = Learner(loaded, seed=loaded.seed(None))
    learner.play(learner.obey, 30)
    assert learner.seen == list(steps.STEPS)
    assert learner.drive.world.rescues == 0
    assert learner.drive.ground.features(0, 1000)[0].paces == ()


@pytest.mark.parametrize("gravity", [1.6, 20])
def test_it_needs_no_set_pieces_and_suits_any_gravity(gravity):
    learner = Learner(with_terrain(gravity=gravity))
    learner.play(learner.obey, 55)
    assert learner.drive.step is steps.DONE
    assert learner.drive.world.space.gravity.y == -gravity


@pytest.mark.parametrize(
    "step",
    [steps.SLOW_DOWN, steps.PASS_SIGN, steps.NOSE_DOWN, steps.NOSE_UP, steps.LEVEL],
    ids=lambda step: step.headline,
)
def test_the_wrong_pedal_or_none_holds_time_and_loses_nothing(step):
    learner = Learner()
    learner.play(learner.obey, 30, until=step)
    wrong = Controls(*reversed(learner.obey()[:2]))
    learner.play(lambda: wrong, 1)
    held_at = learner.drive.state
    learner.play(lambda: wrong, 60)
    learner.play(Controls, 60)
    assert learner.drive.step is step and learner.drive.state == held_at
    learner.play(learner.obey, 30)
    assert learner.seen == list(steps.STEPS)


def test_the_car_really_tilts_both_ways_and_really_slows_for_the_sign():
    learner = Learner()
    learner.play(learner.obey, 30, until=steps.SPEED_UP)
    assert learner.drive.state.vx * 3.6 < learner.drive.signs[0].boards[0].most
    assert learner.drive.state.x == pytest.approx(learner.drive.signs[0].x, abs=0.5)
    learner.play(learner.obey, 30, until=steps.NOSE_UP)
    nose_down = learner.drive.state.angle
    learner.play(learner.obey, 30, until=steps.LEVEL)
    assert learner.drive.state.angle - nose_down > 0.7


def test_a_landing_on_the_roof_leads_to_another_springboard():
    learner = Learner()
    learner.play(learner.obey, 30, until=steps.LAND)
    car = learner.drive.world.car
    car.place(car.pose()._replace(angle=3.1), car.vx, car.vy)
    learner.play(learner.obey, 40)
    assert learner.seen[-5:] == [steps.LAND, steps.TAKE_OFF, steps.LEVEL, steps.LAND, steps.DONE]


def test_it_can_be_finished_after_any_fumbling():
    learner, rng = Learner(), random.Random(3)
    for _ in range(25):
        pressed = Controls(rng.choice((0.0, 1.0)), rng.choice((0.0, 0.2, 1.0)))
        learner.play(lambda pressed=pressed: pressed, rng.uniform(0.1, 2))
    learner.play(learner.obey, 60)
    assert learner.drive.step is steps.DONE

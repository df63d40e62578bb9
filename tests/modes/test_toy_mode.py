"""A whole mode in one file. It plays, draws, sounds and replays with no change to the engine."""

import pytest
from support.game import started
from support.pictures import difference

from scroller.audio.cues import Cue, Cues
from scroller.audio.effects import Effect, tune
from scroller.export.still import paint_still
from scroller.headless import DRIVERS, start
from scroller.modes import registry
from scroller.modes.interface import SCORE, GameMode
from scroller.modes.replays import read_playable_replay
from scroller.saves.achievements import Achievement, Counted
from scroller.scene.things.bursts import Burst
from scroller.scene.things.kinds import HappeningKind, ModeArt
from scroller.scene.things.looks import Look
from scroller.scene.things.placing import ThingKind, floating
from scroller.sim.autopilot import Autopilot
from scroller.sim.rules import Rules
from scroller.sim.simulate import simulate
from scroller.sim.state import Happening, Thing
from scroller.ui.run_hud import RunHud

GAP, BALLOONS, POINTS = 8.0, 3, 5


class Popping(Rules):
    """Drive under three balloons."""

    def play(self, controls):
        if not self.ended and self.car.x >= (balloon := self.things()[0]).x:
            self.score += POINTS
            self.announce("popped", balloon.x, balloon.y, POINTS)
            if self.score == BALLOONS * POINTS:
                self.end("all_popped")

    def things(self):
        places = {number: GAP * (number + 1) for number in range(self.score // POINTS, BALLOONS)}
        return tuple(Thing(n, "balloon", x, self.ground.height(x) + 3, 0, 0.8) for n, x in places.items())


def balloon(brush):
    brush.circle(0, 0, 1)
    brush.fill("#ff00ff")


POP = Effect(tune(660, (0, 12), 0.05, 0.05))
ART = ModeArt(
    things={"balloon": ThingKind("floats over the road", Look(0.8, [balloon]), floating)},
    happenings={
        "popped": HappeningKind("value is its points", Cue(POP), Burst(sparks=6), "Pop!", scores=True)
    },
)


class BalloonHud(RunHud):
    def lay_out(self, status):
        self.add_score(status.score)


TOY = GameMode(
    name="balloons",
    blurb="Pop all three.",
    rules=Popping,
    autopilot=Autopilot,
    art=lambda: ART,
    hud=lambda ui: BalloonHud(ui, ART),
    achievements=(Achievement("balloons_two", "Bang Bang", "Pop 2 balloons", "popped", "life", 2, 7),),
    counted=(Counted("popped"),),
    ranked_by="score",
    headlines={"all_popped": "All popped"},
    figures=(SCORE,),
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.MODES, TOY.name, TOY)


def balloon_pixels(player):
    """How much of the picture is there only because of the things."""
    switcher = player.game.switcher
    scene, state = switcher.active.scene, switcher.active.scene.state
    shown = paint_still(scene.draw(), switcher.viewport)
    scene.state = state._replace(things=())
    bare = paint_still(scene.draw(), switcher.viewport)
    scene.state = state
    return (difference(shown, bare).max(axis=2) > 24).sum()


def test_it_runs_with_no_window():
    world = start(mode="balloons")
    assert DRIVERS["autopilot"](world)().gas
    report = simulate(world, 30)
    assert (report.ended, report.score) == ("all_popped", 15)
    assert Cues(ART.cues).answer(Happening("popped", 0, 0, POINTS), 0).effect == POP


def test_it_is_played_drawn_saved_and_replayed_in_the_real_loop():
    with started(mode="balloons") as player:
        player.settle()
        assert balloon_pixels(player) > 100
        player.hold("right")
        player.skip(20, lambda: player.screen == "results")
        player.release("right")
        assert (player.screen, player.state.status.ended) == ("results", "all_popped")

        session = player.session
        key = session.run.tally.theme
        assert session.store.profile.record("balloons", key).score == 15
        assert session.store.profile.achieved == {"balloons_two"}
        saver = session.run_saver
        replay = read_playable_replay(
            saver.writer.after_saves(lambda: saver.replays.best("balloons", key)).result()
        )
        events = replay.events_between(0, replay.seconds)
        assert [event.kind for event in events if isinstance(event, Happening)] == ["popped"] * 3 + ["ended"]
        assert replay.state_at(replay.seconds).status.ended == "all_popped"

        player.wait(1)
        player.click("Watch the replay")
        player.settle()
        assert player.screen == "watching"
        assert {thing.kind for thing in player.state.things} == {"balloon"}
        assert balloon_pixels(player) > 100

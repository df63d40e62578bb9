"""A row for each thing and happening of a race."""

from __future__ import annotations

from scroller.audio.cues import Cue
from scroller.modes.common import rows
from scroller.modes.race import gates, sounds
from scroller.modes.race.teams import rivals_of
from scroller.scene.things.bursts import Burst
from scroller.scene.things.kinds import HappeningKind, ModeArt
from scroller.scene.things.placing import ThingKind
from scroller.scene.things.style import CYAN, GOLD, LIME

THINGS = {
    "start_gantry": ThingKind(
        "(x, y) is on the road; mood is the share of the countdown's beats that have passed",
        gates.start_look,
        gates.place_start,
        largest=1,
        reach=8,
        parts={"start_lamps": gates.LAMPS},
    ),
    "checkpoint_flag": ThingKind(
        "(x, y) is on the road; mood is 1 once it has been passed",
        gates.pole_look,
        gates.place_checkpoint,
        largest=1,
        reach=5,
        parts={"pennants": gates.PENNANTS},
    ),
    "finish_gantry": ThingKind(
        "(x, y) is on the finish line",
        gates.finish_look,
        gates.place_finish,
        largest=1,
        reach=8,
        parts={"chequered_flag": gates.CHEQUERED_FLAG},
    ),
}

HAPPENINGS = {
    **rows.CRASHES,
    "count": HappeningKind("a beat of the countdown; value is 3, 2 or 1", Cue(sounds.COUNT), Burst(dust=5)),
    "go": HappeningKind("the clock has started", Cue(sounds.GO), Burst(dust=12, reach=2)),
    "checkpoint": HappeningKind(
        "at its flag; value is its number", Cue(sounds.CHECKPOINT), Burst(sparks=12, colour=LIME, reach=2.6)
    ),
    "overtake": HappeningKind(
        "the car has gained a place; value is the new one", Cue(sounds.OVERTAKE), Burst(sparks=5, carried=1)
    ),
    "towed": HappeningKind("a set piece has been failed once too often", words="Towing you past"),
    "put_back": HappeningKind(
        "the car is on the road again",
        Cue(sounds.PUT_BACK),
        Burst(sparks=10, colour=CYAN, reach=2.6, carried=1),
    ),
    "finish": HappeningKind(
        "the car has finished, and not first; value is its place",
        Cue(sounds.FINISH),
        Burst(sparks=20, colour=CYAN, reach=5, carried=1),
    ),
    "won": HappeningKind(
        "the car has finished first", Cue(sounds.WON), Burst(sparks=40, colour=GOLD, reach=7, carried=1)
    ),
    "clean_finish": HappeningKind("it has finished without being put back", words="Not a scratch"),
}

ART = ModeArt(things=THINGS, happenings=HAPPENINGS, rivals=rivals_of)

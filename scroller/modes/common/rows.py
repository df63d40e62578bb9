"""Rows that several modes put in their tables."""

from __future__ import annotations

from functools import partial

from scroller.audio.cues import Cue
from scroller.modes.common import pictures, sounds
from scroller.modes.common.bubble import Bubble
from scroller.scene.things.bursts import WOOD, Burst
from scroller.scene.things.kinds import HappeningKind, PowerKind
from scroller.scene.things.looks import Look, cycle
from scroller.scene.things.placing import ThingKind, floating
from scroller.scene.things.style import CREAM, CYAN, GOLD
from scroller.theme.livery import Picture

FLAG = Look(1, [pictures.flagpole, *cycle(pictures.flag, 6)])
CRATE = ThingKind(
    "loose; size is half its side",
    lambda course: Look(0.55, [partial(pictures.crate, course.wood)]),
    reach=1.6,
)
SAFE = PowerKind("a moment in which nothing can do harm", pictures.safe, CREAM, partial(Bubble, CREAM))

HAPPENINGS = {
    "knock": HappeningKind(
        "the car has hit an obstacle; value is the speed in m/s",
        Cue(sounds.KNOCK, loudest_at=10),
        Burst(sparks=4, debris=4, stuff=WOOD, shake=7, carried=0.5),
    ),
    "crate_broken": HappeningKind(
        "at its place", Cue(sounds.SPLINTER), Burst(sparks=1, debris=6, stuff=WOOD, carried=0.6)
    ),
    "ended": HappeningKind("the run is over", Cue(sounds.ENDED), Burst(sparks=10, reach=2.2, shake=8)),
}
CRASHES = {
    "crashed": HappeningKind(
        "the car has crashed on land", Cue(sounds.CRASH), Burst(sparks=10, reach=2.6, shake=12, carried=0.7)
    ),
    "sank": HappeningKind("the car has sunk", Cue(sounds.SINKING), Burst(sparks=4, colour=CYAN)),
}


def token(meaning: str, emblem: Picture, colour: str) -> ThingKind:
    """The row of something to pick up, shown as its emblem on a glowing disc."""
    return ThingKind(meaning, Look(0.6, [partial(pictures.token, emblem, colour)]), floating, largest=1.5)


def taken(words: str, sound: Cue, sparks: str = GOLD, colour: str = CREAM) -> HappeningKind:
    """The row for picking something up."""
    return HappeningKind("taken", sound, Burst(sparks=12, colour=sparks, reach=2.4, carried=1), words, colour)

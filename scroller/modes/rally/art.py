"""A row for each thing, happening and power of a rally."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from scroller.audio.cues import Cue
from scroller.modes.common import coins, rows
from scroller.modes.common.bubble import Bubble
from scroller.modes.common.sounds import FANFARE, POWER
from scroller.modes.rally import obstacles, pickups, placing, sounds
from scroller.modes.rally.fittings import BoostFlame, MagnetField
from scroller.scene.things.bursts import Burst
from scroller.scene.things.kinds import HappeningKind, ModeArt, PowerKind
from scroller.scene.things.looks import Look, cycle
from scroller.scene.things.placing import ThingKind, floating
from scroller.scene.things.style import CYAN, GOLD, LIME, PINK

_SIGN = {"sign": Look(1, [obstacles.sign])}


def _patch(name: str) -> ThingKind:
    look = Look(1, [partial(obstacles.patch, name, shape) for shape in range(2)])
    meaning = "a patch that follows the ground for size to either side of x"
    return ThingKind(meaning, look, placing.patch, largest=40, reach=1.3, parts=_SIGN)


def _stunt(words: str, sound: Cue) -> HappeningKind:
    burst = Burst(sparks=8, reach=2.6, carried=1)
    return HappeningKind("a stunt; value is its points", sound, burst, words, scores=True)


THINGS = {
    "coin": replace(
        coins.THING,
        place=placing.coin,
        parts={"rich_coin": Look(placing.RICH_COIN, cycle(pickups.rich_coin, coins.FRAMES))},
    ),
    "fuel": ThingKind("a can", Look(0.6, [pickups.glowing_can]), floating, largest=1.5),
    "magnet": rows.token("a pickup", pickups.magnet, PINK),
    "boost": rows.token("a pickup", pickups.boost, GOLD),
    "shield": rows.token("a pickup", pickups.shield, CYAN),
    "boulder": ThingKind(
        "round and fixed; most of it may be buried",
        lambda course: Look(
            1.4, [partial(obstacles.boulder, course.stone, height) for height in placing.BOULDER_HEIGHTS]
        ),
        placing.boulder,
        largest=4,
        reach=1.2,
        parts=_SIGN,
    ),
    "log": ThingKind(
        "round and loose, seen end on",
        lambda course: Look(
            0.28, [partial(obstacles.log, course.wood), partial(obstacles.trunk, course.wood)]
        ),
        placing.log,
        reach=3,
    ),
    "crate": rows.CRATE,
    "ramp": ThingKind(
        "a wedge that rises forwards from its base, whose middle is (x, y); size is half the base's"
        " length, and mood its height over its length",
        lambda course: Look(2.2, [partial(obstacles.ramp, course.wood)]),
        placing.ramp,
        largest=8,
    ),
    "plank": ThingKind(
        "part of a bridge; size is half its length, and it is 0.2 m thick",
        lambda course: Look(1, [partial(obstacles.plank, course.wood)]),
        placing.plank,
        largest=3,
        reach=3,
    ),
    "post": ThingKind(
        "holds a bridge up; (x, y) is its top, and size its height",
        lambda course: Look(1, [partial(obstacles.post, course.wood)]),
        placing.post,
        largest=20,
        reach=3,
    ),
    "ice": _patch("ice"),
    "mud": _patch("mud"),
    "sand": _patch("sand"),
}

HAPPENINGS = {
    **rows.HAPPENINGS,
    "air": _stunt("Big air", Cue(sounds.STUNT)),
    "backflip": _stunt("Backflip", Cue(sounds.FLIP)),
    "frontflip": _stunt("Frontflip", Cue(sounds.FLIP, 2)),
    "wheelie": _stunt("Wheelie", Cue(sounds.STUNT, -5)),
    "clean_landing": _stunt("Clean landing", Cue(sounds.STUNT, 5)),
    "near_miss": _stunt("Near miss", Cue(sounds.FLIP, -3)),
    "loop": _stunt("Loop", Cue(sounds.FLIP, 5)),
    "high_road": _stunt("High road", Cue(sounds.FLIP, 7)),
    "coin": coins.TAKEN,
    "fuel": rows.taken("Fuel", Cue(sounds.FUEL), colour=LIME),
    "magnet": rows.taken("Magnet", Cue(POWER, -3), sparks=PINK),
    "boost": rows.taken("Boost", Cue(sounds.BOOST)),
    "shield": rows.taken("Shield", Cue(POWER), sparks=CYAN),
    "combo": HappeningKind(
        "a chain has grown; value is its length",
        Cue(sounds.COMBO, climbs_with="value"),
        Burst(sparks=8, colour=PINK, reach=3.4, carried=1),
    ),
    "low_fuel": HappeningKind(
        "the tank has fallen to its last fifth",
        Cue(sounds.LOW_FUEL),
        Burst(sparks=4, colour=PINK, carried=1),
        words="Low fuel",
        colour=GOLD,
    ),
    "shield_spent": HappeningKind(
        "the shield has saved the driver",
        Cue(sounds.SHATTER),
        Burst(sparks=22, colour=CYAN, reach=4, shake=9, carried=0.6),
        words="Saved!",
    ),
    **rows.CRASHES,
    "ended": HappeningKind(
        "the run is over", Cue(sounds.RUN_OVER), Burst(sparks=3, colour=CYAN, carried=0.7)
    ),
    "new_best": HappeningKind(
        "the car has passed the flag; the game announces this, since the rules know no records",
        Cue(sounds.NEW_BEST),
        Burst(sparks=36, reach=6.5, carried=1.6),
        colour=GOLD,
        banner="New best!",
    ),
    "revived": HappeningKind(
        "the run goes on",
        Cue(FANFARE),
        Burst(sparks=22, colour=LIME, reach=3.6),
        words="Go again!",
        colour=LIME,
    ),
}

POWERS = {
    "magnet": PowerKind("draws coins in", pickups.magnet, PINK, MagnetField),
    "boost": PowerKind("more speed, from the pickup or from a stunt", pickups.boost, GOLD, BoostFlame),
    "shield": PowerKind("saves the driver once", pickups.shield, CYAN, partial(Bubble, CYAN)),
    "safe": rows.SAFE,
}

ART = ModeArt(things=THINGS, happenings=HAPPENINGS, powers=POWERS, flag=rows.FLAG)

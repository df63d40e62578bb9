"""A row for each thing, happening and power of an invasion."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from scroller.art.brush import Brush
from scroller.audio.cues import Cue
from scroller.modes.common import coins, rows
from scroller.modes.common.sounds import FANFARE, POWER
from scroller.modes.invasion import bonuses, boss_art, invaders, placing, sounds
from scroller.modes.invasion.fittings import BombRack, Cannon, Crosshairs
from scroller.modes.invasion.music import tightened
from scroller.modes.invasion.placing import BANK_STEP, BANKS, BLINKS, STRIDES
from scroller.render.viewport import Viewport
from scroller.scene.things.bursts import SLIME, Burst
from scroller.scene.things.kinds import HappeningKind, ModeArt, PowerKind
from scroller.scene.things.looks import Look, cycle
from scroller.scene.things.placing import ThingKind
from scroller.scene.things.style import AMBER, CYAN, GOLD, LIME, PINK, RED
from scroller.theme.livery import Picture

_USUAL_ZOOM, _NARROWEST_VIEW = 0.86, 32.0
"""Where the camera mostly is at an invasion's speeds, and the metres across that it then needs."""
_POINTER = {"pointer": Look(0.4, [invaders.pointer])}
_WARNINGS = {"charge": Look(0.8, [invaders.charge]), "alarm": Look(0.42, [invaders.alarm]), **_POINTER}


def _usual_scale(viewport: Viewport) -> float:
    return min(viewport.unit * _USUAL_ZOOM, viewport.width / _NARROWEST_VIEW)


def _banked(picture: Picture, angle: float, brush: Brush) -> None:
    with brush.at(0, 0, angle=angle):
        picture(brush)


def _saucer(meaning: str, size: float, picture: Callable[[float, Brush], None]) -> ThingKind:
    angles = [(bank - BANKS // 2) * BANK_STEP for bank in range(BANKS)]
    return ThingKind(
        f"{meaning}; mood rises to 1 as it is about to shoot",
        Look(size, [partial(_banked, blink, angle) for angle in angles for blink in cycle(picture, BLINKS)]),
        placing.saucer,
        largest=3,
        reach=1.4,
        in_front=True,
        parts=_WARNINGS,
        place_unseen=placing.point_out,
    )


def _creature(size: float, picture: Callable[[bool, float, Brush], None], hops: bool = False) -> ThingKind:
    return ThingKind(
        "a ground creature; mood is 1 while it gives chase",
        Look(size, cycle(partial(picture, False), STRIDES) + cycle(partial(picture, True), STRIDES)),
        placing.hopper if hops else placing.walker,
        largest=2.5,
        reach=1.9,
        in_front=True,
    )


def _missile(meaning: str, size: float, picture: Picture, in_front: bool = True) -> ThingKind:
    meaning = f"{meaning}, pointing along its angle"
    return ThingKind(meaning, Look(size, [picture]), placing.missile, largest=0.6, reach=7, in_front=in_front)


THINGS = {
    "drifter": _saucer("the slow saucer", 1.4, invaders.drifter),
    "raider": _saucer("the middling saucer", 1.2, invaders.raider),
    "dart": _saucer("the fast saucer", 1.0, invaders.dart),
    "crawler": _creature(0.7, invaders.crawler),
    "hopper": _creature(0.6, invaders.hopper, hops=True),
    "stalker": _creature(0.8, invaders.stalker),
    "orb": ThingKind(
        "the drifter's missile", Look(0.4, [invaders.orb]), placing.orb, largest=1, reach=2.3, in_front=True
    ),
    "rocket": _missile("the raider's missile", 0.4, invaders.rocket),
    "bolt": _missile("the dart's missile", 0.35, partial(invaders.streak, RED)),
    "shot": _missile("the player's shot", 0.25, partial(invaders.streak, CYAN), in_front=False),
    "marker": ThingKind(
        "on the ground where a missile will land; mood rises to 1 as it nears",
        Look(1.4, [invaders.target]),
        placing.marker,
        largest=4,
        in_front=True,
        parts=_POINTER,
    ),
    "bomb": ThingKind(
        "mood is the share of its fuse that has burnt",
        Look(0.32, [partial(invaders.bomb, hot) for hot in (False, True)]),
        placing.bomb,
        largest=1,
        reach=3,
        in_front=True,
    ),
    **boss_art.THINGS,
    "coin": coins.THING,
    "crate": rows.CRATE,
    "rapid_fire": rows.token("a bonus", bonuses.rapid_fire, CYAN),
    "wide_blast": rows.token("a bonus", bonuses.wide_blast, AMBER),
    "spare_car": rows.token("a bonus", bonuses.spare_car, LIME),
}

HAPPENINGS = {
    **rows.HAPPENINGS,
    **boss_art.HAPPENINGS,
    "coin": coins.TAKEN,
    "stalled": HappeningKind(
        "the car has stopped gaining ground; it is repeated",
        Cue(sounds.STALLED),
        words="Keep moving!",
        colour=RED,
    ),
    "rapid_fire": rows.taken("Rapid fire", Cue(POWER, 4), sparks=CYAN),
    "wide_blast": rows.taken("Wide blast", Cue(POWER, -7)),
    "spare_car": rows.taken("Spare car", Cue(FANFARE, 5), sparks=LIME, colour=LIME),
    "fired": HappeningKind("the player has shot", Cue(sounds.SHOT)),
    "bomb_dropped": HappeningKind("at its place", Cue(sounds.DROP), Burst(sparks=3, colour=CYAN, reach=0.9)),
    "blast": HappeningKind(
        "a bomb has gone off; value is its radius",
        Cue(sounds.BLAST),
        Burst(sparks=8, reach=4, fire=12, shake=10, reach_is_value=True),
    ),
    "saucer_warning": HappeningKind(
        "a saucer has begun to aim", Cue(sounds.WARNING), Burst(sparks=3, colour=PINK, reach=1.6)
    ),
    "saucer_fired": HappeningKind("at the saucer", Cue(sounds.ZAP), Burst(sparks=3, colour=PINK, reach=1.0)),
    "missile_burst": HappeningKind(
        "a missile has hit the ground or been shot down; value is its radius",
        Cue(sounds.POP),
        Burst(sparks=3, reach=0.9, fire=4, reach_is_value=True),
    ),
    "saucer_down": HappeningKind(
        "value is its points",
        Cue(sounds.SAUCER_DOWN),
        Burst(sparks=4, reach=1.9, fire=6, debris=6, shake=5.5),
        scores=True,
    ),
    "creature_down": HappeningKind(
        "value is its points",
        Cue(sounds.SQUELCH),
        Burst(sparks=6, colour=LIME, reach=1.8, debris=8, stuff=SLIME),
        scores=True,
    ),
    "car_lost": HappeningKind(
        "value is the spare cars left",
        Cue(sounds.WRECK),
        Burst(sparks=10, reach=3, fire=10, debris=10, shake=12, carried=0.6),
        words="Car lost",
        colour=GOLD,
    ),
    "wave": HappeningKind("one begins; value is its number, from 1", Cue(sounds.WAVE), banner="Wave"),
}

POWERS = {
    "rapid_fire": PowerKind("shoots faster", bonuses.rapid_fire, CYAN),
    "wide_blast": PowerKind("bombs reach further", bonuses.wide_blast, AMBER, BombRack),
    "safe": rows.SAFE,
    "stalled": PowerKind(
        "nothing pays, and every missile is aimed true; new ground runs it down",
        invaders.crosshairs,
        RED,
        Crosshairs,
    ),
}

ART = ModeArt(
    things=THINGS,
    happenings=HAPPENINGS,
    powers=POWERS,
    fittings={"cannon": Cannon},
    flag=rows.FLAG,
    wrecked_by=("destroyed",),
    usual_scale=_usual_scale,
    needs_wide_view=True,
    tense_music=tightened,
)

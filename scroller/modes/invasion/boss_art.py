"""The rows for the mothership's things and happenings, and how each thing is put into the picture."""

from __future__ import annotations

import math

from scroller.art.colour import rgba
from scroller.audio.cues import Cue
from scroller.modes.invasion import boss_pictures, placing, sounds
from scroller.modes.invasion.boss_pictures import GAUGE_HALF_HEIGHT, GAUGE_HALF_LENGTH, GAUGE_Y
from scroller.modes.invasion.tables import BEAM_HALF_WIDTH, CORE_SIZE, MOTHERSHIP_SIZE
from scroller.render.drawlist import UNTINTED, Fill, Pose, tint
from scroller.scene.things.bursts import Burst
from scroller.scene.things.kinds import HappeningKind
from scroller.scene.things.looks import Frames, Look, cycle
from scroller.scene.things.placing import Placer, ThingKind
from scroller.scene.things.style import CYAN, GOLD, LIME, PINK, RED
from scroller.sim.state import Thing

_BLINKS = 2
_HEALTH_COLOURS = [tint(rgba(colour)) for colour in (RED, GOLD, LIME)]
_GLIMMER = tint(rgba("#ffffff"), 0.7)


def _mothership(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    size, turn = placing.arriving_size(placer, thing), -thing.angle
    placer.put(frames, 0, x, y, size, turn, placer.light)
    placer.put(placer.frames["mothership_lights"], int(placer.now * 5) % _BLINKS, x, y, size, turn)
    if thing.mood:
        unit = size * placer.scale
        left, top = x - GAUGE_HALF_LENGTH * unit, y - (GAUGE_Y + GAUGE_HALF_HEIGHT) * unit
        length, height = 2 * GAUGE_HALF_LENGTH * unit * thing.mood, 2 * GAUGE_HALF_HEIGHT * unit
        colour = _HEALTH_COLOURS[min(int(thing.mood * 3), 2)]
        placer.add(Fill(round(left), round(top), math.ceil(length), math.ceil(height), colour))


def _core(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """It is lowered from behind the hull."""
    throb = 1 if placer.calm else 1 + 0.06 * math.sin(placer.now * 12)
    lifted = (1 - thing.mood) * thing.size * placer.scale
    placer.put(frames, 0, x, y - lifted, thing.size * throb * (0.5 + 0.5 * thing.mood))


def _beam(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """A thread and a marker while it warns, and then a column."""
    zoom, reach = placer.scale / frames.pixels, thing.size * placer.scale
    burns = thing.mood == 1
    flicker = 1 if placer.calm else 1 + 0.12 * math.sin(placer.now * 31)
    half_width = BEAM_HALF_WIDTH * (flicker if burns else 0.1 + 0.2 * thing.mood)
    light = UNTINTED if burns else _GLIMMER
    placer.add(Pose(frames.sprites[0], x, y, light, 0, half_width * zoom, thing.size * zoom))
    placer.put(placer.frames["scorch"], 0, x, y - reach, 0.4 + 0.9 * thing.mood)
    if burns:
        placer.put(placer.frames["scorch"], 0, x, y + reach, 1.5 * flicker)
    else:
        placer.put(placer.frames["marker"], 0, x, y + reach, 1.4, placer.lie(thing.x)[1])


THINGS = {
    "mothership": ThingKind(
        "the boss; size is half its width, and mood is the share of its health that is left",
        Look(MOTHERSHIP_SIZE, [boss_pictures.hull]),
        _mothership,
        largest=6,
        reach=1.1,
        in_front=True,
        parts={"mothership_lights": Look(MOTHERSHIP_SIZE, cycle(boss_pictures.lights, _BLINKS))},
        place_unseen=placing.point_out,
    ),
    "core": ThingKind(
        "the mothership's weak point, while it shows; mood is how far out it is",
        Look(CORE_SIZE, [boss_pictures.core]),
        _core,
        reach=2.3,
        in_front=True,
    ),
    "beam": ThingKind(
        "upright; size is half its length; mood rises through its warning, and is 1 while it burns",
        Look(BEAM_HALF_WIDTH, [boss_pictures.beam]),
        _beam,
        largest=16,
        reach=1.5,
        in_front=True,
        parts={"scorch": Look(1.3, [boss_pictures.scorch])},
    ),
    "shell": ThingKind(
        "the mothership's missile",
        Look(0.45, [boss_pictures.shell]),
        placing.orb,
        largest=1,
        reach=2.3,
        in_front=True,
    ),
}

HAPPENINGS = {
    "boss": HappeningKind(
        "the mothership arrives; value is the round, from 1", Cue(sounds.BOSS), Burst(shake=9), banner="Boss"
    ),
    "boss_fired": HappeningKind("a shell", Cue(sounds.BOSS_FIRED), Burst(sparks=4, colour=PINK, carried=1)),
    "beam_warning": HappeningKind(
        "at the mothership", Cue(sounds.BEAM_WARNING), Burst(sparks=6, colour=PINK, reach=2)
    ),
    "beam_fired": HappeningKind(
        "at the beam's foot", Cue(sounds.BEAM), Burst(sparks=8, colour=PINK, reach=2.5, debris=4, shake=8)
    ),
    "boss_open": HappeningKind(
        "its core is out",
        Cue(sounds.BOSS_OPEN),
        Burst(sparks=8, colour=CYAN, reach=2.2, carried=1),
        words="Shoot the core!",
        colour=CYAN,
    ),
    "boss_hit": HappeningKind(
        "a shot has struck the core; value is the hits still needed",
        Cue(sounds.BOSS_HIT),
        Burst(sparks=5, colour=CYAN, fire=2, debris=2, carried=1),
    ),
    "deflected": HappeningKind(
        "a shot has struck the hull", Cue(sounds.DEFLECTED), Burst(sparks=3, reach=0.7, carried=1)
    ),
    "boss_burning": HappeningKind(
        "one of the blasts before its end",
        Cue(sounds.SAUCER_DOWN, -5),
        Burst(sparks=3, reach=2.4, fire=8, debris=3, shake=6, carried=1.6),
    ),
    "boss_down": HappeningKind(
        "value is its points",
        Cue(sounds.BOSS_DOWN),
        Burst(sparks=24, reach=6, fire=30, debris=20, shake=12, carried=1.6),
        words="Mothership down",
        scores=True,
    ),
}

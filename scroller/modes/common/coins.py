"""The coin: its picture, its sound, and its rows as a thing and as a happening."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.audio.cues import Cue
from scroller.audio.effects import Effect, tune
from scroller.scene.things.bursts import Burst
from scroller.scene.things.kinds import HappeningKind
from scroller.scene.things.looks import Frames, Look, cycle
from scroller.scene.things.placing import Placer, ThingKind
from scroller.scene.things.style import GOLD, outline, star
from scroller.sim.state import Thing

FRAMES = 8
_SMALLEST, _LARGEST, _STEP = 0.14, 0.46, 1.09
_TOP_RUNG = math.ceil(math.log(_LARGEST / _SMALLEST, _STEP))
_SCALES = tuple(_STEP**rung for rung in range(_TOP_RUNG + 1))
"""Coins come in crowds, so they are stamped, from a ladder of sizes."""


def picture(phase: float, brush: Brush) -> None:
    """It turns half way round as `phase` goes from 0 to 1."""
    face, side = max(abs(math.cos(math.pi * phase)), 0.14), 0.15 * math.sin(math.pi * phase)
    side = side if phase <= 0.5 else -side
    for x in (-side, side):
        brush.ellipse(x, 0, 0.9 * face, 0.9)
    brush.rectangle(-abs(side), -0.9, 2 * abs(side), 1.8)
    outline(brush, 0.13, "#5c2410")
    brush.fill("#d87410")
    with brush.at(side, 0):
        brush.context.scale(face, 1)
        brush.circle(0, 0, 0.9)
        brush.fill_linear((-0.4, 0.9), (0.4, -0.9), "#fffbd0", GOLD, "#ffb420")
        brush.circle(0, 0, 0.64)
        brush.fill("#f5a018")
        star(brush, 0.56, 0.26)
        brush.fill("#fff2a0")


def frame_of(placer: Placer, thing: Thing) -> int:
    """How far round it has turned. Neighbours are out of step."""
    return int(placer.now * 11 - thing.x * 0.6) % FRAMES


def _place(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    rung = round(math.log(thing.size * placer.scale / frames.pixels, _STEP))
    rung = 0 if rung < 0 else min(rung, _TOP_RUNG)
    placer.mark(frames, rung * FRAMES + frame_of(placer, thing), x, y)


SOUND = Effect(tune(988, (0, 5), 0.045, 0.025, 0.1), minor=True)
THING = ThingKind(
    "a larger one is worth more",
    Look(_SMALLEST, cycle(picture, FRAMES), _SCALES),
    _place,
    largest=1,
    reach=3,
)
TAKEN = HappeningKind(
    "taken; value is its worth", Cue(SOUND, climbs_with="repeats"), Burst(sparks=3, reach=0.9, carried=0.6)
)

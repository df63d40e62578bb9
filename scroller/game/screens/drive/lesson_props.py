"""Draws what the lesson adds to the world: its signs, its springboard, and an arrow round the car."""

from __future__ import annotations

import math
from itertools import pairwise

from scroller.art.brush import Brush
from scroller.base.maths import smoothstep
from scroller.game.screens.drive import lesson_steps as steps
from scroller.game.screens.drive.lesson_drive import LessonDrive
from scroller.render.drawlist import UNTINTED, Command, Pose
from scroller.render.sprites import pack, sketch
from scroller.scene.scene import Scene
from scroller.scene.things.style import CREAM, GOLD, INK, RED, STEEL, box, outline, solid

_HALF_LENGTH = 1.9
_READY_HEIGHT, _SPRUNG_HEIGHT, _SPRING_SECONDS = 0.3, 1.3, 0.14
_ARROW_RADIUS = 3.0


def _board(brush: Brush) -> None:
    """With the middle of its underside at (0, 0)."""
    box(brush, -_HALF_LENGTH, 0, _HALF_LENGTH, 0.34, 0.2)
    solid(brush, GOLD, 0.05, 0.34, 0)
    box(brush, -_HALF_LENGTH, 0, _HALF_LENGTH, 0.34, 0.2)
    with brush.inside():
        for stripe in range(-3, 3):
            x = stripe * 0.76
            brush.polygon([(x, 0), (x + 0.36, 0), (x + 0.62, 0.34), (x + 0.26, 0.34)])
        brush.fill(RED)


def _springs(brush: Brush) -> None:
    """At their full height, on a base that is sunk into the road."""
    for x in (-1.1, 1.1):
        turns = [(x + 0.3 * (-1) ** turn, _SPRUNG_HEIGHT * turn / 7) for turn in range(8)]
        for width, colour in ((0.2, INK), (0.11, STEEL)):
            for start, end in pairwise(turns):
                brush.limb([start, end], width)
            brush.fill(colour)


def _arrow(brush: Brush) -> None:
    """Over (0, 0), turning anticlockwise."""
    angles = [0.9 + step * 0.1 for step in range(13)]
    brush.limb(
        [(_ARROW_RADIUS * math.cos(each), _ARROW_RADIUS * math.sin(each)) for each in angles], 0.08, 0.3
    )
    corners = ((-0.45, 0), (0.45, 0), (0, 0.24))
    brush.polygon(
        [
            (
                (_ARROW_RADIUS + out) * math.cos(angles[-1] + on),
                (_ARROW_RADIUS + out) * math.sin(angles[-1] + on),
            )
            for out, on in corners
        ]
    )
    outline(brush, 0.07)
    brush.fill(CREAM)


class LessonProps:
    def __init__(self, unit: float) -> None:
        self._unit = unit
        self._board, self._springs, self._arrow = pack(
            [sketch(each, unit) for each in (_board, _springs, _arrow)]
        )

    def draw(self, out: list[Command], drive: LessonDrive, scene: Scene) -> None:
        camera, light = scene.camera, scene.air.on_signs
        zoom = camera.scale / self._unit
        for sign in drive.signs:
            scene.scene_sprites.signs.draw(out, sign, camera, light)
        if (x := drive.springboard) is not None:
            sprung = smoothstep(0, _SPRING_SECONDS, drive.flight_seconds or 0) or drive.step is steps.DONE
            height = _READY_HEIGHT + (_SPRUNG_HEIGHT - _READY_HEIGHT) * sprung
            angle, foot = math.atan(drive.world.ground.slope(x)), drive.ground.height(x) - 0.2
            top = camera.to_view(x - height * math.sin(angle), foot + height * math.cos(angle))
            squash = height / _SPRUNG_HEIGHT
            out.append(Pose(self._springs, *camera.to_view(x, foot), light, -angle, zoom, zoom * squash))
            out.append(Pose(self._board, *top, light, -angle, zoom, zoom))
        if drive.step in steps.IN_THE_AIR and drive.pedal:
            state, way = drive.state, 1 if drive.pedal == "gas" else -1
            out.append(Pose(self._arrow, *camera.to_view(state.x, state.y), UNTINTED, 0, zoom * way, zoom))

"""What a run adds to the car: the signs of its powers, and the cannon."""

from __future__ import annotations

import math
from functools import partial

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import with_opacity
from scroller.art.pen import Point
from scroller.render.drawlist import UNTINTED, Command, Pose, Tint
from scroller.scene.camera import Camera
from scroller.scene.car import on_chassis
from scroller.scene.things import pickups
from scroller.scene.things.looks import Look, SpriteAtlas
from scroller.scene.things.style import (
    AMBER,
    CREAM,
    CYAN,
    GOLD,
    INK,
    PINK,
    RED,
    STEEL,
    box,
    outline,
    solid,
    star,
)
from scroller.sim.kinds import Mode
from scroller.sim.pose import bounds
from scroller.sim.state import State
from scroller.theme.livery import Livery, Picture
from scroller.theme.vehicle import Vehicle

_RECOIL_SECONDS = 0.12
_PROBE_PIXELS = 20


def _arc(radius: float, start: float, end: float) -> list[Point]:
    turns = [start + (end - start) * step / 10 for step in range(11)]
    return [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]


def _bubble(colour: str, brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill_radial(
        (0, 0), 1, *(with_opacity(colour, 0.05 + 0.55 * (step / 12) ** 7) for step in range(13))
    )
    brush.circle(0, 0, 1)
    outline(brush, 0.012, colour)
    brush.context.new_path()
    brush.limb(_arc(0.88, 1.85, 2.55), 0.055, 0.02)
    brush.fill("#ffffffd0")


def _flame(length: float, brush: Brush) -> None:
    for colour, share in ((RED, 1.0), (AMBER, 0.86), (GOLD, 0.66), (CREAM, 0.4)):
        with brush.at(0, 0, share):
            brush.blob([(0.2, 0), (-0.55, 0.42), (-length, 0.03), (-length, -0.03), (-0.55, -0.42)], 0.8)
            brush.fill(colour)


def _field(phase: float, brush: Brush) -> None:
    for step in range(3):
        far = (step + 1 - phase) / 3
        brush.limb(_arc(0.5 + 1.3 * far, -0.55, 0.55), 0.1, rounded=False)
        brush.fill(with_opacity(PINK, min(2.6 * (1 - far) + 0.1, 1)))
    with brush.at(0, 0, 0.46, 0.5 - math.pi / 2):
        pickups.magnet(brush)


def _turret(brush: Brush) -> None:
    brush.blob([(-0.4, -0.06), (0.4, -0.06), (0.26, 0.28), (-0.26, 0.28)], 0.55)
    solid(brush, "#5a6490", 0.04, 0.3, 0)
    brush.circle(0, 0.11, 0.075)
    brush.fill(CYAN)


def _barrel(places: tuple[float, ...], brush: Brush) -> None:
    for x in places:
        brush.rectangle(x - 0.07, 0, 0.14, 0.62)
        outline(brush, 0.04)
        brush.fill_linear((x - 0.07, 0), (x + 0.07, 0), "#ffffff", STEEL, "#7880a8")
        box(brush, x - 0.1, 0.52, x + 0.1, 0.68)
        outline(brush, 0.035, INK)
        brush.fill(CYAN)


def _flash(brush: Brush) -> None:
    with brush.at(0, 0.98):
        star(brush, 0.42, 0.14, 4)
        outline(brush, 0.05, CYAN)
        brush.fill("#ffffff")


def _bomb_rack(brush: Brush) -> None:
    with brush.at(0, 0, 0.4):
        pickups.wide_blast(brush)


def _top(body: Picture, x: float) -> float:
    """How high the bodywork stands at `x`, looking past aerials and the like."""
    columns, middle = 8, _PROBE_PIXELS * 8
    probe = cairo.ImageSurface(cairo.FORMAT_A8, columns, 2 * middle)
    context: cairo.Context[cairo.Surface] = cairo.Context(probe)
    context.transform(
        cairo.Matrix(_PROBE_PIXELS, 0, 0, -_PROBE_PIXELS, columns / 2 - x * _PROBE_PIXELS, middle)
    )
    body(Brush(context))
    probe.flush()
    pixels, stride = probe.get_data(), probe.get_stride()
    solid_rows = (row for row in range(2 * middle) if sum(pixels[row * stride :][:columns]) > 128 * columns)
    return (middle - next(solid_rows, middle)) / _PROBE_PIXELS


def _cannon_mount(livery: Livery) -> Point:
    """Over the middle, where shots start; but behind a driver who has no roof."""
    x = 0.0
    if driver := livery.driver:
        neck_x, neck_y = driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1]
        if _top(livery.body, neck_x) < neck_y + 0.2:
            x = driver.seat[0] - 0.6
    return x, _top(livery.body, x)


class Gear:
    def __init__(self, vehicle: Vehicle, mode: Mode, unit: float) -> None:
        left, bottom, right, top = bounds(vehicle)
        self._tail = vehicle.livery.tail_lamp
        self._exhaust, self._nose = vehicle.livery.exhaust, (right + 0.2, vehicle.livery.headlamp[1])
        self._middle = (left + right) / 2, (bottom + top) / 2
        self._radius = min(math.hypot(right - left, top - bottom) / 2 + 0.2, 5)
        looks = {"safe": Look(self._radius * 0.8, [partial(_bubble, CREAM)])}
        if mode == "rally":
            looks["shield"] = Look(self._radius * 0.8, [partial(_bubble, CYAN)])
            looks["boost"] = Look(1, [partial(_flame, length) for length in (2.3, 2.9, 2.5)])
            looks["magnet"] = Look(1, [partial(_field, step / 4) for step in range(4)])
        else:
            self._roof = _cannon_mount(vehicle.livery)
            barrels = [partial(_barrel, places) for places in ((0,), (-0.13, 0.13))]
            looks["cannon"], looks["wide_blast"] = Look(1, [*barrels, _turret, _flash]), Look(1, [_bomb_rack])
        self._frames = SpriteAtlas(looks, unit).frames

    def draw(
        self,
        under: list[Command],
        over: list[Command],
        state: State,
        camera: Camera,
        light: Tint,
        shot: float,
        calm: bool,
    ) -> None:
        """`shot` is the seconds since the cannon was fired."""
        frames, powers, now, turn = self._frames, dict(state.status.powers), state.seconds, -state.angle

        def posed(
            name: str, frame: int, at: Point, turn: float, size: float = 1, light: Tint = UNTINTED
        ) -> Pose:
            sprites, pixels, _ = frames[name]
            zoom, (x, y) = size * camera.scale / pixels, camera.to_view(*on_chassis(state, at))
            return Pose(sprites[frame % len(sprites)], x, y, light, turn, zoom, zoom)

        if "cannon" in frames:
            kick = max(1 - shot / _RECOIL_SECONDS, 0)
            pivot = self._roof[0], self._roof[1] + 0.1 - 0.16 * kick
            under.append(posed("cannon", "rapid_fire" in powers, pivot, 0, 1, light))
            over.append(posed("cannon", 2, self._roof, turn, 1, light))
            if kick > 0.4 and not calm:
                over.append(posed("cannon", 3, pivot, 0))
        for name, left in powers.items():
            if name not in frames:
                continue
            if name == "boost":
                size = 1 if left > 0.2 else 0.6
                under.append(posed(name, int(now * 24), self._exhaust, turn, size))
            elif name == "magnet":
                over.append(posed(name, int(now * 12), self._nose, turn))
            elif name == "wide_blast":
                over.append(posed(name, 0, self._tail, 0, 1 + 0.1 * math.sin(now * 8)))
            elif name in ("shield", "safe"):
                over.append(posed(name, 0, self._middle, 0, self._radius * (1 + 0.02 * math.sin(now * 6))))

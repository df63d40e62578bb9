"""Draws what a crash has thrown off."""

from __future__ import annotations

import math

from scroller.art.pen import Point
from scroller.render.drawlist import UNTINTED, Command, Pose, Tint
from scroller.render.sprites import Sprite
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites
from scroller.scene.crash.flung import Flung
from scroller.scene.crash.wreckage import DRIVER_MIDDLE, Wreckage
from scroller.sim.state import State
from scroller.terrain.road import Road

_FLASH_SECONDS = 0.13
_BUBBLES, _BUBBLE_SECONDS, _BUBBLE_RISE = 22, 1.1, 2.6
_GOLDEN = 0.618034  # its multiples spread evenly, in no visible order


class WreckagePainter:
    def __init__(self, sprites: CarSprites, road: Road, camera: Camera) -> None:
        self._sprites = sprites
        self._road = road
        self._camera = camera

    def draw(self, out: list[Command], wreckage: Wreckage, state: State, light: Tint) -> None:
        sprites, age = self._sprites, wreckage.age
        scraps = sprites.crash.scraps
        for index, scrap in enumerate(wreckage.scraps):
            out.append(self._pose(scraps[index % len(scraps)], (scrap.x, scrap.y), scrap.angle, light))
        for index, wheel in wreckage.wheels.items():
            out.append(self._pose(sprites.wheels[index], (wheel.x, wheel.y), wheel.angle, light))
        if wreckage.driver:
            self._draw_driver(out, wreckage.driver, age, light)
        if wreckage.damage.sinks:
            self.draw_bubbles(out, state, age)
        elif age < _FLASH_SECONDS:
            size = 0.25 + math.sin(math.pi * math.sqrt(age / _FLASH_SECONDS))
            out.append(self._pose(sprites.crash.flash, wreckage.blow, age * 3, UNTINTED, size))

    def draw_bubbles(self, out: list[Command], state: State, age: float) -> None:
        """They stream up from the car, and end at the water's surface."""
        surface = self._road.landing(state.x, state.y)
        for index in range(_BUBBLES):
            since = age - _BUBBLE_SECONDS * index / _BUBBLES
            risen, spread = since % _BUBBLE_SECONDS, index * _GOLDEN % 1
            x = state.x + 3.2 * (spread - 0.5) + 0.12 * math.sin(7 * risen + index)
            y = state.y + risen * _BUBBLE_RISE * (0.7 + 0.2 * (index % 4))
            if since > 0 and y < surface + 0.15:
                size = (0.3 + 0.16 * (index * 3 % 5)) * min(0.4 + 3 * risen, 1)
                out.append(self._pose(self._sprites.crash.bubble, (x, y), 0, UNTINTED, size))

    def _draw_driver(self, out: list[Command], body: Flung, age: float, light: Tint) -> None:
        sprites, livery = self._sprites, self._sprites.vehicle.livery
        assert livery.driver
        cos, sin = math.cos(body.angle), math.sin(body.angle)

        def placed(along: float, up: float) -> Point:
            up -= DRIVER_MIDDLE
            return body.x + along * cos - up * sin, body.y + along * sin + up * cos

        flail = math.sin(13 * age) * min(math.hypot(body.vx, body.vy) / 5, 1)
        for swing in (0.55 + 0.5 * flail, -0.15 - 0.5 * flail):
            out.append(self._pose(sprites.crash.leg, placed(0, 0.04), body.angle + swing, light))
        neck_x, neck_y = neck = placed(*livery.driver.neck)
        out.append(self._pose(sprites.parts["torso"], placed(0, 0), body.angle, light))
        out.append(self._pose(sprites.parts["head"], neck, body.angle + 0.3 * flail, light))
        for star in range(3 if body.has_landed else 0):
            turn = 6 * age + math.tau * star / 3
            place = neck_x + 0.5 * math.cos(turn), neck_y + 0.7 + 0.12 * math.sin(turn)
            out.append(self._pose(sprites.crash.star, place, turn, UNTINTED))

    def _pose(self, sprite: Sprite, place: Point, angle: float, light: Tint, size: float = 1) -> Pose:
        zoom = size * self._camera.scale / self._sprites.unit
        return Pose(sprite, *self._camera.to_view(*place), light, -angle, zoom, zoom)

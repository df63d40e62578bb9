"""Logs and crates. They lie still until the car comes, and then each carries a scrap of road under it."""

from __future__ import annotations

import math

import pymunk

from scroller.modes.rally.solid import KNOCK, Solid
from scroller.sim.car import OWN_PARTS, TYRES_ONLY, Car
from scroller.sim.floor import FloorColliders
from scroller.sim.physics import TICK
from scroller.sim.state import Happening, Thing
from scroller.terrain.ground import Ground

_MASS = {"log": 0.05, "crate": 0.015}  # of the car's, so that every vehicle meets the same obstacle
_FRICTION = {"log": 1.0, "crate": 0.5}
_ROLLING_DRAG = 1 - 12 * TICK  # so that a tyre climbs over a log instead of bowling it along
_LEFT_BEHIND = 45.0
_CRATE_HOLDS = round(0.35 / TICK)  # after its first knock; then it breaks rather than be pushed along
_TICKS_BETWEEN_KNOCKS = round(0.35 / TICK)  # that are announced


class _Piece:
    def __init__(self, thing: Thing, space: pymunk.Space, ground: Ground, car: Car) -> None:
        self.thing, self.ticks_since_knock = thing, 0
        self.body = body = pymunk.Body()
        body.position, body.angle = (thing.x, thing.y), thing.angle
        side = 2 * thing.size
        self.shape: pymunk.Shape = (
            pymunk.Circle(body, thing.size)
            if thing.kind == "log"
            else pymunk.Poly.create_box(body, (side, side))
        )
        self.shape.mass, self.shape.friction = _MASS[thing.kind] * car.mass, _FRICTION[thing.kind]
        if thing.kind == "log":
            self.shape.filter = TYRES_ONLY
        space.add(body, self.shape)
        # In the car's own group, so that the car does not meet the ground twice.
        self.road = FloorColliders(space, ground, thing.x, 1.0, OWN_PARTS)
        self.velocity = body.velocity

    def remove(self, space: pymunk.Space) -> None:
        space.remove(self.shape, self.body, *self.road.parts)


class Pile(Solid):
    def __init__(self, things: tuple[Thing, ...], space: pymunk.Space, ground: Ground, car: Car) -> None:
        super().__init__(things, space, ground, car)
        self._pieces: list[_Piece] = []
        self._quiet = 0

    def update(self) -> list[Happening]:
        car = self._car
        nearest = min([abs(thing.x - car.x) - thing.size for thing in self.things], default=math.inf)
        self.close = nearest < car.reach + 1
        if self.close and not self._pieces:
            self._pieces = [_Piece(thing, self._space, self._ground, car) for thing in self.things]
        if nearest > _LEFT_BEHIND:
            self.remove()
        return self._act() if self._pieces else []

    def remove(self) -> None:
        for piece in self._pieces:
            piece.remove(self._space)
        self._pieces = []

    def _act(self) -> list[Happening]:
        happenings = []
        self._quiet -= 1
        for piece in self._pieces.copy():
            body, thing = piece.body, piece.thing
            (x, y), before, piece.velocity = body.position, piece.velocity, body.velocity
            piece.road.follow(x)
            piece.thing = Thing(thing.id, thing.kind, x, y, body.angle, thing.size)
            if thing.kind == "log":
                body.angular_velocity *= _ROLLING_DRAG
            if piece.ticks_since_knock:
                piece.ticks_since_knock += 1
            if not self._car.is_within(x, y, thing.size + 0.15):
                continue
            jolt = math.dist(before, piece.velocity)
            if thing.kind == "crate" and piece.ticks_since_knock > _CRATE_HOLDS:
                piece.remove(self._space)
                self._pieces.remove(piece)
                happenings.append(Happening("crate_broken", x, y))
            elif jolt > KNOCK:
                piece.ticks_since_knock = piece.ticks_since_knock or 1
                if self._quiet <= 0:
                    self._quiet = _TICKS_BETWEEN_KNOCKS
                    happenings.append(Happening("knock", x, y, jolt))
        self.things = tuple([piece.thing for piece in self._pieces])
        return happenings

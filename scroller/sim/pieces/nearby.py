"""The set pieces around the car: it makes them solid as the car comes, moves them, and drops them after."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

import pymunk

from scroller.sim.car import Car
from scroller.sim.physics import Part
from scroller.sim.pieces.moving import CrumblingPlank, Plank, Seesaw
from scroller.sim.pieces.structures import LoopGates, fixed_shapes
from scroller.sim.pieces.water import Wading
from scroller.sim.state import Happening, Thing
from scroller.terrain.ground import Ground
from scroller.theme.features import Feature

_BEHIND, _AHEAD = 50.0, 95.0
"""How far from the car a piece's moving parts are shown, whatever the window."""
_LOOK_EVERY = 5.0  # metres
_SHAPES_A_TICK = 4  # a cave has a hundred, which would make one frame late
_WITHIN_REACH = 12.0
_SPIN_KEPT = 0.2  # a springy floor throws the whole car, whichever wheel met it first
_IDS_A_PIECE = 64


class LivePiece:
    """One set piece's colliders and moving parts."""

    def __init__(self, feature: Feature, space: pymunk.Space, ground: Ground, car: Car) -> None:
        self.feature, self._space, self._car = feature, space, car
        gravity, grip = ground.terrain.gravity, ground.terrain.grip
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._gates = [LoopGates(track, car) for track in feature.loops]
        self._wadings = [Wading(water, car, gravity) for water in feature.waters]
        # Below zero, so that they are unlike any mode's.
        first_id = -(2 * round(abs(feature.left)) + (feature.left < 0) + 1) * _IDS_A_PIECE
        self.planks: list[Plank] = [
            Seesaw(number, part, body, car)
            if part.kind == "seesaw"
            else CrumblingPlank(number, part, gravity, car)
            for number, part in enumerate(feature.moving_parts, first_id)
        ]
        self._parts: list[Part] = [body, *(part for plank in self.planks for part in plank.parts)]
        space.add(*self._parts)
        self._unmade: Iterator[pymunk.Shape] | None = itertools.chain(
            fixed_shapes(feature, body, grip), *(gates.shapes(body, grip) for gates in self._gates)
        )

    def update(self) -> list[Happening]:
        """Call once a tick."""
        start, end = self.feature.hazard
        is_near = start - _WITHIN_REACH < self._car.x < end + _WITHIN_REACH
        if self._unmade:
            shapes = list(itertools.islice(self._unmade, None if is_near else _SHAPES_A_TICK))
            self._space.add(*shapes)
            self._parts += shapes
            self._unmade = self._unmade if shapes else None
        happenings = [plank.update() for plank in self.planks]
        if is_near:
            for gates in self._gates:
                gates.update()
            if self._car.solid:
                happenings += [wading.update() for wading in self._wadings]
                happenings.append(self._bounce())
        return [each for each in happenings if each]

    def swallowed(self) -> str | None:
        """How the car has been lost here, if it has."""
        car = self._car
        if any(pit.left < car.x < pit.right and car.y < pit.level for pit in self.feature.pits):
            return "fall"
        return "water" if any(wading.drowned for wading in self._wadings) else None

    def remove(self) -> None:
        self._space.remove(*self._parts)

    def _bounce(self) -> Happening | None:
        car = self._car
        for surfacing in self.feature.surfacings:
            is_on = surfacing.bounce and car.grounded and surfacing.left < car.x < surfacing.right
            if is_on and car.vy < surfacing.bounce / 2:
                car.shove(0.0, surfacing.bounce - car.vy)
                car.chassis.angular_velocity *= _SPIN_KEPT
                return Happening("bounce", car.x, self.feature.floor_at(car.x), surfacing.bounce)
        return None


class NearbyPieces:
    def __init__(self, space: pymunk.Space, ground: Ground, car: Car) -> None:
        self._space, self._ground, self._car = space, ground, car
        self._live: list[LivePiece] = []
        self._looked_at = math.inf
        self.update()

    def update(self) -> list[Happening]:
        """Call once a tick, after the car has moved."""
        if abs(self._car.x - self._looked_at) > _LOOK_EVERY:
            self._look()
        return [happening for piece in self._live for happening in piece.update()]

    def swallowed(self) -> str | None:
        """`fall` or `water`, if the car is somewhere that it cannot drive out of."""
        for piece in self._live:
            if piece.feature.hazard[0] < self._car.x < piece.feature.hazard[1]:
                return piece.swallowed()
        return None

    @property
    def has_things(self) -> bool:
        return any(piece.planks for piece in self._live)

    def things(self) -> tuple[Thing, ...]:
        return tuple([plank.thing for piece in self._live for plank in piece.planks if plank.thing])

    def restore(self) -> None:
        """Put back what has fallen, for another try."""
        for piece in self._live:
            piece.remove()
        self._live = []
        self._look()

    def _look(self) -> None:
        self._looked_at = x = self._car.x
        left, right = x - _BEHIND, x + _AHEAD
        wanted = {
            feature.left: feature
            for feature in self._ground.features(left, right)
            if left < feature.hazard[1] and feature.hazard[0] < right
        }
        kept = []
        for piece in self._live:
            if wanted.pop(piece.feature.left, None):
                kept.append(piece)
            else:
                piece.remove()
        self._live = kept + [
            LivePiece(each, self._space, self._ground, self._car) for each in wanted.values()
        ]

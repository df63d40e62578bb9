"""Spotting the daring that set pieces invite: near misses, loops and high roads."""

from __future__ import annotations

import math

from scroller.modes.common.head import Head
from scroller.sim.car import Car
from scroller.terrain.ground import Ground
from scroller.theme.features import Feature

_HEAD_ROOM = 0.75  # metres between the head and anything solid
_LIP_ROOM = 2.0  # metres past a pit's far lip
_LEAST_FLIGHT = 0.3


class Feats:
    """Each counts once a set piece, or on plain road once a flight, so that none can be farmed."""

    def __init__(self, car: Car, ground: Ground, head: Head) -> None:
        self._car, self._ground, self._head = car, ground, head
        self._done: set[tuple[str, float]] = set()
        self._took_off_at = car.x

    def watch(self, air_time: float) -> list[str]:
        """Those of this tick. `air_time` is how long the car had been in the air before it."""
        car, feature = self._car, self._ground.feature_at(self._car.x)
        kinds = self._on_piece(feature, air_time) if feature else []
        if car.grounded:
            self._took_off_at = car.x
        elif air_time > _LEAST_FLIGHT and self._head.room < _HEAD_ROOM:
            kinds.append("near_miss")
        place = feature.left if feature else self._took_off_at
        new = [kind for kind in kinds if (kind, place) not in self._done]
        self._done.update((kind, place) for kind in new)
        return new

    def _on_piece(self, feature: Feature, air_time: float) -> list[str]:
        car, kinds = self._car, []
        if not car.on_wheels:
            return []
        if air_time > _LEAST_FLIGHT and any(0 < car.x - pit.right < _LIP_ROOM for pit in feature.pits):
            kinds.append("near_miss")
        if feature.loops and math.cos(car.incline) < -0.9:
            kinds.append("loop")
        decks = (slab for slab in feature.slabs if slab.kind == "deck" and slab.left < car.x < slab.right)
        is_a_choice = any(pace.daring for pace in feature.paces)  # a deck may also be the only way
        if is_a_choice and any(car.y > deck.top_at(car.x) for deck in decks):
            kinds.append("high_road")
        return kinds

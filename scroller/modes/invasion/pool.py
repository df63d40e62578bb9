"""Fixed pools of things that are made once and reused."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from scroller.sim.state import Thing


class Actor:
    """Whatever the rules move. Each has its own fields besides, which whoever takes it must set."""

    id = 0
    kind = ""
    x = y = vx = vy = angle = size = mood = age = 0.0

    def thing(self) -> Thing:
        return Thing(self.id, self.kind, self.x, self.y, self.angle, self.size, self.mood)

    def touches(self, x: float, y: float, radius: float) -> bool:
        return (self.x - x) ** 2 + (self.y - y) ** 2 < (self.size + radius) ** 2


A = TypeVar("A", bound=Actor)


class Pool(Generic[A]):
    def __init__(self, make: Callable[[], A], count: int) -> None:
        self._free = [make() for _ in range(count)]
        self.live: tuple[A, ...] = ()
        """Replaced, never changed, so that a loop over it may take and release."""

    def take(self, id: int, kind: str, x: float, y: float, size: float) -> A | None:
        """One at rest at this place, or None if all are in use."""
        if not self._free:
            return None
        actor = self._free.pop()
        actor.id, actor.kind, actor.x, actor.y, actor.size = id, kind, x, y, size
        actor.vx = actor.vy = actor.angle = actor.mood = actor.age = 0.0
        self.live += (actor,)
        return actor

    def release(self, actor: A) -> None:
        self.live = tuple([other for other in self.live if other is not actor])
        self._free.append(actor)

"""The world at a moment between two states."""

from __future__ import annotations

from scroller.base.maths import lerp
from scroller.sim.state import RivalState, State, Thing, Wheel

LONGEST_STEP = 8.0
"""Metres. A car that moves further in one tick has been put down elsewhere, and was never in between."""


def _wheel_between(old: Wheel, new: Wheel, share: float) -> Wheel:
    x, y = lerp(old.x, new.x, share), lerp(old.y, new.y, share)
    return Wheel(x, y, lerp(old.angle, new.angle, share), new.touching, new.slip)


def _thing_between(old: Thing, new: Thing, share: float) -> Thing:
    x, y = lerp(old.x, new.x, share), lerp(old.y, new.y, share)
    return Thing(new.id, new.kind, x, y, lerp(old.angle, new.angle, share), new.size, new.mood)


def _rival_between(old: RivalState, new: RivalState, share: float) -> RivalState:
    if abs(new.x - old.x) > LONGEST_STEP:
        return new
    return RivalState(*[lerp(start, end, share) for start, end in zip(old, new, strict=True)])


def between(before: State, after: State, share: float) -> State:
    rivals = after.rivals
    if rivals and before.rivals:
        rivals = tuple([_rival_between(*pair, share) for pair in zip(before.rivals, rivals, strict=True)])
    if abs(after.x - before.x) > LONGEST_STEP:
        return after._replace(seconds=lerp(before.seconds, after.seconds, share), rivals=rivals)
    pairs = zip(before.wheels, after.wheels, strict=True)
    wheels = tuple([_wheel_between(old, new, share) for old, new in pairs])
    return after._replace(
        seconds=lerp(before.seconds, after.seconds, share),
        x=lerp(before.x, after.x, share),
        y=lerp(before.y, after.y, share),
        angle=lerp(before.angle, after.angle, share),
        wheels=wheels,
        things=things_between(before.things, after.things, share),
        rivals=rivals,
    )


def things_between(before: tuple[Thing, ...], after: tuple[Thing, ...], share: float) -> tuple[Thing, ...]:
    if before is after or not before:
        return after
    earlier = {thing.id: thing for thing in before}
    things = []
    for new in after:
        old = earlier.get(new.id, new)
        things.append(new if old is new else _thing_between(old, new, share))
    return tuple(things)

"""The world at a moment between two states."""

from __future__ import annotations

from scroller.base.maths import lerp
from scroller.sim.state import State, Thing, Wheel


def between(before: State, after: State, share: float) -> State:
    wheels = tuple(
        Wheel(lerp(a.x, b.x, share), lerp(a.y, b.y, share), lerp(a.angle, b.angle, share), *b[3:])
        for a, b in zip(before.wheels, after.wheels, strict=True)
    )
    return after._replace(
        seconds=lerp(before.seconds, after.seconds, share),
        x=lerp(before.x, after.x, share),
        y=lerp(before.y, after.y, share),
        angle=lerp(before.angle, after.angle, share),
        wheels=wheels,
        things=things_between(before.things, after.things, share),
    )


def things_between(before: tuple[Thing, ...], after: tuple[Thing, ...], share: float) -> tuple[Thing, ...]:
    if before is after or not before:
        return after
    earlier = {thing[0]: thing for thing in before}
    return tuple(
        [
            new
            if (old := earlier.get(new[0], new)) is new
            else Thing(
                *new[:2],
                lerp(old.x, new.x, share),
                lerp(old.y, new.y, share),
                lerp(old.angle, new.angle, share),
                *new[5:],
            )
            for new in after
        ]
    )

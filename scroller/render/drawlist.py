"""A frame as plain commands, back to front, in pixels. Scene logic writes them; painters carry them out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from scroller.art.colour import Colour
from scroller.art.pen import Point
from scroller.pages.strip import Strip
from scroller.render.sprites import Flipbook, Sprite

Tint: TypeAlias = tuple[int, int, int, int]
"""Premultiplied red, green, blue and opacity, from 0 to 255."""

UNTINTED: Tint = (255, 255, 255, 255)


def tint(colour: Colour, opacity: float = 1.0, step: int = 1) -> Tint:
    """A `step` above 1 makes a slowly changing tint change less often, which spares painters work."""
    r, g, b, a = colour
    a = min(a * opacity, 1) * 255 / step
    return (
        min(round(min(r, 1) * a) * step, 255),
        min(round(min(g, 1) * a) * step, 255),
        min(round(min(b, 1) * a) * step, 255),
        min(round(a) * step, 255),
    )


def alike(these: Iterable[Tint], those: Iterable[Tint]) -> bool:
    """Whether each is within a level of its fellow, and clear only if that is."""
    return all(
        abs(r - r2) < 2 and abs(g - g2) < 2 and abs(b - b2) < 2 and abs(a - a2) < 2 and (a == 0) == (a2 == 0)
        for (r, g, b, a), (r2, g2, b2, a2) in zip(these, those, strict=True)
    )


class Fill(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    tint: Tint


class Pose(NamedTuple):
    """A sprite with its anchor at (x, y): scaled, then turned clockwise on screen, in radians."""

    sprite: Sprite
    x: float
    y: float
    tint: Tint = UNTINTED
    angle: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0


class Clipped(NamedTuple):
    """The part of a soft glow within an outline, all of which can be seen from its first point."""

    pose: Pose
    outline: Sequence[Point]


class Stamps(NamedTuple):
    """Many frames of a flipbook, unscaled: a frame's number and its anchor's place for each."""

    book: Flipbook
    tint: Tint
    marks: Sequence[tuple[int, float, float]]


class DepthStrips(NamedTuple):
    """One depth: strips side by side, the first with its left edge and its row 0 at (x, y)."""

    strips: tuple[Strip, ...]
    upcoming: tuple[Strip, ...]
    """Not drawn, but likely to be soon."""
    tints: tuple[Tint, ...]
    """One for each layer."""
    x: float
    y: float
    scale: float | None
    """None for a depth that never zooms."""
    floor: int
    """Everything from this row down is hidden by what follows."""
    parallax: float = 1.0
    """How fast it scrolls, as a share of the road's speed."""
    drift: float = 0.0
    """Metres a second that it moves by itself."""


class Sky(NamedTuple):
    """An opaque gradient and what lies in it."""

    stops: tuple[Tint, ...]
    """Evenly spaced from the top down to `horizon`."""
    horizon: float
    poses: tuple[Pose, ...]


class Backdrop(NamedTuple):
    sky: Sky
    floor: int


class FadingPicture(NamedTuple):
    """The picture that was on show, fading out over this one."""

    draw: Callable[[], Sequence[Command]]
    """Gives its commands as they are now. It is the same function for the whole of one fade."""
    opacity: float


class Pane(NamedTuple):
    """A picture in a band across this one. Its commands count rows from `top`, and are cut off at its edges.

    Panes do not nest, and hold no `FadingPicture`.
    """

    top: int
    height: int
    commands: Sequence[Command]


Command: TypeAlias = Fill | Pose | Clipped | Stamps | DepthStrips | Backdrop | FadingPicture | Pane


def flattened(commands: Sequence[Command]) -> Iterator[Command]:
    """The commands, with each pane's own in its place."""
    for command in commands:
        if type(command) is Pane:
            yield from command.commands
        else:
            yield command

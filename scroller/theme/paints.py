"""The paints that rank unlocks, and how a vehicle takes one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import WHITE, Colour, ColourLike, mix, rgba
from scroller.art.pen import Point
from scroller.theme.livery import Picture
from scroller.theme.vehicle import Vehicle

_BLACK: Colour = (0.0, 0.0, 0.0, 1.0)
_FURTHER_TONE = 0.7
"""Each tone beyond a paint's own shade or light keeps this share of the last one's colour."""


class Tones(NamedTuple):
    shade: ColourLike
    base: ColourLike
    light: ColourLike


class PaintJob(NamedTuple):
    name: str
    bodywork: Tones
    accent: Tones
    rank: int
    """The rank that unlocks it."""


_NAVY = Tones("#18245c", "#283c8c", "#5570c8")
_CORAL = Tones("#c23c48", "#ff6a5c", "#ffb09a")
_BRASS = Tones("#a8781f", "#f0c04a", "#fff0b0")
_MINT = Tones("#2a9c86", "#62e6c0", "#c4ffe8")
_SCARLET = Tones("#9c1830", "#e82c40", "#ff8078")
_NEON = Tones("#b8207c", "#ff48a8", "#ffa8d8")
_JET = Tones("#1c1a28", "#34304a", "#625c80")

PAINTS: Mapping[str, PaintJob] = {
    paint.name: paint
    for paint in (
        PaintJob("Tangerine", Tones("#c8440f", "#ff741c", "#ffb56a"), _NAVY, 2),
        PaintJob("Glacier", Tones("#4a94c4", "#84d0f0", "#d8f6ff"), _CORAL, 3),
        PaintJob("Racing Green", Tones("#0d5238", "#17804f", "#52bc80"), _BRASS, 5),
        PaintJob("Cherry", Tones("#620e30", "#a01840", "#e05070"), _BRASS, 6),
        PaintJob("Lavender", Tones("#7862c4", "#b098f0", "#e2d4ff"), _MINT, 8),
        PaintJob("Silver", Tones("#7c86a2", "#b8c2d6", "#f2f6ff"), _SCARLET, 9),
        PaintJob("Midnight", Tones("#1a1c48", "#2e3478", "#6474d8"), _NEON, 12),
        PaintJob("Gold", Tones("#a8741a", "#e8b830", "#fff2a8"), _JET, 16),
    )
}


def with_paint(vehicle: Vehicle, name: str | None) -> Vehicle:
    """The vehicle in one of `PAINTS`, or in its own colours for any other name, since it may be saved data.

    One whose livery names no `bodywork` stays as it is.
    """
    livery = vehicle.livery
    paint = PAINTS.get(name or "") if livery.bodywork else None
    if (paint.name if paint else None) == livery.paint:
        return vehicle
    swaps = (*_swaps(livery.bodywork, paint.bodywork), *_swaps(livery.accent, paint.accent)) if paint else ()

    def repainted(picture: Picture) -> Picture:
        original = picture.original if isinstance(picture, _Repainted) else picture
        return _Repainted(original, swaps) if swaps else original

    livery = replace(
        livery,
        body=repainted(livery.body),
        wheel=repainted(livery.wheel),
        cabin=repainted(livery.cabin) if livery.cabin else None,
        links=tuple(replace(link, picture=repainted(link.picture)) for link in livery.links),
        paint=paint.name if paint else None,
    )
    return replace(vehicle, livery=livery)


def own_paint(vehicle: Vehicle) -> PaintJob:
    """The colours that a vehicle with `bodywork` was made in, for a swatch."""
    livery = vehicle.livery
    return PaintJob("Original", _tones(livery.bodywork), _tones(livery.accent or livery.bodywork), 1)


def _tones(colours: Sequence[ColourLike]) -> Tones:
    base, darker, lighter = _by_lightness(colours)
    return Tones(darker[0] if darker else base, base, lighter[0] if lighter else base)


def _by_lightness(colours: Sequence[ColourLike]) -> tuple[Colour, list[Colour], list[Colour]]:
    """The first colour, those darker than it and those lighter, each with the nearest to it first."""

    def lightness(colour: Colour) -> float:
        return sum(colour[:3])

    base, *others = map(rgba, colours)
    others.sort(key=lambda colour: abs(lightness(colour) - lightness(base)))
    darker = [colour for colour in others if lightness(colour) < lightness(base)]
    return base, darker, [colour for colour in others if colour not in darker]


def _swaps(colours: Sequence[ColourLike], tones: Tones) -> Iterator[tuple[Colour, Colour]]:
    """Each of a livery's colours, and the tone that takes its place."""
    if not colours:
        return
    base, darker, lighter = _by_lightness(colours)
    yield base, rgba(tones.base)
    for olds, nearest, furthest in ((darker, tones.shade, _BLACK), (lighter, tones.light, WHITE)):
        for step, old in enumerate(olds):
            yield old, mix(furthest, nearest, _FURTHER_TONE**step)


@dataclass(frozen=True)
class _Repainted:
    """A picture in other colours. Equal ones compare equal, so that their sprites are made once."""

    original: Picture
    swaps: tuple[tuple[Colour, Colour], ...]

    def __call__(self, brush: Brush) -> None:
        self.original(_SwappingBrush(brush, {old[:3]: new[:3] for old, new in self.swaps}))


class _SwappingBrush(Brush):
    """Swaps colours and keeps their opacity. The brush that it wraps, which may be any kind, paints."""

    def __init__(self, brush: Brush, swaps: Mapping[tuple[float, ...], tuple[float, float, float]]) -> None:
        super().__init__(brush.context)
        self._brush, self._swaps = brush, swaps

    def fill(self, colour: ColourLike) -> None:
        self._brush.fill(self._swapped(colour))

    def fill_linear(self, start: Point, end: Point, *colours: ColourLike) -> None:
        self._brush.fill_linear(start, end, *map(self._swapped, colours))

    def fill_radial(self, centre: Point, radius: float, *colours: ColourLike) -> None:
        self._brush.fill_radial(centre, radius, *map(self._swapped, colours))

    def erase(self) -> None:
        self._brush.erase()

    @contextmanager
    def inside(self) -> Iterator[None]:
        with self._brush.inside():
            yield

    def _swapped(self, colour: ColourLike) -> Colour:
        red, green, blue, opacity = rgba(colour)
        return *self._swaps.get((red, green, blue), (red, green, blue)), opacity

"""A thing in several materials, grown once so that each layer can draw its own part of it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from scroller.art.pen import Pen, Point

Outline: TypeAlias = Sequence[Point]
Part: TypeAlias = Outline | Callable[[Pen], None]
"""The corners of a polygon, or a function that draws."""


class Figure:
    """Parts around a foot at (0, 0), sorted by material: any name that a theme likes, such as an enum's."""

    def __init__(self, parts: Mapping[Any, Part] | None = None) -> None:
        self._parts: dict[Hashable, list[Part]] = {name: [part] for name, part in (parts or {}).items()}

    def add(self, material: Hashable, *parts: Part) -> None:
        self._parts.setdefault(material, []).extend(parts)

    def box(self, material: Hashable, middle: float, bottom: float, width: float, height: float) -> None:
        self.add(material, lambda pen: pen.rectangle(middle - width / 2, bottom, width, height))

    def line(self, material: Hashable, points: Outline, width: float, tip: float | None = None) -> None:
        """A limb with square ends."""
        self.add(material, lambda pen: pen.limb(points, width, tip, rounded=False))

    def place(self, other: Figure, x: float, y: float, scale: float = 1) -> None:
        """Take in all of another figure, with its foot at (x, y)."""
        for material in other._parts:
            self.add(material, partial(other.draw, material=material, x=x, y=y, scale=scale))

    def draw(self, pen: Pen, material: Hashable, x: float = 0, y: float = 0, scale: float = 1) -> None:
        if material in self._parts:
            with pen.at(x, y, scale):
                for part in self._parts[material]:
                    if callable(part):
                        part(pen)
                    else:
                        pen.polygon(part)

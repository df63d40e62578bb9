"""Scenery: depths from far to near, each a stack of layers of one colour."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from scroller.art.colour import ColourLike, rgba
from scroller.theme.light import Light
from scroller.theme.page import Page

ContentProvider: TypeAlias = Callable[[Page], None]
"""Adds everything that shows between `page.left` and `page.right` to the page's one path."""


@dataclass(frozen=True)
class Layer:
    """One path a page, filled once with one colour."""

    provider: ContentProvider
    colour: ColourLike | Callable[[Light], ColourLike]
    """Its colour in white light, or a function of the hour's light that takes the place of shading."""
    _: KW_ONLY
    lit: float = 0.0
    """0 takes the hour's shade, 1 its direct light."""
    facing: float = 0.0
    """Added to `lit` when the sun is far to the right, and taken from it when far to the left."""
    lamp: bool = False
    """Shines in its own colour, and only after dark."""
    weather: str | None = None
    """Shows only in the weather of this name."""
    within: ContentProvider | None = None
    """Clips it to the earlier layer of this depth that has that provider."""
    blur: float = 0.0
    """Softens its edge over about this many metres."""
    fade: tuple[float, float] | None = None
    """It is clear at the first height and whole at the second."""

    @property
    def opaque(self) -> bool:
        """Whether it hides what is behind it at every hour and in any weather."""
        colour = self.colour
        return not (callable(colour) or self.lamp or self.weather) and rgba(colour)[3] == 1


@dataclass(frozen=True, kw_only=True)
class Depth:
    """Layers that scroll together, listed back to front."""

    name: str
    parallax: float
    """Its speed against the road's: 0 stands still, exactly 1 is the road, more is in front of it."""
    layers: tuple[Layer, ...]
    haze: float = 0.0
    """How far its colours fade to the hour's haze, from 0 to 1."""
    mist: float = 0.0
    """How far its foot fades to the hour's mist, from 0 to 1."""
    mist_between: tuple[float, float] = (4.0, -2.0)
    """The mist begins at the first height and is thickest from the second down."""
    drift: float = 0.0
    """Its own speed in metres a second, as for clouds."""

    @property
    def is_road(self) -> bool:
        return self.parallax == 1

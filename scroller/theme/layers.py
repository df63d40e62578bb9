"""Scenery: depths from far to near, each a stack of layers of one colour."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Any, TypeAlias

from scroller.art.colour import Colour, ColourLike, rgba
from scroller.base.theme_faults import ThemeFault, definition, theme_fault
from scroller.theme.fields import Checked, as_colour
from scroller.theme.light import Light
from scroller.theme.limits import require_within
from scroller.theme.page import Page

ContentProvider: TypeAlias = Callable[[Page], None]
"""Adds everything that shows between `page.left` and `page.right` to the page's one path."""


def are_equal(one: Any, other: Any) -> bool:
    """Like `==`, except that two partials of the same function and arguments are equal too."""
    if isinstance(one, partial) and isinstance(other, partial):
        return (
            are_equal(one.func, other.func)
            and len(one.args) == len(other.args)
            and all(map(are_equal, one.args, other.args))
            and one.keywords.keys() == other.keywords.keys()
            and all(are_equal(value, other.keywords[name]) for name, value in one.keywords.items())
        )
    return one is other or (one == other) is True  # arrays compare to arrays


def _guarded(function: Callable[[Light], ColourLike], light: Light) -> Colour:
    """A colour function may go wrong at any hour, and would otherwise do so deep in a frame."""
    try:
        colour = function(light)
    except (Exception, SystemExit) as error:
        raise theme_fault("", error) from error
    try:
        return as_colour(colour, "what a colour function returns")
    except ValueError as error:
        raise ThemeFault(str(error), definition(function)) from error


@dataclass(frozen=True)
class Layer(Checked):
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
    fair: bool = False
    """Fades away in thick weather, as white clouds should."""
    within: ContentProvider | None = None
    """Clips it to the earlier layer of this depth that has that provider."""
    blur: float = 0.0
    """Softens its edge over about this many metres."""
    fade: tuple[float, float] | None = None
    """It is clear at the first height and whole at the second."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, blur=(0, 10))
        if self.fade and self.fade[0] == self.fade[1]:
            raise ValueError("Layer.fade needs two different heights")
        if callable(self.colour):
            object.__setattr__(self, "colour", partial(_guarded, self.colour))

    @property
    def opaque(self) -> bool:
        """Whether it hides what is behind it at every hour and in any weather."""
        colour = self.colour
        return not (callable(colour) or self.lamp or self.weather or self.fair) and rgba(colour)[3] == 1


@dataclass(frozen=True, kw_only=True)
class Depth(Checked):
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

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, parallax=(0, 4), haze=(0, 1), mist=(0, 1), drift=(-100, 100))
        if self.mist_between[0] == self.mist_between[1]:
            raise ValueError("Depth.mist_between needs two different heights")
        object.__setattr__(self, "layers", tuple(map(self._linked, self.layers)))

    def _linked(self, layer: Layer) -> Layer:
        """The layer, with its `within` changed to the first of this depth's providers that equals it."""
        providers = (each.provider for each in self.layers) if layer.within else ()
        match = next((provider for provider in providers if are_equal(provider, layer.within)), layer.within)
        return layer if match is layer.within else replace(layer, within=match)

    @property
    def is_road(self) -> bool:
        return self.parallax == 1

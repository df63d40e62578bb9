"""The showroom's sprites, painted off the frame's thread."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from scroller.render.sprites import Sprite, pack, sketch
from scroller.sim.upgrades import UPGRADES, upgraded
from scroller.theme.garage import with_driver
from scroller.theme.livery import Driver, Picture
from scroller.theme.paints import with_paint
from scroller.theme.vehicle import Vehicle
from scroller.ui.portrait import portrait_scale, vehicle_portrait

_SPARE_SPRITES = 32
"""How many are kept that are no longer on show."""
_SMALLEST_BOX = (4.3, 2.6)
"""A box stands for at least these metres, so that a bike is not blown up to the size of a truck."""


class Outfit(NamedTuple):
    """A standard vehicle, and what it is to be shown with."""

    vehicle: Vehicle
    driver: Driver | None = None
    paint: str | None = None
    levels: tuple[tuple[str, int], ...] = ()

    def with_level(self, part: str, level: int) -> Outfit:
        return self._replace(levels=tuple(sorted((dict(self.levels) | {part: level}).items())))

    def level(self, part: str) -> int:
        return min(dict(self.levels).get(part, 0), len(UPGRADES[part].prices))

    @property
    def tuned(self) -> Vehicle:
        """With its upgrades alone, for its figures."""
        return _tuned(self.vehicle, self.levels)


@lru_cache(64)
def _tuned(vehicle: Vehicle, levels: tuple[tuple[str, int], ...]) -> Vehicle:
    return upgraded(vehicle, dict(levels))


def outfit_sprite(outfit: Outfit, width: int, height: int) -> Sprite:
    """Within a box of so many pixels, anchored in the middle of its foot."""
    vehicle = with_paint(outfit.tuned, outfit.paint)
    if outfit.driver:
        vehicle = with_driver(vehicle, outfit.driver)
    largest = min(width / _SMALLEST_BOX[0], height / _SMALLEST_BOX[1])
    return vehicle_portrait(vehicle, min(_scale_when_full(outfit.vehicle, width, height), largest))


@lru_cache(64)
def _scale_when_full(vehicle: Vehicle, width: int, height: int) -> float:
    """Room is left for every upgrade, so that fitting one never changes the vehicle's size."""
    full = tuple((part, len(upgrade.prices)) for part, upgrade in UPGRADES.items())
    return portrait_scale(_tuned(vehicle, full), width, height)


def picture_sprite(picture: Picture, pixels_per_metre: float) -> Sprite:
    return pack([sketch(picture, pixels_per_metre)])[0]


class BackgroundSprites:
    """Each round of asking, between `begin` and `end`, says what is wanted, most urgent first."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._ready: dict[Hashable, Sprite] = {}
        self._wanted: dict[Hashable, Callable[[], Sprite]] = {}
        self._asked: dict[Hashable, Callable[[], Sprite]] = {}
        """In the round under way, which may be given up before its `end`."""
        self._painting: tuple[Hashable, Future[Sprite]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._painting is not None

    def begin(self) -> None:
        self._asked = {}

    def get(self, make: Callable[..., Sprite], *details: Hashable) -> Sprite | None:
        """What `make(*details)` gives, or None until that has been painted."""
        key = (make, *details)
        self._asked[key] = lambda: make(*details)
        return self._ready.get(key)

    @contextmanager
    def first(self) -> Iterator[None]:
        """What is asked for within this goes before all that has been asked for so far."""
        earlier, self._asked = self._asked, {}
        yield
        self._asked |= earlier

    def end(self) -> None:
        self._wanted = self._asked
        for key in [key for key in self._ready if key not in self._wanted][:-_SPARE_SPRITES]:
            del self._ready[key]
        self._paint_next()

    def update(self) -> bool:
        """Take in a finished sprite, and say whether there was one."""
        if self._painting is None or not self._painting[1].done():
            return False
        (key, painted), self._painting = self._painting, None
        self._ready[key] = painted.result()
        self._paint_next()
        return True

    def _paint_next(self) -> None:
        """One at a time, so that quick browsing leaves no queue of stale work before a scene's sprites."""
        if self._painting is None:
            key = next((key for key in self._wanted if key not in self._ready), None)
            if key is not None:
                self._painting = key, self._worker.submit(self._wanted[key])

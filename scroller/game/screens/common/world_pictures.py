"""Small pictures of worlds for cards, made in another process and kept."""

from __future__ import annotations

from collections import OrderedDict, deque
from functools import cache, lru_cache
from typing import NamedTuple

import cairo

from scroller.base.child_process import MOST_RESTARTS, Child
from scroller.catalogue.loading import LoadedTheme
from scroller.game.art_cache import art_cache
from scroller.game.screens.common.picture_worker import Order
from scroller.game.session import Session
from scroller.pages.disk import DiskCache
from scroller.render.sprites import Sprite
from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY
from scroller.theme.light import light_at
from scroller.ui.card_pictures import card_sprite, sky_card

FRAMES_BEFORE_STARTING = 10
"""So that launching has the processor to itself."""
_MOST_PIXELS = 6_000_000


class WorldView(NamedTuple):
    """A place in a world. By default it is seen at the world's opening hour, in clear weather."""

    loaded: LoadedTheme
    seed: int
    plan: RoadPlan = EASY
    at: float = 0.0
    hour: float | None = None
    weather: str | None = None


class WorldPictures:
    def __init__(self, art: DiskCache | None) -> None:
        self.wanted: list[Order] = []
        """Those that the menu on show is waiting for."""
        self._art = art
        self._made: OrderedDict[Order, Sprite | None] = OrderedDict()
        self._placeholder = lru_cache(32)(sky_card)
        self._worker: Child | None = None
        self._in_hand: Order | None = None
        self._replies: deque[bytes | None] = deque()
        self._frames = self._deaths = 0

    def picture(self, view: WorldView, size: tuple[int, int], radius: float) -> Sprite:
        """Anchored in the middle. Until it is ready, it is only the sky's colours."""
        theme = view.loaded.theme
        hour = theme.start_hour if view.hour is None else view.hour
        order = Order(view.loaded.address, view.seed, view.plan, view.at, hour, view.weather, size, radius)
        if order in self._made:
            self._made.move_to_end(order)
        elif order not in self.wanted and self._deaths <= MOST_RESTARTS:
            self.wanted.append(order)
        light = light_at(theme.lights, hour)
        return self._made.get(order) or self._placeholder(size, radius, light.sky, light.shade)

    def update(self) -> bool:
        """Once a frame, while a menu is waiting. Says whether it has something new to show."""
        self._frames += 1
        if self._in_hand and self._replies:
            self.keep(self._in_hand, self._replies.popleft())
            self._in_hand = None
            return True
        if self._worker and not self._worker.alive and not self._replies:
            self._deaths += self._in_hand is not None
            self._worker = self._in_hand = None
            return True
        if self.wanted and not self._in_hand and self._frames > FRAMES_BEFORE_STARTING:
            self._worker = self._worker or Child(Order.__module__, self._replies.append)
            self._in_hand = self.wanted[0]
            self._worker.send((self._in_hand, self._art))
        return False

    def keep(self, order: Order, pixels: bytes | None) -> None:
        self._made[order] = None
        if pixels:
            sheet = cairo.ImageSurface.create_for_data(
                memoryview(bytearray(pixels)), cairo.FORMAT_ARGB32, *order.size
            )
            self._made[order] = card_sprite(sheet)
        # What is on show covers at most the window, so it is never what is dropped.
        limit = max(_MOST_PIXELS, 24 * order.size[0] * order.size[1])
        while sum(each.size[0] * each.size[1] for each in self._made) > limit:
            self._made.popitem(last=False)

    def close(self) -> None:
        if self._worker:
            self._worker.close()


@cache
def pictures_of(session: Session) -> WorldPictures:
    """The pictures that all of a game's menus share."""
    pictures = WorldPictures(art_cache(session.game.settings))
    session.cleanup.callback(pictures_of.cache_clear)
    session.cleanup.callback(pictures.close)
    return pictures

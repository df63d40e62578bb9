"""Where the road's crust of snow lies. Set pieces cut it off, thin it out, or stand above it."""

from __future__ import annotations

from scroller.art import smoothstep
from scroller.theme import Page, Profile
from scroller_themes.alpine.piece_art.crevasses import sheer_faces
from scroller_themes.alpine.piece_art.structures import JumpTrestle
from scroller_themes.alpine.piece_art.surfaces import SNOW_TAPER
from scroller_themes.alpine.pieces import SKI_JUMP

_REACH = 10.0


class Crust:
    def __init__(self, page: Page) -> None:
        self._page = page
        features = page.features(reach=_REACH)
        self._trestles = [JumpTrestle.of(each) for each in features if each.kind == SKI_JUMP.kind]
        self._bare = [(part.left, part.right) for each in features for part in each.surfacings]
        self._bare += [
            (water.left + SNOW_TAPER, water.right - SNOW_TAPER) for each in features for water in each.waters
        ]
        self._pits = [(pit.left, pit.right) for each in features for pit in each.pits]
        self._breaks = [
            *self._bare,
            *self._pits,
            *((each.start[0], each.end[0]) for each in self._trestles),
            *((face[0][0], face[0][0]) for each in features for face in sheer_faces(each)),
        ]

    def top(self, x: float) -> float:
        """The height of the land: the road's, except under a ski jump."""
        ground = self._page.ground(x)
        for trestle in self._trestles:
            if trestle.start[0] < x < trestle.end[0]:
                return trestle.snow_at(x, ground)
        return ground

    def at_depth(self, depth: Profile) -> Profile:
        """A line this far down in the snow. Where there is no such snow, it lies on the land."""

        def height(x: float) -> float:
            top, down = self.top(x), depth(x)
            for left, right in self._bare:
                down *= smoothstep(0, SNOW_TAPER, max(left - x, x - right))
            for left, right in self._pits:
                if left < x < right:
                    return min(self._page.brim(x) - down, top)
            return top - down

        return height

    def is_whole(self, x: float, reach: float = 0.0) -> bool:
        """Whether it lies unbroken on the road for `reach` to either side."""
        return not any(left - reach <= x <= right + reach for left, right in self._breaks)

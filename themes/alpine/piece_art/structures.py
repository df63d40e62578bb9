"""What people have built: the ski jump, and the loops and seesaws that a copy of this theme may add."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

from scroller.art import Figure, Point, lerp
from scroller.theme import Feature, LoopTrack, MovingPart
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import band, floor_step, hang_icicles, places

_TRESTLE_LENGTH = 20.0
_FLAGGED_LENGTH = 56.0


class JumpTrestle(NamedTuple):
    """The timber end of a ski jump's in-run. The snow runs on under it, from `start` to `end`."""

    start: Point
    end: Point

    @classmethod
    def of(cls, feature: Feature) -> JumpTrestle:
        floor = feature.floor
        foot = max(range(1, len(floor)), key=lambda step: floor[step - 1] - floor[step])
        x = feature.left + foot * floor_step(feature)
        return cls((x - _TRESTLE_LENGTH, feature.floor_at(x - _TRESTLE_LENGTH)), (x, floor[foot]))

    @property
    def clearing(self) -> tuple[float, float]:
        """The ends of the stretch in which nothing grows."""
        return self.start[0] - 12, self.end[0] + _FLAGGED_LENGTH + 2

    def snow_at(self, x: float, floor: float) -> float:
        """The height of the snow under a place where the in-run is at `floor`."""
        share = (x - self.start[0]) / _TRESTLE_LENGTH
        hollow = 2.2 * math.sin(math.pi * share) ** 2
        return min(lerp(self.start[1], self.end[1], share) - hollow, floor)


def ski_jump(figure: Figure, rng: Random, feature: Feature) -> None:
    trestle, floor = JumpTrestle.of(feature), feature.floor_at
    start, foot = trestle.start[0], trestle.end[0]
    lip = foot - floor_step(feature)

    def snow(x: float) -> float:
        return trestle.snow_at(x, floor(x)) - 0.2

    def beam(x: float) -> float:
        return floor(x) - 0.5

    figure.add(AlpineMaterial.TIMBER, band(start, lip, lambda x: floor(x) - 0.1, beam))
    figure.add(AlpineMaterial.SNOW, band(start, lip, floor, lambda x: floor(x) - 0.16))
    figure.add(
        AlpineMaterial.TIMBER, [(lip, floor(lip)), (foot + 0.05, floor(foot) - 0.2), (lip - 0.2, snow(lip))]
    )
    posts = places(start + 2, lip - 0.1, 1.8)
    for x, next_x in pairwise(posts):
        if beam(x) > snow(x):
            figure.line(AlpineMaterial.TIMBER, [(x, snow(x)), (x, beam(x) + 0.1)], 0.22)
            figure.line(AlpineMaterial.TIMBER, [(x, snow(x)), (next_x, beam(next_x))], 0.1)
            figure.line(AlpineMaterial.TIMBER, [(x, beam(x)), (next_x, snow(next_x))], 0.1)
    hang_icicles(figure, AlpineMaterial.ICE, rng, (start + 6, lip), beam, 0.6)
    for x in places(start - 10, lip - 0.4, 7.5):
        figure.place(_lantern(), x, floor(x))
    figure.place(_judges_tower(), foot + 9, floor(foot + 9))
    for x in places(foot + 16, foot + _FLAGGED_LENGTH, 5):
        figure.place(_pennant(rng), x, floor(x))


def _lantern() -> Figure:
    figure = Figure()
    figure.line(AlpineMaterial.DARK, [(0, -0.2), (0, 2.7), (-0.45, 2.7)], 0.06)
    figure.add(AlpineMaterial.DARK, [(-0.64, 2.5), (-0.42, 2.7), (-0.2, 2.5)])
    for material in (AlpineMaterial.ICE, AlpineMaterial.LAMP):
        figure.box(material, -0.42, 2.22, 0.24, 0.28)
    return figure


def _pennant(rng: Random) -> Figure:
    figure = Figure()
    figure.line(AlpineMaterial.DARK, [(0, -0.3), (0, 2.1)], 0.05)
    figure.add(AlpineMaterial.TIMBER, [(0, 2.1), (-rng.uniform(0.8, 1), rng.uniform(1.65, 1.9)), (0, 1.55)])
    return figure


def _judges_tower() -> Figure:
    figure = Figure()
    for side in (-1, 1):
        figure.line(AlpineMaterial.TIMBER, [(side * 0.95, -0.6), (side * 0.65, 2.3)], 0.11)
        figure.line(AlpineMaterial.TIMBER, [(side * 0.9, 0), (-side * 0.65, 2.2)], 0.06)
        for material in (AlpineMaterial.DARK, AlpineMaterial.LAMP):
            figure.box(material, side * 0.45, 2.8, 0.66, 0.5)
    figure.add(AlpineMaterial.TIMBER, [(-0.9, 2.2), (0.9, 2.2), (1.1, 3.5), (0, 4.1), (-1.1, 3.5)])
    eaves = [(-1.45, 3.4), (0, 4.2), (1.45, 3.4)]
    figure.line(AlpineMaterial.DARK, eaves, 0.14)
    figure.line(AlpineMaterial.SNOW, [(x, y + 0.14) for x, y in eaves], 0.18)
    return figure


def loop(figure: Figure, track: LoopTrack) -> None:
    """A ring of ice outside the track, with packed snow where the tyres run."""
    for material, thickness in (
        (AlpineMaterial.BLUE_ICE, 0.9),
        (AlpineMaterial.ICE, 0.4),
        (AlpineMaterial.SNOW, 0.16),
    ):
        middles = []
        for (x, y), (next_x, next_y) in pairwise(track.points):
            out = thickness / 2 / math.hypot(next_x - x, next_y - y)
            middles.append((x + (next_y - y) * out, y - (next_x - x) * out))
        figure.line(material, middles, thickness)


def pivot(figure: Figure, feature: Feature, seesaw: MovingPart) -> None:
    x, foot = seesaw.x, feature.floor_at(seesaw.x) - 0.2
    figure.line(AlpineMaterial.TIMBER, [(x - 1, foot), (x, seesaw.y - 0.3), (x + 1, foot)], 0.3)
    figure.line(AlpineMaterial.TIMBER, [(x, foot), (x, seesaw.y - 0.3)], 0.2)

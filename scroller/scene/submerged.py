"""Makes the part of a car that is under water look it."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix, with_opacity
from scroller.render.drawlist import Clipped, Command, Pose
from scroller.render.sprites import pack, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.sim.pose import bounds
from scroller.sim.state import State
from scroller.theme.features import Feature, Water
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

_PIXELS = 96
_CLEAR_CORE = 0.6
"""The share of the veil's radius that is at full strength."""
_OPACITY, _MUD_OPACITY = 0.62, 0.9
_MUD = 2.0
_FLOOR_POINTS = 12


def water_colour(water: Water, theme: Theme) -> ColourLike:
    if water.thickness >= _MUD:
        return with_opacity(mix(theme.course.wood, "#20140c", 0.6), _MUD_OPACITY)
    return with_opacity(theme.course.water, _OPACITY)


def _veil(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill_radial((0, 0), 1, *["#ffffff"] * 4, "#ffffff80", "#ffffff00")


class WaterVeil:
    """A patch of the water's colour over the car. It fades out sideways, into the theme's own water."""

    def __init__(self, theme: Theme, vehicle: Vehicle) -> None:
        self._theme = theme
        (self._sprite,) = pack([sketch(_veil, _PIXELS)])
        self._car_reach = max(map(abs, bounds(vehicle))) + 0.3

    def draw(
        self, out: list[Command], features: Sequence[Feature], state: State, camera: Camera, air: Atmosphere
    ) -> None:
        radius = self._car_reach / _CLEAR_CORE
        for feature in features:
            for water in feature.waters:
                left, right = max(water.left, state.x - radius), min(water.right, state.x + radius)
                if left >= right or state.y - self._car_reach > water.level:
                    continue
                places = [left + (right - left) * step / _FLOOR_POINTS for step in range(_FLOOR_POINTS + 1)]
                bed = [(x, min(feature.floor_at(x), water.level)) for x in places]
                outline = [((left + right) / 2, water.level), (left, water.level), *bed, (right, water.level)]
                zoom, colour = radius * camera.scale / _PIXELS, air.lit(water_colour(water, self._theme))
                veil = Pose(self._sprite, *camera.to_view(state.x, state.y), colour, 0, zoom, zoom)
                out.append(Clipped(veil, [camera.to_view(*point) for point in outline]))

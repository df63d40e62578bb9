"""The cars that share the road with the player's: a stage's rivals, and another player."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import mix
from scroller.base.maths import lerp
from scroller.render.drawlist import UNTINTED, Command, Pose, Tint
from scroller.render.sprites import Sprite, pack, sketch
from scroller.render.typefaces import EM, lay_out
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites, Sway
from scroller.scene.things.style import INK
from scroller.sim.pose import CarPose, bounds
from scroller.sim.rivals import Rival
from scroller.sim.state import Controls, RivalState, State, Wheel
from scroller.theme.vehicle import Vehicle

_TAG_LETTERS, _TAG_HEIGHT, _TAG_POINTER = 0.34, 0.5, 0.13  # view metres
_SMALLEST_TAG_UNIT = 26.0
"""Pixels to a view metre, below which its letters could not be read."""
_ABOVE_ROOF = 0.55
_SHADE = (0.78, 0.78, 0.86)
"""A rival is a little darker and cooler than the player, as if in the far lane."""


class OtherCar(NamedTuple):
    sprites: CarSprites
    state: State
    tag: Sprite | None = None


def _tag_picture(words: str, colour: str, brush: Brush) -> None:
    line, scale = lay_out(words), _TAG_LETTERS / EM
    half, radius = line.width * scale / 2, _TAG_HEIGHT / 2
    middle = _TAG_POINTER + radius
    brush.limb([(-half + 0.04, middle), (half - 0.04, middle)], _TAG_HEIGHT)
    brush.polygon([(0, 0), (0.18, _TAG_POINTER + 0.05), (-0.18, _TAG_POINTER + 0.05)])
    brush.fill(colour)
    with brush.at(-half, middle - 0.35 * _TAG_LETTERS):
        brush.context.scale(scale, scale)
        line.add_to(brush.context)
    brush.fill(mix(INK, colour, 0.08))


def name_tag(words: str, colour: str, unit: float) -> Sprite:
    """Anchored at the tip of its pointer."""
    return pack([sketch(partial(_tag_picture, words, colour), max(unit, _SMALLEST_TAG_UNIT))])[0]


class RivalSprites:
    def __init__(self, rival: Rival, unit: float) -> None:
        self.car = CarSprites(rival.vehicle, unit)
        self.tag = name_tag(rival.name, rival.colour, unit)


def posed(vehicle: Vehicle, rival: RivalState) -> State:
    """As much of a state as it takes to draw this vehicle in a rival's place."""
    axles = vehicle.axles
    rear, front = min(axle.x for axle in axles), max(axle.x for axle in axles)
    travel = [lerp(rival.rear_travel, rival.front_travel, (axle.x - rear) / (front - rear)) for axle in axles]
    x, y = CarPose(rival.x, rival.y, rival.angle, ()).place((0, vehicle.ride_height))
    hubs = CarPose(x, y, rival.angle, tuple(travel)).hubs(vehicle)
    wheels = [
        Wheel(*hub, -rival.rolled / axle.radius, True, 0) for hub, axle in zip(hubs, axles, strict=True)
    ]
    return State(0, x, y, rival.angle, 0, 0, tuple(wheels), Controls(brake=rival.brake), 0, 0, False)


@lru_cache(16)
def _shaded(light: Tint, opacity: float) -> Tint:
    red, green, blue = (round(level * shade * opacity) for level, shade in zip(light, _SHADE, strict=False))
    return red, green, blue, round(255 * opacity)


class OtherCarsView:
    def __init__(self, rivals: Sequence[RivalSprites], camera: Camera, state: State) -> None:
        self._rivals = rivals
        self._camera = camera
        self._upright = Sway(state)
        self._heights: dict[CarSprites, float] = {}

    def draw(
        self, out: list[Command], state: State, others: Sequence[OtherCar], air: Atmosphere
    ) -> list[Command]:
        """Add the state's rivals and the `others` to `out`. Returns their tags, which nothing should hide."""
        camera, tags = self._camera, list[Pose]()
        for sprites, rival in zip(self._rivals, state.rivals, strict=False):
            car = sprites.car
            if rival.presence <= 0 or not car.is_in_view(rival.x, rival.y, camera):
                continue
            pose = posed(car.vehicle, rival)
            if rival.presence < 1:
                car.draw_faint(out, pose, camera, _shaded(air.on_vehicle, round(rival.presence * 4) / 4))
            else:
                car.draw(out, pose, self._upright, camera, air, light=_shaded(air.on_vehicle, 1))
                self._add_tag(tags, OtherCar(car, pose, sprites.tag))
        for other in others:
            if other.sprites.is_in_view(other.state.x, other.state.y, camera):
                other.sprites.draw(out, other.state, self._upright, camera, air)
                self._add_tag(tags, other)
        return [*tags]

    def _add_tag(self, tags: list[Pose], car: OtherCar) -> None:
        """Over the car. As it comes abreast of another's tag, it rides up over that."""
        if car.tag is None:
            return
        if car.sprites not in self._heights:
            self._heights[car.sprites] = max(bounds(car.sprites.vehicle)[3], 1.0) + _ABOVE_ROOF
        x, y = self._camera.to_view(car.state.x, car.state.y + self._heights[car.sprites])
        height = car.tag.height
        for below in tags:
            room = abs(x - below.x) - (car.tag.width + below.sprite.width) / 2
            if room < height and abs(y - below.y) < 2 * height:
                y = lerp(min(y, below.y - 0.8 * height), y, max(room / height, 0))
        tags.append(Pose(car.tag, round(x), round(y), UNTINTED))

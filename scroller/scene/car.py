"""The vehicle's sprites, posed for a state."""

from __future__ import annotations

import math
from collections.abc import Container

from scroller.art.colour import rgba
from scroller.art.pen import Point
from scroller.base.maths import clamp
from scroller.render.drawlist import Command, Pose, Tint, tint
from scroller.render.sprites import Sprite, halo, pack, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.bodywork import Bodywork
from scroller.scene.camera import Camera
from scroller.scene.crash_sprites import CrashSprites
from scroller.scene.upgrades.fitting import fitted_pictures
from scroller.sim.state import State
from scroller.theme.livery import Link
from scroller.theme.vehicle import Vehicle

_TAIL_LIGHT = rgba("#ff3828")
_GLARE_METRES = 0.8


def on_chassis(state: State, point: Point) -> Point:
    cos, sin = math.cos(state.angle), math.sin(state.angle)
    return state.x + point[0] * cos - point[1] * sin, state.y + point[0] * sin + point[1] * cos


class Sway:
    """The driver as two springs, torso and head, thrown about by the car's changes of speed."""

    def __init__(self, state: State) -> None:
        self.lean = self.nod = self.sink = 0.0
        self._lean_rate = self._nod_rate = self._sink_rate = 0.0
        self._vx, self._vy = state.vx, state.vy

    def follow(self, state: State, seconds: float) -> None:
        cos, sin = math.cos(state.angle), math.sin(state.angle)
        dx, dy = state.vx - self._vx, state.vy - self._vy
        self._vx, self._vy = state.vx, state.vy
        forward, upward = dx * cos + dy * sin, dy * cos - dx * sin
        seconds = min(seconds, 1 / 30)  # longer steps would be unstable
        upright = clamp(-0.25 * sin, -0.2, 0.2)
        self._lean_rate += forward * 1.7 + ((upright - self.lean) * 70 - self._lean_rate * 8) * seconds
        self._nod_rate += forward * 2 - upward * 1.6 - (self.nod * 120 + self._nod_rate * 9) * seconds
        self._sink_rate += upward * 0.3 - (self.sink * 160 + self._sink_rate * 11) * seconds
        self.lean = clamp(self.lean + self._lean_rate * seconds, -0.38, 0.25)
        self.nod = clamp(self.nod + self._nod_rate * seconds, -0.45, 0.4)
        self.sink = clamp(self.sink + self._sink_rate * seconds, -0.05, 0.09)


class CarSprites:
    def __init__(self, vehicle: Vehicle, unit: float) -> None:
        self.vehicle = vehicle
        self.unit = unit
        self._livery = livery = vehicle.livery
        bodywork = Bodywork(vehicle)
        fitted = fitted_pictures(vehicle, bodywork)
        driver, links = livery.driver, livery.links + fitted.springs
        pictures = {"body": fitted.body, "cabin": livery.cabin}
        pictures |= {"torso": driver.torso, "head": driver.head} if driver else {}
        sketches = {name: sketch(picture, unit) for name, picture in pictures.items() if picture}
        sketches["glare"] = sketch(halo, _GLARE_METRES * unit)
        for index, link in enumerate(links):
            sketches[f"link {index}"] = sketch(link.picture, unit)
        for index, axle in enumerate(vehicle.axles):
            sketches[f"wheel {index}"] = sketch(fitted.wheel, axle.radius * unit)
        self.parts = parts = dict(zip(sketches, pack(list(sketches.values())), strict=True))
        self._links = [(link, parts[f"link {index}"]) for index, link in enumerate(links)]
        self._fitted_springs = self._links[len(livery.links) :]
        self.wheels = [parts[f"wheel {index}"] for index in range(len(vehicle.axles))]
        self.crash = CrashSprites(bodywork.paints(2), unit)

    def is_in_view(self, x: float, y: float, camera: Camera) -> bool:
        """Whether any of the car could be seen, were it at this place in the world."""
        (x, y), (width, height) = camera.to_view(x, y), camera.viewport
        reach = 2 * self.parts["body"].reach * camera.scale / self.unit
        return -reach < x < width + reach and -reach < y < height + reach

    def draw_faint(self, out: list[Command], state: State, camera: Camera, light: Tint) -> None:
        """Only the parts that hardly overlap, so that a translucent `light` looks even."""
        if not self.is_in_view(state.x, state.y, camera):
            return
        (x, y), zoom, parts = camera.to_view(state.x, state.y), camera.scale / self.unit, self.parts
        if driver := self._livery.driver:
            neck = on_chassis(state, (driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1]))
            for name, place in (("torso", on_chassis(state, driver.seat)), ("head", neck)):
                out.append(Pose(parts[name], *camera.to_view(*place), light, -state.angle, zoom, zoom))
        out.append(Pose(parts["body"], x, y, light, -state.angle, zoom, zoom))
        self._draw_links(out, self._fitted_springs, state, camera, light)
        for sprite, wheel in zip(self.wheels, state.wheels, strict=False):
            out.append(Pose(sprite, *camera.to_view(wheel.x, wheel.y), light, -wheel.angle, zoom, zoom))

    def draw(
        self,
        out: list[Command],
        state: State,
        sway: Sway,
        camera: Camera,
        air: Atmosphere,
        has_driver: bool = True,
        lost_wheels: Container[int] = (),
        light: Tint | None = None,
    ) -> None:
        """By default it is in the `light` of the hour."""
        livery, parts, light, scale = self._livery, self.parts, light or air.on_vehicle, camera.scale
        zoom, turn = scale / self.unit, -state.angle
        x, y = camera.to_view(state.x, state.y)
        cos, sin = math.cos(turn) * scale, math.sin(turn) * scale

        def placed(along: float, up: float) -> Point:
            return x + along * cos + up * sin, y + along * sin - up * cos

        if livery.cabin:
            out.append(Pose(parts["cabin"], x, y, light, turn, zoom, zoom))
        if has_driver and (driver := livery.driver):
            hip_x, hip_y = driver.seat[0], driver.seat[1] - sway.sink
            lean = sway.lean / 2 if livery.ridden else sway.lean  # a rider holds on to the bars
            (along, up), lean_cos, lean_sin = driver.neck, math.cos(lean), math.sin(lean)
            neck = placed(hip_x + along * lean_cos - up * lean_sin, hip_y + along * lean_sin + up * lean_cos)
            out.append(Pose(parts["torso"], *placed(hip_x, hip_y), light, turn - lean, zoom, zoom))
            out.append(Pose(parts["head"], *neck, light, turn - lean - sway.nod, zoom, zoom))
        out.append(Pose(parts["body"], x, y, light, turn, zoom, zoom))
        self._draw_links(out, self._links, state, camera, light)
        for index, (sprite, wheel) in enumerate(zip(self.wheels, state.wheels, strict=True)):
            if index not in lost_wheels:
                out.append(Pose(sprite, *camera.to_view(wheel.x, wheel.y), light, -wheel.angle, zoom, zoom))
        if tail := max(air.lamps * 0.55, state.controls.brake * (0.7 + 0.3 * air.lamps)):
            glow = tint(_TAIL_LIGHT, tail, step=8)
            out.append(Pose(parts["glare"], *placed(*livery.tail_lamp), glow, 0, zoom * 0.7, zoom * 0.7))
        if air.lamps:
            glow = tint(rgba(livery.beam), air.lamps, step=8)
            out.append(Pose(parts["glare"], *placed(*livery.headlamp), glow, 0, zoom, zoom))

    def _draw_links(
        self, out: list[Command], links: list[tuple[Link, Sprite]], state: State, camera: Camera, light: Tint
    ) -> None:
        zoom = camera.scale / self.unit
        for link, sprite in links:
            mount_x, mount_y = camera.to_view(*on_chassis(state, link.mount))
            hub_x, hub_y = camera.to_view(state.wheels[link.axle].x, state.wheels[link.axle].y)
            dx, dy = hub_x - mount_x, hub_y - mount_y
            stretch = max(math.hypot(dx, dy) / (link.length * self.unit), 0.05)
            out.append(Pose(sprite, mount_x, mount_y, light, math.atan2(dy, dx), stretch, zoom))

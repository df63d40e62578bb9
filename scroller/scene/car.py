"""The vehicle's sprites, posed for a state."""

from __future__ import annotations

import math

from scroller.art.colour import rgba
from scroller.art.pen import Point
from scroller.base.maths import clamp
from scroller.render.drawlist import Command, Pose, Tint, tint
from scroller.render.sprites import halo, pack, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.sim.state import State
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
        self._livery, self._unit = livery, _ = vehicle.livery, unit
        driver = livery.driver
        pictures = {"body": livery.body, "cabin": livery.cabin}
        pictures |= {"torso": driver.torso, "head": driver.head} if driver else {}
        sketches = {name: sketch(picture, unit) for name, picture in pictures.items() if picture}
        sketches["glare"] = sketch(halo, _GLARE_METRES * unit)
        for index, link in enumerate(livery.links):
            sketches[f"link {index}"] = sketch(link.picture, unit)
        for index, axle in enumerate(vehicle.axles):
            sketches[f"wheel {index}"] = sketch(livery.wheel, axle.radius * unit)
        self._parts = parts = dict(zip(sketches, pack(list(sketches.values())), strict=True))
        self._links = [(link, parts[f"link {index}"]) for index, link in enumerate(livery.links)]
        self._wheels = [parts[f"wheel {index}"] for index in range(len(vehicle.axles))]

    def draw_faint(self, out: list[Command], state: State, camera: Camera, light: Tint) -> None:
        """Only the parts that hardly overlap, so that a translucent `light` looks even."""
        (x, y), zoom, parts = camera.to_view(state.x, state.y), camera.scale / self._unit, self._parts
        (width, height), reach = camera.viewport, 2 * parts["body"].reach * zoom
        if not (-reach < x < width + reach and -reach < y < height + reach):
            return
        if driver := self._livery.driver:
            neck = on_chassis(state, (driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1]))
            for name, place in (("torso", on_chassis(state, driver.seat)), ("head", neck)):
                out.append(Pose(parts[name], *camera.to_view(*place), light, -state.angle, zoom, zoom))
        out.append(Pose(parts["body"], x, y, light, -state.angle, zoom, zoom))
        for sprite, wheel in zip(self._wheels, state.wheels, strict=False):
            out.append(Pose(sprite, *camera.to_view(wheel.x, wheel.y), light, -wheel.angle, zoom, zoom))

    def draw(self, out: list[Command], state: State, sway: Sway, camera: Camera, air: Atmosphere) -> None:
        livery, parts, light, scale = self._livery, self._parts, air.on_vehicle, camera.scale
        zoom, turn = scale / self._unit, -state.angle
        x, y = camera.to_view(state.x, state.y)
        cos, sin = math.cos(turn) * scale, math.sin(turn) * scale

        def placed(along: float, up: float) -> Point:
            return x + along * cos + up * sin, y + along * sin - up * cos

        if livery.cabin:
            out.append(Pose(parts["cabin"], x, y, light, turn, zoom, zoom))
        if driver := livery.driver:
            hip_x, hip_y = driver.seat[0], driver.seat[1] - sway.sink
            lean = sway.lean / 2 if livery.ridden else sway.lean  # a rider holds on to the bars
            (along, up), lean_cos, lean_sin = driver.neck, math.cos(lean), math.sin(lean)
            neck = placed(hip_x + along * lean_cos - up * lean_sin, hip_y + along * lean_sin + up * lean_cos)
            out.append(Pose(parts["torso"], *placed(hip_x, hip_y), light, turn - lean, zoom, zoom))
            out.append(Pose(parts["head"], *neck, light, turn - lean - sway.nod, zoom, zoom))
        out.append(Pose(parts["body"], x, y, light, turn, zoom, zoom))
        hubs = [camera.to_view(wheel.x, wheel.y) for wheel in state.wheels]
        for link, sprite in self._links:
            mount_x, mount_y = placed(*link.mount)
            dx, dy = hubs[link.axle][0] - mount_x, hubs[link.axle][1] - mount_y
            stretch = max(math.hypot(dx, dy) / (link.length * self._unit), 0.05)
            out.append(Pose(sprite, mount_x, mount_y, light, math.atan2(dy, dx), stretch, zoom))
        for sprite, hub, wheel in zip(self._wheels, hubs, state.wheels, strict=True):
            out.append(Pose(sprite, *hub, light, -wheel.angle, zoom, zoom))
        if tail := max(air.lamps * 0.55, state.controls.brake * (0.7 + 0.3 * air.lamps)):
            glow = tint(_TAIL_LIGHT, tail, step=8)
            out.append(Pose(parts["glare"], *placed(*livery.tail_lamp), glow, 0, zoom * 0.7, zoom * 0.7))
        if air.lamps:
            glow = tint(rgba(livery.beam), air.lamps, step=8)
            out.append(Pose(parts["glare"], *placed(*livery.headlamp), glow, 0, zoom, zoom))

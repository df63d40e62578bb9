"""Follows the car: looks ahead, rides the hills, and pulls back with speed and height."""

from __future__ import annotations

import math

from scroller.art.pen import Point
from scroller.base.maths import clamp, lerp
from scroller.render.viewport import FASTEST_VIEW, NARROWEST_VIEW, WIDEST_ZOOM, Viewport
from scroller.sim.state import State
from scroller.theme.page import Profile
from scroller.theme.vehicle import SPEED_LIMIT

_CAR_AT_REST, _CAR_FLAT_OUT, _CAR_IN_REVERSE = 0.38, 0.22, 0.6
"""The car's place across the view."""
_CAR_HIGHEST, _CAR_LOWEST = 0.2, 0.82
"""And its limits down the view."""
_ROAD_BELOW_HORIZON = 1.3
_DESCENT_IN_VIEW = 0.2
"""A falling road may lie this share of the view's height lower before the camera drops to show it."""
_SECONDS_AHEAD, _AHEAD_DECAY = 1.505, 3.0
_NUDGE_HERTZ, _NUDGE_DECAY = 4.5, 7.0


class _Eased:
    """A critically damped follower, solved exactly so that it moves the same at any frame rate."""

    def __init__(self, rate: float) -> None:
        self.value = self._velocity = 0.0
        self._rate = rate

    def toward(self, target: float, seconds: float) -> float:
        if seconds == math.inf:
            self.value, self._velocity = target, 0.0
            return target
        gap, decay = self.value - target, math.exp(-self._rate * seconds)
        slope = self._velocity + self._rate * gap
        self.value = target + (gap + slope * seconds) * decay
        self._velocity = (self._velocity - self._rate * slope * seconds) * decay
        return self.value


class Camera:
    """`left` is the road's x at the view's left edge, and `y` the height that lies on the horizon."""

    def __init__(self, viewport: Viewport, ground: Profile, state: State) -> None:
        self._ground = ground
        self._speed, self._clearance, self._rise = _Eased(1.7), _Eased(2.6), _Eased(3.6)
        self._nudge = self._nudge_age = self._ahead = 0.0
        self.viewport = viewport
        self._unit, self._smallest, self._horizon = viewport.unit, viewport.smallest_scale, viewport.horizon
        self.follow(state, math.inf)

    def take_over(self, other: Camera, state: State) -> None:
        """Frame the car as `other` did, so that it stays in place through a cross-fade."""
        self._speed.value, self._clearance.value = other._speed.value, other._clearance.value
        self._ahead = other._ahead
        self.follow(state, 0)

    def follow(self, state: State, seconds: float) -> None:
        width, height = self.viewport
        ground, x, y = self._ground, state.x, state.y
        speed = self._speed.toward(state.vx, seconds)
        self.speed = state.vx
        pace = min(abs(speed) / SPEED_LIMIT, 1)
        # Sampled ahead along the flight, so that the pull-back has begun by the top of a jump.
        landing = ground(x + state.vx * 0.5)
        clearance = self._clearance.toward(
            y + max(state.vy, 0) * 0.4 - landing if state.air_time else 0, seconds
        )
        goal = _CAR_FLAT_OUT if speed >= 0 else _CAR_IN_REVERSE
        across = lerp(_CAR_AT_REST, goal, math.tanh(abs(speed) / 11))
        # Easing lags a hard start, so the road that must be in view follows the speed itself.
        self._ahead = max(_SECONDS_AHEAD * state.vx, self._ahead - _AHEAD_DECAY * seconds, 1)
        scale = min(
            self._unit / (lerp(1, 1 / WIDEST_ZOOM, pace * 0.85) + max(clearance, 0) * 0.035),
            width / lerp(NARROWEST_VIEW, FASTEST_VIEW, pace),
            width * (1 - across) / self._ahead,
        )
        self.scale = scale = max(scale, self._smallest)
        across = min(across, 1 - self._ahead * scale / width)
        self.left = x - across * width / scale
        self.x = self.left + width / 2 / scale

        # The follower lags by about half a second, which these samples of the road ahead make up for.
        road = (ground(x + speed * 0.4) + ground(x + speed * 0.8 + 2) + ground(x + speed * 1.4 + 6)) / 3
        descent = ground(x + speed * 1.7 + 5) + _DESCENT_IN_VIEW * height / scale
        rise = (
            self._rise.toward(min(lerp(road, y - 1, 0.3), descent), seconds)
            + _ROAD_BELOW_HORIZON * self._unit / scale
        )
        # A soft limit: the car slows as it nears the view's top or bottom, and never leaves.
        above = (y - rise) * scale
        room = self._horizon - _CAR_HIGHEST * height if above > 0 else _CAR_LOWEST * height - self._horizon
        self.y = y - room * math.tanh(above / room) / scale

        if self._nudge:
            self._nudge_age += seconds
            swing = math.sin(math.tau * _NUDGE_HERTZ * self._nudge_age)
            self.y += self._nudge * swing * math.exp(-_NUDGE_DECAY * self._nudge_age)
            self._nudge *= self._nudge_age < 1

    def aim(self, x: float, y: float, scale: float) -> None:
        """Look at a place of one's own choosing, until the next `follow`."""
        self.x, self.y, self.scale, self.left = x, y, scale, x - self.viewport.width / 2 / scale

    def nudge(self, impact: float) -> None:
        """Dip for a landing at this many metres a second."""
        if impact > 4:
            self._nudge, self._nudge_age = -clamp((impact - 4) * 0.05, 0, 0.4), 0.0

    def to_view(self, x: float, y: float) -> Point:
        return (x - self.left) * self.scale, self._horizon - (y - self.y) * self.scale

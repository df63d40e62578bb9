"""Follows the car: looks ahead, rides the hills, and pulls back with speed and height, and for set pieces."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.art.pen import Point
from scroller.base.maths import clamp, lerp
from scroller.render.viewport import CLOSE_VIEW, FASTEST_VIEW, NARROWEST_VIEW, WIDEST_ZOOM, Viewport
from scroller.scene.pieces.framing import Framing, LoopHold, PieceFramer, loop_hold
from scroller.sim.state import State
from scroller.terrain.road import Road
from scroller.theme.page import Profile
from scroller.theme.vehicle import SPEED_LIMIT

_CAR_IN_REVERSE = 0.6
"""The car's place across the view."""
_CAR_HIGHEST, _CAR_LOWEST = 0.2, 0.82
"""And its limits down the view."""
_ROAD_BELOW_HORIZON = 1.3
_DESCENT_IN_VIEW = 0.2
"""A falling road may lie this share of the view's height lower before the camera drops to show it."""
_AHEAD_DECAY = 3.0
_NUDGE_HERTZ, _NUDGE_DECAY = 4.5, 7.0
_PIECE_HIGHEST, _PIECE_LOWEST = 0.13, 0.92
"""The part of the view, from the top down, into which a set piece is fitted."""
_LOOP_ACROSS, _CAR_LEFTMOST = 0.34, 0.1
"""Where across the view a loop is held, and how far left that may take the car."""
_PLAIN_ROAD = Framing(0.0, 0.0, 0.0, 0.0)


class _Reach(NamedTuple):
    """How much of the road is in view."""

    view_at_rest: float
    view_flat_out: float
    """The least metres across."""
    car_at_rest: float
    car_flat_out: float
    """The car's place across the view."""
    seconds_ahead: float
    piece_sight: float
    """The share that is shown of the road which a set piece asks to have in view."""
    loop_view: float
    """The least metres across while a loop is held."""
    loop_sight: float
    """The metres ahead of a fast car that holding a loop must leave in view."""


_WIDE = _Reach(
    view_at_rest=NARROWEST_VIEW,
    view_flat_out=FASTEST_VIEW,
    car_at_rest=0.38,
    car_flat_out=0.22,
    seconds_ahead=1.505,
    piece_sight=1.0,
    loop_view=50.0,
    loop_sight=25.5,
)
_CLOSE = _Reach(
    view_at_rest=CLOSE_VIEW,
    view_flat_out=30.0,
    car_at_rest=0.3,
    car_flat_out=0.14,
    seconds_ahead=1.105,
    piece_sight=0.8,
    loop_view=34.0,
    loop_sight=18.5,
)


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

    def __init__(
        self, viewport: Viewport, ground: Profile, state: State, road: Road | None = None, wide: bool = False
    ) -> None:
        """Given the `road`, it also frames the set pieces on it. A `wide` one stays back even in portrait."""
        self._reach = _CLOSE if viewport.is_close and not wide else _WIDE
        self._ground = ground
        self._framer = PieceFramer(road) if road else None
        self._speed, self._clearance, self._rise = _Eased(1.7), _Eased(2.6), _Eased(3.6)
        self._attention, self._piece_zoom, self._piece_drop = _Eased(3.6), _Eased(2.6), _Eased(4.5)
        self._nudge = self._nudge_age = self._ahead = 0.0
        self.viewport = viewport
        self._unit, self._smallest, self._horizon = viewport.unit, viewport.smallest_scale, viewport.horizon
        self.follow(state, math.inf)

    def take_over(self, other: Camera, state: State) -> None:
        """Frame the car as `other` did, so that it stays in place through a cross-fade."""
        self._speed.value, self._clearance.value = other._speed.value, other._clearance.value
        self._piece_zoom.value = other._piece_zoom.value
        self._ahead = other._ahead
        self.follow(state, 0)

    def follow(self, state: State, seconds: float) -> None:
        self.speed = state.vx
        framing, hold = _PLAIN_ROAD, LoopHold(0.0, state.x)
        followed = state
        if self._framer and (features := self._framer.near(state.x)):
            hold = loop_hold(features, state.x)
            followed = self._steadied(state, hold)
            # The followers lag, so they are given the framing of a little way ahead.
            lead = clamp(followed.vx * 0.4, 0, 8) * (1 - hold.weight)
            framing = self._framer.framing(features, followed.x + lead)
            framing = framing._replace(
                low=min(framing.low, state.y - 1.5), high=max(framing.high, state.y + 2)
            )
        self._frame_across(state, followed, framing, hold, seconds)
        self._frame_up_and_down(state, followed, framing, seconds)

    def _steadied(self, state: State, hold: LoopHold) -> State:
        """The car as the camera follows it: in a loop it seems to wait at the foot, at its true speed."""
        if hold.weight < 1e-4:
            return state
        return state._replace(
            x=lerp(state.x, hold.middle, hold.weight),
            y=lerp(state.y, self._ground(state.x) + 1, hold.weight**0.25),
            vx=lerp(state.vx, math.hypot(state.vx, state.vy), hold.weight**0.25),
        )

    def _frame_across(
        self, state: State, followed: State, framing: Framing, hold: LoopHold, seconds: float
    ) -> None:
        """Choose the scale, and the view's left edge."""
        (width, height), reach = self.viewport, self._reach
        speed = self._speed.toward(followed.vx, seconds)
        pace = min(abs(speed) / SPEED_LIMIT, 1)
        # Sampled ahead along the flight, so that the pull-back has begun by the top of a jump.
        landing = self._ground(state.x + state.vx * 0.5)
        clearance = self._clearance.toward(
            state.y + max(state.vy, 0) * 0.4 - landing if state.air_time else 0, seconds
        )
        goal = reach.car_flat_out if speed >= 0 else _CAR_IN_REVERSE
        across = lerp(reach.car_at_rest, goal, math.tanh(abs(speed) / 11))
        # Easing lags a hard start, so the road that must be in view follows the speed itself.
        self._ahead = max(reach.seconds_ahead * state.vx, self._ahead - _AHEAD_DECAY * seconds, 1)
        scale = min(
            self._unit / (lerp(1, 1 / WIDEST_ZOOM, pace * 0.85) + max(clearance, 0) * 0.035),
            width / lerp(reach.view_at_rest, reach.view_flat_out, pace),
            width * (1 - across) / self._ahead,
        )
        metres_a_pixel = max(
            (framing.high - framing.low) / ((_PIECE_LOWEST - _PIECE_HIGHEST) * height),
            framing.sight * reach.piece_sight / (width * (1 - min(across, reach.car_at_rest))),
            reach.loop_view / width * hold.weight**0.1,
        )
        excess = max(min(metres_a_pixel, 1 / self._smallest) * self._unit - 1, 0) * framing.weight
        scale = min(scale, self._unit / (1 + max(self._piece_zoom.toward(excess, seconds), 0)))
        self.scale = scale = max(scale, self._smallest)
        span = width / scale
        across = min(across, 1 - self._ahead / span)
        self.left = followed.x - lerp(across, _LOOP_ACROSS, hold.weight) * span
        if hold.weight:
            sight = min(reach.seconds_ahead * state.vx, reach.loop_sight)
            self.left = clamp(self.left, state.x + sight - span, state.x - _CAR_LEFTMOST * span)
        self.x = self.left + span / 2

    def _frame_up_and_down(self, state: State, followed: State, framing: Framing, seconds: float) -> None:
        ground, height, scale, speed = self._ground, self.viewport.height, self.scale, self._speed.value
        x, y = followed.x, state.y
        # The follower lags by about half a second, which these samples of the road ahead make up for.
        road = (ground(x + speed * 0.4) + ground(x + speed * 0.8 + 2) + ground(x + speed * 1.4 + 6)) / 3
        descent = ground(x + speed * 1.7 + 5) + _DESCENT_IN_VIEW * height / scale
        target = min(lerp(road, followed.y - 1, 0.3), descent)
        below_horizon = _ROAD_BELOW_HORIZON * self._unit / scale
        self.lowest_road = min(ground(state.x - 3), ground(state.x + 3), ground(state.x + 9))
        """The height that the foreground must stay under."""
        drop = 0.0
        if framing.weight:
            shows_top = framing.high - (self._horizon - _PIECE_HIGHEST * height) / scale - below_horizon
            shows_bottom = framing.low + (_PIECE_LOWEST * height - self._horizon) / scale - below_horizon
            fitted = clamp(target, min(shows_top, shows_bottom), max(shows_top, shows_bottom))
            target = lerp(target, fitted, framing.weight)
            drop = max(self.lowest_road - framing.low, 0) * framing.weight
        self.lowest_road -= self._piece_drop.toward(drop, seconds)
        rise = self._rise.toward(target, seconds) + below_horizon

        # A soft limit: the car slows as it nears the view's top or bottom, and never leaves. At a piece the
        # limit is firmer, or it would undo the framing.
        attention = self._attention.toward(framing.weight, seconds)
        above = (y - rise) * scale
        room = self._horizon - _CAR_HIGHEST * height if above > 0 else _CAR_LOWEST * height - self._horizon
        share = above / room
        self.y = y - room * lerp(math.tanh(share), share / (1 + share**8) ** (1 / 8), attention) / scale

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

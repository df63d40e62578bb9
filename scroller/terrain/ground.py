"""The road's profile: one description feeds the art, the colliders, the autopilot and the replay."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

from scroller.art.noise import key
from scroller.base.theme_faults import ThemeFault, definition, theme_fault
from scroller.terrain.link import LEVEL_MARGIN, Link
from scroller.terrain.planner import PHRASE_LENGTH, Planner
from scroller.terrain.relief import Relief
from scroller.terrain.stage_road import stage_road
from scroller.terrain.stakes import EASY, Stakes
from scroller.theme.features import FLOOR_STEP, Feature
from scroller.theme.site import END_STEP
from scroller.theme.terrain import HEIGHT_RANGE
from scroller.theme.theme import Theme

_Cubic: TypeAlias = tuple[float, float, float, float]

_SPAN = END_STEP
_SPANS_KEPT = 1024


class Ground:
    """The road for one theme, seed and stakes, at any x.

    Between set pieces, the relief is sampled every two metres and joined by a cubic B-spline. That rounds
    each crest to something a tyre can roll over, is never steeper than the samples, and is cheap to read.
    """

    def __init__(self, theme: Theme, seed: int, stakes: Stakes = EASY) -> None:
        self.theme = theme
        self.seed = seed
        self.terrain = theme.terrain
        self.plan = stakes
        self.stage = stage_road(theme, stakes.stage, seed) if stakes.stage else None
        """On a stage's road: its start, checkpoints and finish."""
        terrain, hills = (self.stage.terrain, self.stage.hills) if self.stage else (theme.terrain, None)
        self._relief = Relief(terrain, key(seed, "ground"), hills)
        own = theme.terrain.height
        self._raw_height = _guarded(own, seed) if own else self._relief.height
        self._planner = Planner(theme, seed, stakes) if theme.terrain.pieces and not self.stage else None
        self._samples: dict[float, float] = {}
        self._spans: dict[float, _Cubic | Feature] = {}

    def height(self, x: float) -> float:
        """The line that a car follows. It flies over a gap, and keeps under a loop or a high road."""
        x = float(x)  # one of NumPy's would spread its precision to the curves that are kept
        span = x // _SPAN
        curve = self._spans.get(span) or self._fit(span)
        if isinstance(curve, Feature):
            return curve.line_at(x)
        a, b, c, d = curve
        t = x / _SPAN - span
        return a + t * (b + t * (c + t * d))

    def slope(self, x: float) -> float:
        """The line's rise over run."""
        x = float(x)
        span = x // _SPAN
        curve = self._spans.get(span) or self._fit(span)
        if isinstance(curve, Feature):
            return (curve.line_at(x + FLOOR_STEP / 2) - curve.line_at(x - FLOOR_STEP / 2)) / FLOOR_STEP
        _, b, c, d = curve
        t = x / _SPAN - span
        return (b + t * (2 * c + 3 * t * d)) / _SPAN

    def floor(self, x: float) -> float:
        """The top of the solid land, which goes down into a gap and under water."""
        feature = self.feature_at(x)
        return feature.floor_at(float(x)) if feature else self.height(x)

    def landing(self, x: float, y: float) -> float:
        """The height of what something would come down on, if it fell from (x, y)."""
        feature = self.feature_at(x)
        return feature.landing_at(x, y) if feature else self.height(x)

    def clearance(self, x: float, y: float) -> float:
        """How far a point near the line is above it, measured square to the line."""
        return (y - self.height(x)) / math.hypot(1, self.slope(x))

    def difficulty(self, x: float) -> float:
        """How hard the hills are: 0 in the opening and between their waves, up to 1."""
        return self._relief.difficulty(x)

    def features(self, left: float, right: float) -> list[Feature]:
        """The set pieces that reach between two places, in order."""
        if self.stage:
            return [each for each in self.stage.features if each.left <= right and left < each.right]
        if self._planner is None:
            return []
        numbers = range(math.floor(left / PHRASE_LENGTH), math.floor(right / PHRASE_LENGTH) + 1)
        phrases = map(self._planner.phrase, numbers)
        return [each for phrase in phrases for each in phrase if each.left <= right and left < each.right]

    def feature_at(self, x: float) -> Feature | None:
        span = float(x) // _SPAN
        curve = self._spans.get(span) or self._fit(span)
        return curve if isinstance(curve, Feature) else None

    def parking_place(self, x: float) -> float:
        """`x`, or if a car cannot stand there, the first place beyond at which it can."""
        for feature in self.features(x, x):
            if feature.hazard[0] < x < feature.hazard[1]:
                return feature.hazard[1]
        return x

    def _fit(self, span: float) -> _Cubic | Feature:
        if len(self._spans) >= _SPANS_KEPT:
            self._spans.clear()
            self._samples.clear()
        curve: _Cubic | Feature
        if here := self.features(span * _SPAN, span * _SPAN):
            curve = here[0]
        else:
            sample = self._sample
            p, q, r, s = sample(span - 1), sample(span), sample(span + 1), sample(span + 2)
            curve = (p + 4 * q + r) / 6, (r - p) / 2, (p + r) / 2 - q, (s - p) / 6 + (q - r) / 2
        self._spans[span] = curve
        return curve

    def _sample(self, knot: float) -> float:
        height = self._samples.get(knot)
        if height is None:
            x = knot * _SPAN
            height = self.stage.height(x, self._raw_height) if self.stage else self._raw_height(x)
            if self._planner:
                height = self._beside_pieces(self._planner, x, height)
            self._samples[knot] = height
        return height

    def _beside_pieces(self, planner: Planner, x: float, relief: float) -> float:
        number = math.floor(x / PHRASE_LENGTH)
        ahead = next((each for each in planner.phrase(number) if x < each.right), None)
        ahead = ahead or planner.phrase(number + 1)[0]
        if x >= ahead.left:
            return ahead.floor[0 if x - ahead.left < ahead.right - x else -1]  # as if it went on level
        behind = next((each for each in reversed(planner.phrase(number)) if each.right <= x), None)
        behind = behind or (planner.phrase(number - 1) or planner.phrase(number - 2))[-1]
        left, right = behind.right + LEVEL_MARGIN, ahead.left - LEVEL_MARGIN
        return Link(left, right, behind.floor[-1], ahead.floor[0]).height(x, relief)


def _guarded(function: Callable[[float, int], float], seed: int) -> Callable[[float], float]:
    """A theme's own height function, with its mistakes named before they can reach the solver."""
    limit = HEIGHT_RANGE / 2

    def height(x: float) -> float:
        try:
            y = float(function(x, seed))
        except (Exception, SystemExit) as error:
            raise theme_fault("", error) from error
        if not -limit <= y <= limit:
            cause = f"Terrain.height must stay within {limit:g} m of 0, but is {y:g} at x = {x:g}"
            raise ThemeFault(cause, definition(function))
        return y

    return height

"""Where a layer's motion has got to at a given time."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scroller.art.noise import Noise, chance
from scroller.base.maths import lerp
from scroller.scene.motion.wind import Wind
from scroller.theme.layer_motion import Bob, Flicker, Pulse, Sway

CALM = 0.3
"""The share of a layer's motion that is left with reduced motion."""
_GALE = 12.0
"""Metres a second of wind in which plants bend all the way."""
_STILL_AIR = 0.34
"""The share of their reach that plants have in no wind at all."""
_PHASE_STEP, _PHASE_SCATTER = 1.1, 1.0
"""Radians by which each post swings behind the last, and at most more by chance."""


def swing_phases(seed: int, posts: range) -> list[float]:
    """What puts each post out of step with its neighbours."""
    return [post * _PHASE_STEP + chance(seed, post) * _PHASE_SCATTER for post in posts]


def leans(
    sway: Sway, reach: float, wind: Wind, seconds: float, places: Sequence[float], phases: Sequence[float]
) -> list[float]:
    """How far the tips lean at each place, up to `reach`. They swing hardest, and bow, as a gust passes."""
    gale = max(-1.0, min(wind.steady(seconds) / _GALE, 1.0))
    reach *= lerp(_STILL_AIR, 1, abs(gale))
    bow = 0.55 * math.tanh(4 * gale)
    swing, turn, sin = 1 - abs(bow), math.tau * seconds / sway.period, math.sin
    return [
        reach * (0.68 + 0.32 * gust) * (bow + swing * sin(turn + phase))
        for gust, phase in zip(wind.gusts(seconds, places), phases, strict=True)
    ]


def drops(bob: Bob, reach: float, seconds: float, places: Sequence[float]) -> list[float]:
    """How far down it has moved at each place, up to `reach`."""
    turn = math.tau * (seconds / bob.period + bob.phase)
    per_metre = math.tau / bob.wavelength if bob.wavelength else 0.0
    return [reach * math.sin(per_metre * x - turn) for x in places]


def pulse_opacity(pulse: Pulse, seconds: float, calm: bool) -> float:
    dip = 0.5 - 0.5 * math.cos(math.tau * (seconds / pulse.period + pulse.phase))
    return _dimmed(pulse.low, dip, calm)


def flicker_opacity(flicker: Flicker, noise: Noise, seconds: float, calm: bool) -> float:
    """`noise` has a wavelength of 1. With `calm` it is slower too, since flashing is what troubles people."""
    return _dimmed(flicker.low, 0.5 + 0.5 * noise(seconds * flicker.rate * (CALM if calm else 1)), calm)


def _dimmed(low: float, dip: float, calm: bool) -> float:
    return lerp(1, low, lerp(0.5, dip, CALM) if calm else dip)

"""The light of one hour, and the blend of a day's lights."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from scroller.art.colour import ColourLike, mix
from scroller.base.maths import lerp, smoothstep
from scroller.theme.fields import Checked
from scroller.theme.limits import require_within

Hours: TypeAlias = tuple[float, float]
"""From one hour until another, through midnight if the second is the lower."""

SUNRISE, SUNSET = 5.5, 19.0


@dataclass(frozen=True, kw_only=True)
class Light(Checked):
    """Every colour in the picture follows from these and from the layers' own colours."""

    hour: float
    sky: tuple[ColourLike, ColourLike, ColourLike, ColourLike, ColourLike]
    """Evenly spaced from the top of the view down to the horizon."""
    direct: ColourLike
    """Multiplies faces that are turned to the sun or moon."""
    shade: ColourLike
    """Multiplies faces that are turned away."""
    haze: ColourLike
    """What things fade to with distance."""
    mist: ColourLike
    """What gathers at the foot of each depth."""
    disc: ColourLike = "#fff8e0"
    """The sun or moon."""
    glow: ColourLike = "#fff0c880"
    """The halo around it; its opacity is its strength."""
    dark: float = 0.0
    """0 by day, 1 at night: brings out stars, lamps and headlights."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, hour=(0, 24), dark=(0, 1))


class _Blend(Light):
    """Made many times a second from lights that have been checked."""

    def __post_init__(self) -> None:
        pass


def blend(start: Light, end: Light, share: float) -> Light:
    a, b, c, d, e = (mix(one, other, share) for one, other in zip(start.sky, end.sky, strict=True))
    return _Blend(
        hour=(start.hour + (end.hour - start.hour) % 24 * share) % 24,
        sky=(a, b, c, d, e),
        direct=mix(start.direct, end.direct, share),
        shade=mix(start.shade, end.shade, share),
        haze=mix(start.haze, end.haze, share),
        mist=mix(start.mist, end.mist, share),
        disc=mix(start.disc, end.disc, share),
        glow=mix(start.glow, end.glow, share),
        dark=lerp(start.dark, end.dark, share),
    )


def light_at(lights: Sequence[Light], hour: float) -> Light:
    before = min(lights, key=lambda light: (hour - light.hour) % 24)
    after = min(lights, key=lambda light: (light.hour - before.hour) % 24 or 24)
    return blend(before, after, (hour - before.hour) % 24 / ((after.hour - before.hour) % 24 or 24))


def during(hours: Hours | None, hour: float) -> float:
    """1 within the hours and 0 outside them, easing over their first and last hour."""
    if hours is None:
        return 1.0
    since, length = (hour - hours[0]) % 24, (hours[1] - hours[0]) % 24 or 24
    return 1.0 if length == 24 else smoothstep(0, 1, since) * smoothstep(0, 1, length - since)

"""A whole day of light from a few colours."""

from __future__ import annotations

from dataclasses import replace

from scroller.art.colour import WHITE, ColourLike, mix, multiply, with_opacity
from scroller.theme.fields import as_colour
from scroller.theme.light import Light, blend

_ROSE, _CREAM, _MOONLIGHT = "#e8609c", "#fff0c0", "#a8c0ff"


def daylight(
    sky: ColourLike = "#2c84cc",
    horizon: ColourLike = "#e4f4ec",
    dusk: ColourLike = "#ff9858",
    night: ColourLike = "#10144c",
) -> tuple[Light, ...]:
    """Lights for every hour, from the top and the foot of the noon sky, the sunset and the midnight sky."""
    for name, colour in (("sky", sky), ("horizon", horizon), ("dusk", dusk), ("night", night)):
        as_colour(colour, f"daylight's {name}")
    noon, sunset, dark = _noon(sky, horizon, night), _sunset(sky, dusk, night), _night(sky, night)
    dawn = blend(_sunset(sky, mix(dusk, "#ffb0c0", 0.5), night), noon, 0.3)
    hours = {
        3.9: dark,
        5.3: _twilight(dusk, dawn, dark),
        6.4: dawn,
        8.5: noon,
        15.0: noon,
        16.7: replace(blend(sunset, noon, 0.4), dark=0),
        17.9: sunset,
        19.4: _twilight(dusk, sunset, dark),
        21.0: dark,
    }
    # Blends are not checked, so each is made a plain light for the author to vary.
    return tuple(replace(Light(**vars(light)), hour=hour) for hour, light in hours.items())


def _noon(sky: ColourLike, horizon: ColourLike, night: ColourLike) -> Light:
    return Light(
        hour=12,
        sky=(sky, mix(sky, horizon, 0.2), mix(sky, horizon, 0.48), mix(sky, horizon, 0.8), horizon),
        direct="#fffcf0",
        shade=mix(mix(sky, night, 0.45), WHITE, 0.42),
        haze=mix(sky, horizon, 0.55),
        mist=mix(sky, horizon, 0.88),
        disc="#ffffff",
        glow=with_opacity(mix(horizon, WHITE, 0.6), 0.5),
    )


def _sunset(sky: ColourLike, dusk: ColourLike, night: ColourLike) -> Light:
    # Blue and orange mix to grey, so the way between them is through rose.
    top, rose = mix(mix(sky, night, 0.68), _ROSE, 0.1), mix(dusk, _ROSE, 0.6)
    return Light(
        hour=18,
        sky=(top, mix(top, rose, 0.4), mix(top, rose, 0.88), dusk, mix(dusk, _CREAM, 0.7)),
        direct=mix(dusk, _CREAM, 0.35),
        shade=mix(top, rose, 0.27),
        haze=mix(top, rose, 0.62),
        mist=mix(rose, mix(dusk, _CREAM, 0.2), 0.65),
        disc=mix(_CREAM, WHITE, 0.4),
        glow=with_opacity(dusk, 0.75),
        dark=0.1,
    )


def _twilight(dusk: ColourLike, lit: Light, dark: Light) -> Light:
    """Night comes from above, and leaves a glow along the horizon."""
    light, rose = blend(lit, dark, 0.65), mix(dusk, _ROSE, 0.7)
    top, high, middle, low, _ = light.sky
    sky = top, high, mix(middle, rose, 0.12), mix(low, rose, 0.6), mix(dusk, rose, 0.3)
    return replace(light, sky=sky, mist=mix(light.mist, rose, 0.3))


def _night(sky: ColourLike, night: ColourLike) -> Light:
    low = mix(night, mix(sky, _MOONLIGHT, 0.6), 0.75)
    top = multiply(night, (0.6, 0.6, 0.65, 1))
    return Light(
        hour=0,
        sky=(top, night, mix(night, low, 0.28), mix(night, low, 0.62), low),
        direct=mix(low, _MOONLIGHT, 0.5),
        shade=mix(night, low, 0.3),
        haze=mix(night, low, 0.42),
        mist=mix(night, low, 0.7),
        disc="#fff8e4",
        glow=with_opacity(_MOONLIGHT, 0.3),
        dark=1,
    )

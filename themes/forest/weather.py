"""The kinds of weather, and the particles that drift in the air without them."""

from scroller.theme import Particles, Weather
from scroller_themes.forest import sky


def rainfall(count: int, fall: float) -> Particles:
    return Particles(colour="#f0f8ff", count=count, size=1.25, picture=sky.raindrop, fall=fall, streak=True)


WEATHERS = (
    Weather(
        name="sunbeams",
        often=3,
        hours=(6, 13),
        mist=0.2,
        particles=(
            Particles(colour="#fff8c8b0", count=26, size=0.14, fall=0.1, flutter=0.5, band=(0.2, 0.7)),
        ),
    ),
    Weather(name="mist", often=0.6, veil="#e4f4ff", thickness=0.42, mist=0.9),
    Weather(
        name="rain",
        often=0.5,
        veil="#7898bc",
        thickness=0.75,
        mist=0.5,
        wind=-2,
        rain=0.6,
        particles=(rainfall(130, 17),),
    ),
    Weather(
        name="thunderstorm",
        often=0.25,
        veil="#587cac",
        thickness=0.8,
        mist=0.5,
        wind=-8,
        rain=1,
        lightning=True,
        particles=(rainfall(165, 23),),
    ),
)

PARTICLES = (
    Particles(
        colour="#d8c050", count=9, size=0.34, picture=sky.falling_leaf, fall=0.8, flutter=0.7, spin=0.45
    ),
    Particles(
        colour="#84ac48", count=7, size=0.3, picture=sky.falling_leaf, fall=0.65, flutter=0.9, spin=0.3
    ),
    Particles(
        colour="#e4ff88",
        count=32,
        size=0.6,
        picture=sky.firefly,
        sail=0.1,
        flutter=0.9,
        glow=True,
        band=(0.12, 0.52),
        hours=(18.6, 5.4),
        fair=True,
    ),
)

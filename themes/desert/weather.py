"""The kinds of weather, and the particles that drift in the air without them."""

from scroller.theme import Particles, Weather
from scroller_themes.desert import sky

SANDSTORM = Weather(
    name="sandstorm",
    often=0.35,
    veil="#ff9444",
    thickness=0.87,
    mist=0.6,
    wind=-15,
    particles=(
        Particles(colour="#ffe4b8a0", count=90, size=3.6, picture=sky.sand_streaks, flutter=0.3, sail=1.4),
    ),
)

SHOWER = Weather(
    name="shower",
    often=0.25,
    veil="#c8c0e0",
    thickness=0.3,
    mist=0.4,
    wind=-2,
    rain=0.25,
    particles=(
        Particles(colour="#ffffff90", count=45, size=0.7, picture=sky.raindrop, fall=13, streak=True),
    ),
)

WEATHERS = (SANDSTORM, SHOWER)

PARTICLES = (Particles(colour="#ffe0b860", count=30, size=0.16, flutter=0.5, band=(0.3, 0.6)),)

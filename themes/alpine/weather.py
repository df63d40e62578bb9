"""The kinds of weather, and the particles that drift in the air without them."""

from scroller.theme import Particles, Weather
from scroller_themes.alpine import sky
from scroller_themes.alpine.depths import SNOW

WEATHERS = (
    Weather(
        name="snowfall",
        often=0.7,
        veil="#d8e4ff",
        thickness=0.52,
        mist=0.4,
        wind=-1,
        particles=(
            *(
                Particles(
                    colour=SNOW, count=34, size=5, picture=sky.flurry(kind), fall=1.3 + kind / 4, flutter=0.4
                )
                for kind in range(3)
            ),
            Particles(colour=SNOW, count=30, size=0.36, fall=2.2, flutter=0.5),
        ),
    ),
    Weather(
        name="blizzard",
        often=0.35,
        veil="#bcc4ff",
        thickness=0.84,
        mist=0.8,
        wind=-15,
        particles=(
            Particles(colour="#ffffffd0", count=80, size=3.8, picture=sky.streaks, fall=4.5, streak=True),
            Particles(colour=SNOW, count=50, size=4, picture=sky.flurry(0), fall=3.5, flutter=0.6),
        ),
    ),
    Weather(name="aurora", often=2.5, hours=(19.8, 4.8)),
)

PARTICLES = (Particles(colour="#ffffffc0", count=30, size=0.14, fall=0.6, flutter=0.5),)

"""Puts the parts of this world together as a `Theme`."""

from scroller.theme import Birds, Disc, Spray, Theme
from scroller_themes.alpine import sky
from scroller_themes.alpine.depths import DEPTHS, SNOW
from scroller_themes.alpine.garage import OFFERS
from scroller_themes.alpine.lights import LIGHTS
from scroller_themes.alpine.sound import SOUND
from scroller_themes.alpine.stages import STAGES
from scroller_themes.alpine.terrain import COURSE, TERRAIN
from scroller_themes.alpine.weather import PARTICLES, WEATHERS
from scroller_themes.library.moon import crescent
from scroller_themes.vehicles.buggy import BUGGY
from scroller_themes.vehicles.jeep import JEEP
from scroller_themes.vehicles.racer import RACER
from scroller_themes.vehicles.rally_car import RALLY_CAR

THEME = Theme(
    name="alpine",
    order=2,
    home_seed=7,
    start_hour=6.7,
    lights=LIGHTS,
    depths=DEPTHS,
    sun=Disc(radius=3.2, halo=10, picture=sky.sun),
    moon=Disc(radius=0.75, halo=6, picture=crescent(0.42, 0.22, 0.88, "#ffffff1c")),
    regions=("woods", "pass", "glacier", "pasture"),
    landmarks=("cable car", "cabin", "viaduct", "village", "observatory"),
    particles=PARTICLES,
    weathers=WEATHERS,
    spray=Spray(puff="#ffffffa0", grain=SNOW, amount=1.3),
    birds=Birds(colour="#283050", wingspan=0.55, flock=(3, 7), wingbeats=2.2),
    vehicle=RALLY_CAR,
    terrain=TERRAIN,
    draws_pieces=True,
    sound=SOUND,
    course=COURSE,
    garage=OFFERS,
    stages=STAGES,
    rival_vehicles=(RACER, BUGGY, JEEP),
)

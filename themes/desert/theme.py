"""Puts the parts of this world together as a `Theme`."""

from scroller.theme import Birds, Disc, Spray, Theme
from scroller_themes.desert.depths import DEPTHS
from scroller_themes.desert.garage import OFFERS
from scroller_themes.desert.land.sands import REGIONS
from scroller_themes.desert.landmarks.sites import LANDMARKS
from scroller_themes.desert.lights import LIGHTS
from scroller_themes.desert.sound import SOUND
from scroller_themes.desert.stages import STAGES
from scroller_themes.desert.terrain import COURSE, TERRAIN
from scroller_themes.desert.weather import PARTICLES, WEATHERS
from scroller_themes.library.moon import crescent
from scroller_themes.vehicles.buggy import BUGGY
from scroller_themes.vehicles.dirt_bike import DIRT_BIKE
from scroller_themes.vehicles.jeep import JEEP
from scroller_themes.vehicles.monster_truck import MONSTER_TRUCK

THEME = Theme(
    name="desert",
    order=1,
    home_seed=13,
    start_hour=17.0,
    lights=LIGHTS,
    depths=DEPTHS,
    sun=Disc(radius=1.75, halo=13),
    moon=Disc(radius=1.0, halo=7, picture=crescent(-0.36, 0.2, 0.92, "#ffffff12")),
    regions=REGIONS,
    landmarks=tuple(LANDMARKS),
    particles=PARTICLES,
    weathers=WEATHERS,
    breeze=-1.5,
    spray=Spray(puff="#f8c89080", grain="#d89058", amount=1.2),
    birds=Birds(colour="#381c38", wingspan=0.8, flock=(2, 5), wingbeats=1.6),
    vehicle=BUGGY,
    terrain=TERRAIN,
    draws_pieces=True,
    sound=SOUND,
    course=COURSE,
    garage=OFFERS,
    stages=STAGES,
    rival_vehicles=(DIRT_BIKE, MONSTER_TRUCK, JEEP),
)

"""Puts the parts of this world together as a `Theme`."""

from scroller.theme import Birds, Disc, Spray, Theme
from scroller_themes.forest import sky
from scroller_themes.forest.depths import DEPTHS
from scroller_themes.forest.garage import OFFERS
from scroller_themes.forest.landmarks.sites import LANDMARKS
from scroller_themes.forest.lights import LIGHTS
from scroller_themes.forest.plants.species import REGIONS
from scroller_themes.forest.sound import SOUND
from scroller_themes.forest.stages import STAGES
from scroller_themes.forest.terrain import COURSE, TERRAIN
from scroller_themes.forest.weather import PARTICLES, WEATHERS
from scroller_themes.vehicles.dirt_bike import DIRT_BIKE
from scroller_themes.vehicles.jeep import JEEP
from scroller_themes.vehicles.log_truck import LOG_TRUCK
from scroller_themes.vehicles.rally_car import RALLY_CAR

THEME = Theme(
    name="forest",
    order=3,
    home_seed=12,
    start_hour=7.4,
    lights=LIGHTS,
    depths=DEPTHS,
    regions=tuple(REGIONS),
    landmarks=tuple(LANDMARKS),
    sun=Disc(radius=2, halo=13, picture=sky.sun),
    moon=Disc(radius=1.3, halo=8, picture=sky.moon),
    particles=PARTICLES,
    weathers=WEATHERS,
    spray=Spray(puff="#a8987060", grain="#6c5034"),
    birds=Birds(colour="#1c3c40", wingspan=0.55, flock=(4, 11), wingbeats=3),
    vehicle=JEEP,
    terrain=TERRAIN,
    sound=SOUND,
    draws_pieces=True,
    course=COURSE,
    garage=OFFERS,
    stages=STAGES,
    rival_vehicles=(RALLY_CAR, DIRT_BIKE, LOG_TRUCK),
)

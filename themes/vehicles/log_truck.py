"""The log truck: long, slow and steady on six driven wheels, with a tank to match."""

from scroller.theme import Axle, Vehicle
from scroller_themes.liveries.log_truck import HUBS, LIVERY
from scroller_themes.sounds.engines import TURBO_DIESEL

VEHICLE = Vehicle(
    name="log truck",
    livery=LIVERY,
    engine=TURBO_DIESEL,
    hull=((-2.8, 0.1), (-1.5, -0.25), (1, -0.25), (2.75, -0.1), (2.6, 0.9), (1.3, 1.7), (-2.95, 1.55)),
    axles=tuple(
        Axle(x=x, y=y, radius=0.55, hertz=1.35, damping=0.55, bump=0.3, droop=0.32, grip=1.7) for x, y in HUBS
    ),
    top_speed=18,
    reverse_speed=6,
    mass=9000,
    centre_of_mass=(-0.1, -0.2),
    gyration=1.9,
    pull=10,
    power=58,
    braking=7.5,
    coasting=0.9,
    air_control=4,
    air_spin=2.8,
    tank=1.6,
)

"""The vintage racer: the fastest of all, low and stiff, on thin tyres and poor brakes."""

from functools import partial

from scroller.theme import Axle, Vehicle
from scroller_themes.liveries.racer import HUBS, LIVERY
from scroller_themes.sounds.engines import RACING_V12

_SPRUNG = partial(Axle, hertz=2.2, damping=0.7, bump=0.16, droop=0.12, grip=1.5)

VEHICLE = Vehicle(
    name="vintage racer",
    livery=LIVERY,
    engine=RACING_V12,
    hull=((-2.2, 0.1), (-1.2, -0.24), (1.2, -0.24), (2.05, -0.1), (2, 0.55), (-0.4, 1.15), (-0.85, 1.15)),
    axles=(
        _SPRUNG(x=HUBS[0][0], y=HUBS[0][1], radius=0.52),
        _SPRUNG(x=HUBS[1][0], y=HUBS[1][1], radius=0.49, drive=0),
    ),
    top_speed=26,
    reverse_speed=7,
    mass=850,
    centre_of_mass=(-0.25, -0.22),
    gyration=1.25,
    pull=9.8,
    power=112,
    braking=7,
    coasting=0.9,
    air_control=6,
    air_spin=4.2,
)

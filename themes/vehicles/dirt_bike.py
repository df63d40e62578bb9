"""The dirt bike: light, short and driven at the back, so that it wheelies and flips at a touch."""

from functools import partial

from scroller.theme import Axle, Vehicle
from scroller_themes.liveries.dirt_bike import HUBS, LIVERY
from scroller_themes.sounds.engines import BUZZING_TWIN

_SPRUNG = partial(Axle, radius=0.43, hertz=1.6, damping=0.6, bump=0.28, droop=0.2, grip=1.8)

VEHICLE = Vehicle(
    name="dirt bike",
    livery=LIVERY,
    engine=BUZZING_TWIN,
    hull=((-1.3, 0.45), (-0.25, -0.3), (0.35, -0.3), (1.3, 0.3), (0.15, 1.3), (-0.3, 1.3)),
    axles=(_SPRUNG(x=HUBS[0][0], y=HUBS[0][1]), _SPRUNG(x=HUBS[1][0], y=HUBS[1][1], drive=0)),
    top_speed=23.5,
    reverse_speed=5,
    mass=190,
    centre_of_mass=(0.08, -0.18),
    gyration=0.8,
    pull=11,
    power=100,
    braking=9,
    coasting=1.3,
    air_control=11,
    air_spin=6.4,
)

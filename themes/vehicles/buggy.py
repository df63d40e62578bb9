"""The dune buggy, and the ground it is tuned for."""

from functools import partial

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.buggy import HUBS, LIVERY
from scroller_themes.sounds.desert import ENGINE

TERRAIN = Terrain(
    hill_height=30,
    hill_length=140,
    hill_steepness=0.6,
    crests=0.36,
    sharpness=0.62,
    lean=0.15,
    bump_height=2.0,
    bump_length=38,
    bump_steepness=0.16,
    kickers=0.12,
    lump_height=0.08,
    lump_length=11,
    swell=11,
    calm=0.47,
    gravity=11.5,
)

_SPRUNG = partial(Axle, hertz=1.5, damping=0.42, bump=0.3, droop=0.24)

VEHICLE = Vehicle(
    name="dune buggy",
    livery=LIVERY,
    engine=ENGINE,
    hull=(
        (-1.55, -0.1),
        (-0.7, -0.25),
        (0.8, -0.25),
        (1.7, 0.0),
        (1.6, 0.3),
        (0.25, 1.25),
        (-0.8, 1.25),
        (-1.55, 0.5),
    ),
    axles=(
        _SPRUNG(x=HUBS[0][0], y=HUBS[0][1], radius=0.54, drive=2, grip=1.5),
        _SPRUNG(x=HUBS[1][0], y=HUBS[1][1], radius=0.47, drive=1, grip=1.3),
    ),
    top_speed=23,
    reverse_speed=8,
    mass=600,
    centre_of_mass=(-0.05, -0.15),
    gyration=0.95,
    pull=11.5,
    power=84,
    braking=10,
    coasting=1.5,
    air_control=7.5,
    air_spin=5.2,
)

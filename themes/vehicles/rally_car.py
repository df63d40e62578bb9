"""The rally car, and the ground it is tuned for."""

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.rally_car import HUBS, LIVERY
from scroller_themes.sounds.alpine import ENGINE

TERRAIN = Terrain(
    hill_height=36,
    hill_length=195,
    hill_steepness=0.54,
    crests=0.45,
    sharpness=0.66,
    lean=0,
    bump_height=2.8,
    bump_length=48,
    bump_steepness=0.22,
    kickers=0.25,
    lump_height=0.15,
    lump_length=19,
    swell=5,
    calm=0.55,
    gravity=11.5,
)

VEHICLE = Vehicle(
    name="rally car",
    livery=LIVERY,
    engine=ENGINE,
    hull=(
        (-1.95, -0.1),
        (-1.3, -0.28),
        (1.4, -0.28),
        (2.0, -0.1),
        (1.95, 0.35),
        (0.25, 1.1),
        (-1.2, 1.1),
        (-1.95, 0.6),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.44, hertz=1.9, damping=0.8, bump=0.18, droop=0.14, grip=1.6) for x, y in HUBS
    ),
    top_speed=24,
    reverse_speed=9,
    mass=1200,
    centre_of_mass=(0.05, -0.25),
    gyration=1.2,
    pull=10,
    power=74,
    braking=12,
    coasting=1.2,
    air_control=6,
    air_spin=4.8,
)

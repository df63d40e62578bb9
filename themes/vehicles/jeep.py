"""The jeep, and the ground it is tuned for."""

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.jeep import HUBS, LIVERY
from scroller_themes.sounds.forest import ENGINE

TERRAIN = Terrain(
    hill_height=27,
    hill_length=115,
    hill_steepness=0.58,
    crests=0.34,
    sharpness=0.74,
    lean=0,
    bump_height=2.6,
    bump_length=29,
    bump_steepness=0.22,
    lump_height=0.3,
    lump_length=10,
    swell=14,
    calm=0.46,
    gravity=10.8,
)

VEHICLE = Vehicle(
    name="jeep",
    livery=LIVERY,
    engine=ENGINE,
    hull=(
        (-1.8, -0.1),
        (-0.8, -0.25),
        (0.8, -0.25),
        (1.85, -0.1),
        (1.8, 0.6),
        (0.45, 1.45),
        (-1.6, 1.45),
        (-1.8, 0.6),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.57, hertz=1.25, damping=0.22, bump=0.32, droop=0.28, grip=1.5)
        for x, y in HUBS
    ),
    top_speed=19,
    reverse_speed=7,
    mass=1900,
    centre_of_mass=(0.05, -0.2),
    gyration=1.2,
    pull=9,
    power=64,
    braking=8.5,
    coasting=1.4,
    air_control=6.8,
    air_spin=5.2,
)

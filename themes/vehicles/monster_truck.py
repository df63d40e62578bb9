"""The monster truck: tall, soft and very strong, on tyres that roll over anything."""

from scroller.theme import Axle, Vehicle
from scroller_themes.liveries.monster_truck import HUBS, LIVERY
from scroller_themes.sounds.engines import BLOWN_V8

VEHICLE = Vehicle(
    name="monster truck",
    livery=LIVERY,
    engine=BLOWN_V8,
    hull=(
        (-2.05, 0.25),
        (-0.4, -0.55),
        (0.4, -0.55),
        (2.1, 0.2),
        (2.05, 1),
        (0.3, 1.68),
        (-0.8, 1.68),
        (-2.05, 1),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.9, hertz=1.1, damping=0.36, bump=0.42, droop=0.38, grip=2.0) for x, y in HUBS
    ),
    top_speed=21.5,
    reverse_speed=9,
    mass=4500,
    centre_of_mass=(0.1, -0.8),
    gyration=1.4,
    pull=12.5,
    power=115,
    braking=10,
    coasting=1.8,
    air_control=6.5,
    air_spin=4.6,
    tank=1.15,
)

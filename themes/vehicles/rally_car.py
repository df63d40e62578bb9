"""The rally car, and the ground it is tuned for."""

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.rally_car import LIVERY
from scroller_themes.sounds.alpine import ENGINE

TERRAIN = Terrain()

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
    axles=(Axle(x=-1.25, y=-0.38, radius=0.44), Axle(x=1.27, y=-0.38, radius=0.44)),
    top_speed=24,
)

"""The jeep, and the ground it is tuned for."""

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.jeep import LIVERY
from scroller_themes.sounds.forest import ENGINE

TERRAIN = Terrain()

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
    axles=(Axle(x=-1.15, y=-0.6, radius=0.57), Axle(x=1.2, y=-0.6, radius=0.57)),
    top_speed=19,
)

"""The dune buggy, and the ground it is tuned for."""

from scroller.theme import Axle, Terrain, Vehicle
from scroller_themes.liveries.buggy import LIVERY
from scroller_themes.sounds.desert import ENGINE

TERRAIN = Terrain()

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
    axles=(Axle(x=-1.15, y=-0.45, radius=0.54), Axle(x=1.25, y=-0.52, radius=0.47)),
    top_speed=23,
)

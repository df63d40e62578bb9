"""The desert's six stages. `scripts/medals.py` writes their medal times."""

from scroller.theme import Leg, Stage
from scroller_themes.desert.terrain import TERRAIN

CANYON = TERRAIN.piece("slot canyon")
BOULDERS = TERRAIN.piece("boulder wash")
WHOOPS = TERRAIN.piece("whoops")
DROP = TERRAIN.piece("mesa drop")
ARCH = TERRAIN.piece("wind arch")
SHELF = TERRAIN.piece("rock shelf")
BRIDGE = TERRAIN.piece("ruined bridge")
BUTTES = TERRAIN.piece("butte hop")

STAGES = (
    Stage(
        name="Canyon Hop",
        idea="Jump the canyon, brake for the boulders, and dare both high roads.",
        hour=8.3,
        hills=0.1,
        legs=(
            Leg(CANYON, 0.03, then=70),
            Leg(SHELF, 0, then=50),
            Leg(BOULDERS, 0.3, then=50),
            Leg(SHELF, 0.1, then=20),
        ),
        medals=(57.0, 47.1, 44.1),
    ),
    Stage(
        name="Washboard",
        idea="Skip across the humps, but land in time to brake.",
        hour=12.5,
        at=300,
        hills=0.4,
        legs=(
            Leg(WHOOPS, 0.04, then=100),
            Leg(WHOOPS, 0.25, then=20),
            Leg(BOULDERS, 0.35, then=50),
            Leg(WHOOPS, 0.6, then=40),
        ),
        medals=(66.0, 52.6, 49.3),
    ),
    Stage(
        name="Off the Mesa",
        idea="Slow for each edge, and land on the slope below.",
        hour=14.8,
        weather="shower",
        at=720,
        hills=0.3,
        legs=(
            Leg(DROP, 0.08, then=130),
            Leg(DROP, 0.3, then=30),
            Leg(BOULDERS, 0.3, then=120),
            Leg(DROP, 0.5, then=80),
        ),
        medals=(62.0, 51.9, 48.6),
    ),
    Stage(
        name="Wind Arches",
        idea="Win your speed back in time for every loop.",
        hour=17.7,
        at=1500,
        hills=0.5,
        legs=(
            Leg(ARCH, 0.1, then=90),
            Leg(BOULDERS, 0.35, then=50),
            Leg(ARCH, 0.2, then=70),
            Leg(DROP, 0.2, then=60),
            Leg(ARCH, 0.25, then=8),
            Leg(ARCH, 0.25, then=70),
        ),
        medals=(73.0, 61.1, 57.3),
    ),
    Stage(
        name="Old Bridges",
        idea="Never lift on a bridge. Do your braking between them.",
        hour=22.5,
        at=2200,
        hills=0.6,
        legs=(
            Leg(BRIDGE, 0.1, then=110),
            Leg(BRIDGE, 0.22, then=20),
            Leg(BOULDERS, 0.5, then=50),
            Leg(BRIDGE, 0.26, then=20),
            Leg(DROP, 0.45, then=70),
            Leg(SHELF, 0.15, then=20),
            Leg(BRIDGE, 0.3, then=60),
        ),
        medals=(81.0, 67.2, 62.9),
    ),
    Stage(
        name="Butte Country",
        idea="Hold one speed from top to top, with sand in your eyes.",
        hour=16.4,
        weather="sandstorm",
        at=3000,
        hills=0.8,
        legs=(
            Leg(BUTTES, 0.1, then=100),
            Leg(SHELF, 0.3, then=30),
            Leg(BUTTES, 0.4, then=50),
            Leg(DROP, 0.6, then=110),
            Leg(ARCH, 0.25, then=20),
            Leg(BUTTES, 0.7, then=60),
        ),
        medals=(84.0, 69.6, 65.2),
    ),
)

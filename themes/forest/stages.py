"""The forest's six stages. `scripts/medals.py` writes their medal times."""

from scroller.theme import Leg, Stage
from scroller_themes.forest.terrain import TERRAIN

RAVINE = TERRAIN.piece("ravine")
CAVE = TERRAIN.piece("root cave")
TOADSTOOLS = TERRAIN.piece("toadstools")
LOG = TERRAIN.piece("hollow log")
FORD = TERRAIN.piece("ford")
PLANK = TERRAIN.piece("tipping plank")
BANK = TERRAIN.piece("mud bank")
GIANT = TERRAIN.piece("fallen giant")

STAGES = (
    Stage(
        name="Ravine Run",
        idea="Jump the ravine, ease off under the roots, and dare both high roads.",
        hour=7.4,
        weather="sunbeams",
        lead_in=60,
        legs=(
            Leg(RAVINE, 0.03, then=40),
            Leg(GIANT, 0, then=30),
            Leg(CAVE, 0.29, then=30),
            Leg(GIANT, 0.1, then=10),
        ),
        medals=(60.0, 49.0, 46.4),
    ),
    Stage(
        name="Three Fords",
        idea="Each ford is wider than the last. Skim them, or wade.",
        hour=12,
        weather="rain",
        at=900,
        hills=0.2,
        legs=(
            Leg(FORD, 0.03, then=60),
            Leg(CAVE, 0.25, then=40),
            Leg(FORD, 0.2, then=40),
            Leg(PLANK, 0.1, then=50),
            Leg(FORD, 0.32, then=30),
        ),
        medals=(66.0, 55.2, 51.7),
    ),
    Stage(
        name="Tipping Point",
        idea="Give each plank time to tip, then hurry to the next.",
        hour=17.5,
        at=1250,
        hills=0.3,
        legs=(
            Leg(PLANK, 0.05, then=70),
            Leg(BANK, 0.15, then=40),
            Leg(PLANK, 0.3, then=60),
            Leg(RAVINE, 0.28, then=20),
            Leg(PLANK, 0.55, then=50),
        ),
        medals=(70.0, 58.6, 54.9),
    ),
    Stage(
        name="Hollow Way",
        idea="Thread the hollow logs: not too slow, and not too fast.",
        hour=5.9,
        weather="mist",
        at=380,
        hills=0.4,
        legs=(
            Leg(LOG, 0.05, then=90),
            Leg(LOG, 0.3, then=50),
            Leg(GIANT, 0.15, then=30),
            Leg(CAVE, 0.45, then=40),
            Leg(LOG, 0.6, then=50),
        ),
        medals=(79.0, 65.5, 61.4),
    ),
    Stage(
        name="Fairy Ring",
        idea="Your speed sets each bounce. Choose it before the first toadstool.",
        hour=22,
        at=2250,
        hills=0.5,
        legs=(
            Leg(TOADSTOOLS, 0.03, then=90),
            Leg(FORD, 0.3, then=30),
            Leg(TOADSTOOLS, 0.3, then=60),
            Leg(BANK, 0.26, then=30),
            Leg(LOG, 0.5, then=40),
            Leg(TOADSTOOLS, 0.7, then=50),
        ),
        medals=(87.0, 72.7, 68.1),
    ),
    Stage(
        name="Fallen Giants",
        idea="Dare the high road along the trunks, with no time to rest between.",
        hour=15,
        weather="thunderstorm",
        at=3100,
        hills=0.7,
        lead_in=50,
        legs=(
            Leg(GIANT, 0.15, then=20),
            Leg(PLANK, 0.5, then=30),
            Leg(BANK, 0.3, then=8),
            Leg(CAVE, 0.6, then=30),
            Leg(TOADSTOOLS, 0.5, then=30),
            Leg(GIANT, 0.35, then=10),
        ),
        medals=(85.0, 70.9, 66.4),
    ),
)

"""The mountains' six stages. `scripts/medals.py` writes their medal times."""

from scroller.theme import Leg, Stage
from scroller_themes.alpine.terrain import TERRAIN

CREVASSE = TERRAIN.piece("crevasse")
CAVE = TERRAIN.piece("ice cave")
SKI_JUMP = TERRAIN.piece("ski jump")
BLACK_ICE = TERRAIN.piece("black ice")
CORNICE = TERRAIN.piece("cornice")
ICEFALL = TERRAIN.piece("icefall")
LAKE = TERRAIN.piece("meltwater lake")
SHELF = TERRAIN.piece("ice shelf")

STAGES = (
    Stage(
        name="First Tracks",
        idea="Jump the crevasse, ease off for the cave, and dare both high roads.",
        hour=6.9,
        hills=0.1,
        legs=(
            Leg(CREVASSE, 0.03, then=70),
            Leg(SHELF, 0, then=50),
            Leg(CAVE, 0.2, then=50),
            Leg(SHELF, 0.1, then=20),
        ),
        medals=(54.0, 44.9, 42.0),
    ),
    Stage(
        name="Meltwater",
        idea="Hit each lake fast enough to skim it.",
        hour=12,
        at=1080,
        hills=0.3,
        legs=(
            Leg(LAKE, 0.03, then=110),
            Leg(LAKE, 0.15, then=70),
            Leg(BLACK_ICE, 0.08, then=90),
            Leg(LAKE, 0.24, then=70),
        ),
        medals=(57.0, 47.3, 44.3),
    ),
    Stage(
        name="Big Air",
        idea="Three ski jumps, and one cave that is no place to fly.",
        hour=15.8,
        weather="snowfall",
        at=1700,
        hills=0.3,
        legs=(
            Leg(SKI_JUMP, 0.05, then=120),
            Leg(SKI_JUMP, 0.4, then=70),
            Leg(CAVE, 0.4, then=70),
            Leg(SKI_JUMP, 0.8, then=40),
        ),
        medals=(71.0, 59.0, 55.3),
    ),
    Stage(
        name="Icefall",
        idea="Charge up every wall, and creep off the edge beyond it.",
        hour=17.5,
        at=560,
        hills=0.5,
        legs=(
            Leg(ICEFALL, 0.06, then=30),
            Leg(CORNICE, 0.15, then=130),
            Leg(ICEFALL, 0.16, then=20),
            Leg(CORNICE, 0.35, then=130),
            Leg(ICEFALL, 0.22, then=8),
            Leg(CORNICE, 0.55, then=50),
        ),
        medals=(82.0, 68.4, 64.1),
    ),
    Stage(
        name="Black Ice",
        idea="Brake before the ice, because you cannot brake on it.",
        hour=22.5,
        weather="aurora",
        at=2150,
        hills=0.6,
        legs=(
            Leg(BLACK_ICE, 0.12, then=110),
            Leg(CREVASSE, 0.22, then=30),
            Leg(BLACK_ICE, 0.35, then=70),
            Leg(LAKE, 0.22, then=20),
            Leg(BLACK_ICE, 0.6, then=40),
        ),
        medals=(79.0, 65.5, 61.3),
    ),
    Stage(
        name="Whiteout",
        idea="Fast, slow, fast, slow. Trust the signs, for you will see little else.",
        hour=9,
        weather="blizzard",
        at=3000,
        hills=0.8,
        legs=(
            Leg(CREVASSE, 0.24, then=20),
            Leg(CAVE, 0.5, then=60),
            Leg(SHELF, 0.3, then=20),
            Leg(BLACK_ICE, 0.55, then=70),
            Leg(ICEFALL, 0.22, then=8),
            Leg(CORNICE, 0.6, then=40),
        ),
        medals=(81.0, 67.5, 63.2),
    ),
)

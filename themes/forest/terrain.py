"""The shape of the road, tuned for the jeep, and what a rally puts on it."""

from dataclasses import replace

from scroller.theme import Course, Terrain, pieces
from scroller_themes.forest.pieces import HOLLOW_LOG, TOADSTOOLS

# Short round knolls, with hummocks all over them.
TERRAIN = Terrain(
    hill_height=17,
    hill_length=76,
    hill_steepness=0.44,
    crests=0.1,
    sharpness=0.5,
    lean=0,
    bump_height=2.4,
    bump_length=21,
    bump_steepness=0.25,
    lump_height=0.36,
    lump_length=8.5,
    swell=14,
    calm=0.62,
    gravity=10.8,
    pieces=(
        replace(pieces.GAP, name="ravine", severity=1.45),
        replace(pieces.CAVE, name="root cave", severity=2.2),
        TOADSTOOLS,
        HOLLOW_LOG,
        replace(pieces.WATER, name="ford"),
        replace(pieces.SEESAW, name="tipping plank"),
        replace(pieces.WALL, name="mud bank", severity=1.2),
        replace(pieces.FORK, name="fallen giant"),
    ),
)

COURSE = Course(
    obstacles=("boulder", "boulder", "log", "crate", "ramp", "ramp", "bridge"), patch="mud", stone="#909890"
)

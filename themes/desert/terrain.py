"""The shape of the road, tuned for the buggy, and what a rally puts on it."""

from dataclasses import replace

from scroller.theme import Course, Terrain, pieces
from scroller_themes.desert.pieces import BUTTES, WHOOPS

# Dunes: a long smooth climb to a sharp crest, then a short slip face. The wind leaves no lumps.
TERRAIN = Terrain(
    hill_height=24,
    hill_length=105,
    hill_steepness=0.6,
    crests=1,
    sharpness=0.8,
    lean=1,
    bump_height=0,
    lump_height=0,
    swell=11,
    calm=0.6,
    gravity=11.5,
    pieces=(
        replace(pieces.GAP, name="slot canyon", severity=1.55),
        replace(pieces.ROCKS, name="boulder wash", severity=1.8),
        WHOOPS,
        replace(pieces.CLIFF, name="mesa drop", severity=2.3),
        replace(pieces.LOOP, name="wind arch"),
        replace(pieces.FORK, name="rock shelf"),
        replace(pieces.CRUMBLING, name="ruined bridge"),
        BUTTES,
    ),
)

COURSE = Course(obstacles=("boulder", "crate", "ramp", "ramp", "bridge"), patch="sand", stone="#d08860")

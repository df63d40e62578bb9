"""The shape of the road, tuned for the rally car, and what a rally puts on it."""

from dataclasses import replace

from scroller.theme import Course, Terrain, pieces
from scroller_themes.alpine.pieces import BLACK_ICE, SKI_JUMP

# Huge, long slopes with small kickers on them.
TERRAIN = Terrain(
    hill_height=39,
    hill_length=250,
    hill_steepness=0.5,
    crests=0.45,
    sharpness=0.66,
    lean=0,
    bump_height=1.7,
    bump_length=42,
    bump_steepness=0.2,
    kickers=0.7,
    lump_height=0.08,
    lump_length=19,
    swell=3,
    calm=0.75,
    gravity=11.5,
    pieces=(
        replace(pieces.GAP, name="crevasse", severity=1.75),
        replace(pieces.CAVE, name="ice cave", severity=3),
        SKI_JUMP,
        BLACK_ICE,
        replace(pieces.CLIFF, name="cornice", severity=1.6),
        replace(pieces.WALL, name="icefall"),
        replace(pieces.WATER, name="meltwater lake"),
        replace(pieces.FORK, name="ice shelf"),
    ),
)

COURSE = Course(obstacles=("boulder", "log", "ramp", "ramp", "bridge"), patch="ice", stone="#8890b0")

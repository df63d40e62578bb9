"""The shape of the road, tuned for the jeep, and what a rally puts on it."""

from scroller.theme import Course, Terrain, pieces

TERRAIN = Terrain(
    hill_height=27,
    hill_length=115,
    hill_steepness=0.58,
    crests=0.34,
    sharpness=0.74,
    lean=0,
    bump_height=2.6,
    bump_length=29,
    bump_steepness=0.22,
    lump_height=0.3,
    lump_length=10,
    swell=14,
    calm=0.46,
    gravity=10.8,
    pieces=(
        pieces.WATER,
        pieces.CAVE,
        pieces.SEESAW,
        pieces.WALL,
        pieces.GAP,
        pieces.ROCKS,
        pieces.FORK,
    ),
)

COURSE = Course(
    obstacles=("boulder", "boulder", "log", "crate", "ramp", "ramp", "bridge"), patch="mud", stone="#909890"
)

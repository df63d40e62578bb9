"""The shape of the road, tuned for the rally car, and what a rally puts on it."""

from scroller.theme import Course, Terrain, pieces

TERRAIN = Terrain(
    hill_height=36,
    hill_length=195,
    hill_steepness=0.54,
    crests=0.45,
    sharpness=0.66,
    lean=0,
    bump_height=2.8,
    bump_length=48,
    bump_steepness=0.22,
    kickers=0.25,
    lump_height=0.15,
    lump_length=19,
    swell=5,
    calm=0.55,
    gravity=11.5,
    pieces=(
        pieces.GAP,
        pieces.CAVE,
        pieces.CLIFF,
        pieces.WALL,
        pieces.WATER,
        pieces.FORK,
    ),
)

COURSE = Course(obstacles=("boulder", "log", "ramp", "ramp", "bridge"), patch="ice", stone="#8890b0")

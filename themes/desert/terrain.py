"""The shape of the road, tuned for the buggy, and what a rally puts on it."""

from scroller.theme import Course, Terrain, pieces

TERRAIN = Terrain(
    hill_height=30,
    hill_length=140,
    hill_steepness=0.6,
    crests=0.36,
    sharpness=0.62,
    lean=0.15,
    bump_height=2.0,
    bump_length=38,
    bump_steepness=0.16,
    kickers=0.12,
    lump_height=0.08,
    lump_length=11,
    swell=11,
    calm=0.47,
    gravity=11.5,
    pieces=(
        pieces.GAP,
        pieces.ROCKS,
        pieces.CLIFF,
        pieces.LOOP,
        pieces.FORK,
        pieces.CRUMBLING,
    ),
)

COURSE = Course(obstacles=("boulder", "crate", "ramp", "ramp", "bridge"), patch="sand", stone="#d08860")

"""What each theme puts on the road in a rally."""

from scroller.theme import Course

DESERT = Course(obstacles=("boulder", "crate", "ramp", "ramp", "bridge"), patch="sand", stone="#d08860")
ALPINE = Course(obstacles=("boulder", "log", "ramp", "ramp", "bridge"), patch="ice", stone="#8890b0")
FOREST = Course(
    obstacles=("boulder", "boulder", "log", "crate", "ramp", "ramp", "bridge"), patch="mud", stone="#909890"
)

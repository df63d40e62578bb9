"""A driver of your own, with no window: `python examples/driver.py [THEME]`."""

import math
import sys

from scroller.headless import TICK, Controls, Landing, start

world, jumps = start(*sys.argv[1:2]), 0
for _ in range(round(60 / TICK)):
    car = world.state
    if car.air_time:  # the pedals pitch the car: turn it to meet the slope ahead
        push = 3 * math.remainder(math.atan(world.ground.slope(car.x + car.vx / 2)) - car.angle, math.tau)
    else:  # hold about 15 m/s
        push = 15 - car.vx
    events = world.step(Controls(gas=min(max(push, 0), 1), brake=min(max(-push, 0), 1)))
    jumps += sum(isinstance(event, Landing) for event in events)
print(f"{world.state.x:.0f} m in a minute, {jumps} jumps, {world.rescues} rescues")

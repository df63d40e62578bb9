"""Plot a run of each theme's vehicle: its path, speed, pitch, spring travel, air time and pedals."""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from matplotlib.figure import Figure, SubFigure

from scroller.catalogue.loading import find_theme, installed_themes
from scroller.modes.cruise.mode import CRUISE
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import TICK, World
from scroller.theme import Theme


def plot_run(figure: SubFigure, theme: Theme, seed: int, at: float, seconds: float, driver: str) -> None:
    world = World(theme, seed, at, mode=CRUISE)
    drive = DRIVERS[driver](world)
    states, travel = [], []
    for _ in range(round(seconds / TICK)):
        world.step(drive())
        states.append(world.state)
        travel.append(world.car.pose().travel)
    times, places = [state.seconds for state in states], [state.x - at for state in states]
    road = [world.ground.height(state.x) for state in states]

    figure.suptitle(f"{theme.vehicle.name}, {theme.name}, seed {seed}, {driver}")
    path, speed, pitch, springs, air = figure.subplots(5, height_ratios=(2, 1, 1, 1, 1))
    path.fill_between(places, road, min(road) - 2, color="tan")
    path.plot(places, [state.y for state in states], linewidth=0.8)
    path.set(ylabel="path, m", aspect="equal")
    speed.plot(times, [state.vx for state in states])
    speed.set(ylabel="speed, m/s")
    pitch.plot(times, [math.degrees(math.remainder(state.angle, math.tau)) for state in states])
    pitch.plot(times, [math.degrees(math.atan(world.ground.slope(state.x))) for state in states], color="tan")
    pitch.set(ylabel="pitch, °")
    springs.plot(times, travel, linewidth=0.8)
    springs.set(ylabel="springs, m")
    air.fill_between(times, [state.air_time for state in states])
    air.plot(times, [state.controls.gas - state.controls.brake for state in states], "grey", linewidth=0.6)
    air.set(ylabel="air, s; pedal")
    for axes in (path, speed, pitch, springs, air):
        axes.margins(x=0)
        axes.grid(alpha=0.3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", help="names or paths; by default, all installed")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at", type=float, default=0.0)
    parser.add_argument("--seconds", type=float, default=40.0)
    parser.add_argument("--driver", choices=DRIVERS, default="autopilot")
    options = parser.parse_args()
    themes = [loaded.theme for loaded in [*map(find_theme, options.themes)] or installed_themes()]
    figure = Figure(figsize=(18, 6 * len(themes)), layout="constrained")
    for part, theme in zip(figure.subfigures(len(themes), squeeze=False).flat, themes, strict=True):
        plot_run(part, theme, options.seed, options.at, options.seconds, options.driver)
    figure.savefig(options.output)


if __name__ == "__main__":
    main()

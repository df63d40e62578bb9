"""Runs that count, driven with no window."""

from scroller.game.run import Run
from scroller.modes.registry import find_mode
from scroller.replay.recorder import Recorder
from scroller.sim.state import Controls
from scroller.sim.world import World


def driven_run(loaded, record_key, seconds, mode="rally", seed=3):
    """At full throttle."""
    world = World(loaded.theme, seed, mode=find_mode(mode))
    run = Run(
        loaded, world, lambda world: lambda: Controls(gas=1), Recorder(world, theme=loaded), record_key, False
    )
    run.advance(seconds + 1e-6)
    return run

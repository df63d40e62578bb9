"""Drives far at 1080p and shows that memory stays level. Fails if it is over its limit or has grown.

The real loop runs, with long frames so that 200 km take minutes.
It waits for the rasterizer when ahead of it.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import time

from measure.rig import autopilot, megabytes, scratch_folders

LIMIT_MEGABYTES, MOST_GROWTH = 350, 0.05
_FRAME_SECONDS = 0.25
_WINDOW_KM = 10
"""Memory follows the scenery and the weather, so each figure is a mean over this much road."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theme", default="forest")
    parser.add_argument("--km", type=int, default=200)
    options = parser.parse_args()
    if options.km < 2 * _WINDOW_KM:
        parser.error(f"--km must be {2 * _WINDOW_KM} or more, so that there are two stretches to compare")
    means = []
    print("| Around km | Mean MB | Most MB |\n|---|---|---|")
    with scratch_folders(), autopilot(options.theme, painter="cpu") as game:
        for middle in range(0, options.km + 1, _WINDOW_KM):
            samples = []
            while game.switcher.active.drive.state.x < (middle + _WINDOW_KM / 2) * 1000:
                for _ in range(8):
                    game.frame(_FRAME_SECONDS)
                    while any(map(game.bank.pending, game.switcher.active.scene.pages(0.3))):
                        time.sleep(0.002)
                        game.switcher.advance(_FRAME_SECONDS, pace=0)
                samples.append(megabytes())
                if game.quitting:  # how SDL passes on a kill
                    sys.exit("Stopped.")
            means.append(statistics.mean(samples))
            print(f"| {middle} | {means[-1]:.0f} | {max(samples):.0f} |", flush=True)
    growth = means[-1] / means[1] - 1
    print(f"\n{growth:+.1%} from {_WINDOW_KM} km to {options.km} km")
    sys.exit(growth > MOST_GROWTH or max(means) > LIMIT_MEGABYTES)


if __name__ == "__main__":
    main()

"""Times the real game beside two yardsticks, and prints the tables of docs/performance.md.

python scripts/bench.py                 everything; about half an hour
python scripts/bench.py cpu --sizes 1080p
"""

from __future__ import annotations

import argparse

from measure import commands, frames
from measure.rig import SIZES, table


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="cpu gpu switch marathon launch commands simulate pages"
    )
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--frames", type=int, default=600, help="for each row")
    parser.add_argument("--marathon-seconds", type=float, default=600)
    options = parser.parse_args()
    parts = {
        "cpu": (
            "CPU painter, ms a frame",
            "Theme | Size | Conditions | Median | 99th | Uncapped | All threads | Plain bank | Copy"
            " | Median / plain | 99th / plain",
            frames.cpu_rows(options.frames, options.sizes),
        ),
        "gpu": (
            "GPU painter, our CPU ms a frame",
            "Theme | Size | Conditions | Median | Plain bank, 1080p | Median / plain",
            frames.gpu_rows(options.frames, options.sizes),
        ),
        "switch": (
            "From the key press at 1080p, ms",
            "Theme | Cold: first change | Cold: new world | Warm: first change | Warm: new world | Restart",
            frames.switch_rows(),
        ),
        "marathon": ("Marathon at 1080p", "What | Figure", frames.marathon_rows(options.marathon_seconds)),
        "launch": ("Launch to first frame, seconds", "Theme | Size | Cold | Warm", commands.launch_rows()),
        "commands": ("Commands, seconds", "Command | Theme | Cold | Warm", commands.command_rows()),
        "simulate": (
            "Half an hour of `simulate`",
            "Theme | Seconds | Times real time",
            commands.simulate_rows(),
        ),
        "pages": (
            "A page at 1080p, mean ms",
            "Theme | Drawn | From the cache | Times faster | The same, worst page",
            commands.page_rows(),
        ),
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in options.parts or parts:
        table(*parts[part])


if __name__ == "__main__":
    main()

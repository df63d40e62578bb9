"""Random keys, clicks and resizes against the real window, under Xvfb. Fails on any crash or complaint."""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time

from measure.rig import scratch_folders, screen

_KEYS = (
    "Right Right Right Left Up Down Down Return Return space Escape r t 1 2 3 p e h m minus equal F3 F11 Tab"
)
_SIZES = ((320, 240), (640, 360), (1280, 720), (400, 900), (1900, 400), (777, 555), (240, 240))


def xdotool(*arguments: object) -> str:
    return subprocess.run(
        ["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=60
    ).stdout


def pester(game: subprocess.Popen[bytes], rng: random.Random, until: float) -> int:
    """Until the time is up or the game is quit. Gives the number of things done."""
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
    size, count = _SIZES[2], 0
    while time.monotonic() < until and game.poll() is None:
        draw, count = rng.random(), count + 1
        if draw < 0.65:
            how = rng.choice(("key", "key", "key", "keydown", "keyup"))
            xdotool("windowfocus", window, how, rng.choice(_KEYS.split()))
        elif draw < 0.97:
            press = rng.choice(
                (("click", 1), ("click", 1), ("mousedown", 1), ("mouseup", 1), ("click", 4), ("click", 3))
            )
            xdotool("mousemove", "--window", window, rng.randrange(size[0]), rng.randrange(size[1]), *press)
        elif draw < 0.995:
            size = rng.choice(_SIZES)
            xdotool("windowmove", window, 0, 0, "windowsize", window, *size)
        else:
            xdotool("windowunmap", window, "sleep", 0.2, "windowmap", window)
        time.sleep(rng.expovariate(12))
    xdotool("keyup", *set(_KEYS.split()))
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, until, count = random.Random(options.seed), time.monotonic() + options.minutes * 60, 0
    os.environ.pop("DISPLAY", None)  # never the user's own screen
    with scratch_folders(), screen():
        while time.monotonic() < until:
            arguments = rng.choice(
                (
                    "",
                    "",
                    "play --mode rally",
                    "play --mode invasion",
                    "play --mode race",
                    "play --players 2",
                    "play --painter gpu",
                )
            )
            with tempfile.TemporaryFile() as errors:
                game = subprocess.Popen([sys.executable, "-m", "scroller", *arguments.split()], stderr=errors)
                count += pester(game, rng, until)
                game.terminate()
                status = game.wait(30)
                errors.seek(0)
                if (complaint := errors.read().decode()) or status:
                    sys.exit(f"`scroller {arguments}` gave status {status} at input {count}:\n{complaint}")
    print(f"{count} inputs, no crash")


if __name__ == "__main__":
    main()

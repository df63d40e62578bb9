"""The real game in a real window, worked with xdotool and watched through X."""

import signal
import subprocess
from contextlib import contextmanager, suppress

import numpy as np
import psutil
from PIL import ImageGrab

from support.command import SCROLLER, eventually


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


class Window:
    def __init__(self, process):
        self.process = process
        eventually(self._is_painted)
        xdotool("windowfocus", "--sync", self.id)

    def _is_painted(self):
        """SDL replaces its first window when it starts OpenGL."""
        self.id = xdotool("search", "--onlyvisible", "--pid", self.process.pid)
        with suppress(KeyError):
            return self.picture().any()

    def picture(self):
        """Rows, columns, and red, green and blue."""
        assert self.process.poll() is None, self.process.stderr.read()
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.id).split())
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height)), int)

    def click(self, x, y):
        xdotool("mousemove", "--window", self.id, round(x), round(y), "click", 1)

    def helpers(self):
        return psutil.Process(self.process.pid).children(recursive=True)


@contextmanager
def playing(*arguments):
    # A shell's background job ignores Ctrl-C, and the game would inherit that from the tests.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*SCROLLER, *map(str, arguments)], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Window(process)
        finally:
            process.kill()

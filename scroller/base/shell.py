"""Commands for the user to copy into a shell."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys


def typed(*words: str) -> str:
    """The words as one command line, quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def scroller_command(*arguments: str) -> str:
    """A command that runs Scroller, even from the .venv of `scripts/run.py`, which is not on the PATH."""
    program = ["scroller"] if shutil.which("scroller") else [sys.executable, "-P", "-m", "scroller"]
    return typed(*program, *arguments)

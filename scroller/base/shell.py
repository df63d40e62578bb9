"""Commands for the user to copy into a shell."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys


def typed(*words: str) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def scroller_command(*arguments: str) -> str:
    """`scripts/run.py` installs into a .venv that is not on the PATH."""
    program = ["scroller"] if shutil.which("scroller") else [sys.executable, "-P", "-m", "scroller"]
    return typed(*program, *arguments)

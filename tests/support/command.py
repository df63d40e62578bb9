"""Running `scroller` as a user does."""

import subprocess
import sys
import time

SCROLLER = [sys.executable, "-m", "scroller"]


def scroller(*arguments, **options):
    return subprocess.run(
        [*SCROLLER, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


def succeed(*arguments, **options):
    result = scroller(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def refusal(*arguments, **options):
    """The message of a command that must turn its input down in the agreed way."""
    result = scroller(*arguments, **options)
    assert result.returncode == 2, result.stderr
    assert 1 <= len(result.stderr.splitlines()) <= 2, result.stderr
    assert not result.stdout
    return result.stderr


def eventually(look, seconds=30):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return seen

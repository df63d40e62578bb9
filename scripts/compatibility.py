#!/usr/bin/env python3
"""Run the tests at either end of what pyproject.toml allows, each in a temporary venv.

    python3 scripts/compatibility.py lowest [arguments for pytest]
    python3 scripts/compatibility.py newest [arguments for pytest]

`lowest` holds every dependency to its lower bound, on the oldest supported Python. `newest` takes the latest
of each, on the newest Python. It looks on the PATH for those, unless `--python` names one.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST_MINOR = int(PROJECT["requires-python"].removeprefix(">=3."))


def lower_bounds() -> list[str]:
    """Each dependency of the game and its tests, pinned to the lowest version that it allows."""
    extras = PROJECT["optional-dependencies"]
    needs = [*PROJECT["dependencies"], *extras["video"], *extras["test"]]
    bounds = (re.match(r"([\w.-]+)>=([\w.]+)", need) for need in needs)
    return [f"{bound[1]}=={bound[2]}" for bound in bounds if bound]


def find_python(end: str) -> str:
    minors = range(OLDEST_MINOR, OLDEST_MINOR + 20)
    found = [path for minor in minors if (path := shutil.which(f"python3.{minor}"))] or [sys.executable]
    return found[0] if end == "lowest" else found[-1]


def run_tests(python: str, overrides: list[str], pytest_arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([python, "-m", "venv", folder], check=True)
        python = str(Path(folder, "Scripts" if os.name == "nt" else "bin", "python"))
        subprocess.run([python, "--version"], check=True)
        install = [python, "-m", "pip", "install", "--quiet", "--editable", ".[test]", *overrides]
        return subprocess.call(install, cwd=ROOT) or subprocess.call(
            [python, "-P", "-m", "pytest", "-n", "2", *pytest_arguments], cwd=ROOT
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("end", choices=("lowest", "newest"))
    parser.add_argument("--python", help="the interpreter to test with")
    options, pytest_arguments = parser.parse_known_args()
    overrides = lower_bounds() if options.end == "lowest" else []
    return run_tests(options.python or find_python(options.end), overrides, pytest_arguments)


if __name__ == "__main__":
    sys.exit(main())

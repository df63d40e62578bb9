#!/usr/bin/env python3
"""Set Scroller up in this checkout's .venv, then start it.

    python3 scripts/run.py [arguments for scroller]
    python3 scripts/run.py test [arguments for pytest]

On Windows, write `py` for `python3`.

Python 3.6 must be able to parse this file, so as to be told that it is too old.
"""

# Importing pathlib, shutil and subprocess would slow every start by several milliseconds,
# so this uses os.path, and set-up imports what it needs for itself.
# ruff: noqa: PTH100, PTH102, PTH107, PTH110, PTH114, PTH118, PTH120, PTH123

import os
import sys

OLDEST_PYTHON = (3, 11)

if sys.version_info < OLDEST_PYTHON:
    sys.exit(
        f"Scroller needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or newer, and this is "
        f"{sys.version.split()[0]}. Install a newer Python and run this script with it."
    )

WINDOWS = os.name == "nt"
ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if WINDOWS else os.path.join(VENV, "bin", "python")
UNFINISHED = os.path.join(VENV, "scroller-unfinished")
HOME = os.path.join(VENV, "scroller-home")

THIS_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
INSTALLERS = {
    "apt-get": "install -y --no-install-recommends",
    "dnf": "install -y",
    "pacman": "-S --needed --noconfirm",
    "brew": "install",
}
# What provides each need, in the order of INSTALLERS.
PACKAGES = {
    "a C compiler": ("gcc libc6-dev", "gcc", "gcc", "gcc"),
    "pkg-config": ("pkg-config", "pkg-config", "pkgconf", "pkg-config"),
    "Cairo's headers": ("libcairo2-dev", "cairo-devel", "cairo", "cairo"),
    "Python's headers": (f"{THIS_PYTHON}-dev", f"{THIS_PYTHON}-devel", "python", "python"),
    "Python's venv": (f"{THIS_PYTHON}-venv", THIS_PYTHON, "python", "python"),
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb", "xorg-server"),
    "xdotool": ("xdotool", "xdotool", "xdotool", "xdotool"),
    "Mesa": ("libgl1 libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa", "mesa"),
    "the X client libraries": (
        "libx11-6 libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2 libxss1",
        "libX11 libXext libXcursor libXi libXfixes libXrandr libXScrnSaver",
        "libx11 libxext libxcursor libxi libxfixes libxrandr libxss",
        "libx11 libxext libxcursor libxi libxfixes libxrandr libxss",
    ),
}
LIBRARIES = {
    "Mesa": "libGL.so.1 libGLX_mesa.so.0",
    "the X client libraries": (
        "libX11.so.6 libXext.so.6 libXcursor.so.1 libXi.so.6 libXfixes.so.3 libXrandr.so.2 libXss.so.1"
    ),
}


class SetUpError(Exception):
    """Something that the user can mend."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        if not is_set_up(testing):
            set_up(testing)
    except (SetUpError, OSError) as error:
        say(f"Cannot set Scroller up: {error}")
        return 1
    except KeyboardInterrupt:
        say("\nSet-up was interrupted. Run this again to finish it.")
        return 130
    if not testing:
        return hand_over("scroller", arguments)
    for_pytest = pytest_arguments(arguments[1:])
    os.chdir(ROOT)
    return hand_over("pytest", for_pytest)


def hand_over(module: str, arguments: list[str]) -> int:
    # -P: a folder named `scroller` where the user stands must not shadow the game.
    command = [PYTHON, "-P", "-m", module, *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the game
    return subprocess.call(command)


def pytest_arguments(given: list[str]) -> list[str]:
    """Pytest runs in the checkout, so paths from the user's folder are made absolute."""
    arguments = [] if "--pdb" in given else ["-n", "2"]  # a later -n wins
    for before, argument in zip(["", *given], given, strict=False):
        path, colons, test = argument.partition("::")
        is_path = before not in ("-k", "-m", "-n", "-p") and os.path.exists(path)
        arguments.append(os.path.abspath(path) + colons + test if is_path else argument)
    return arguments


# What is installed


def home() -> bytes:
    """A venv breaks when it moves, or when the Python under it changes."""
    # On Windows the venv's python.exe is a copy, which outlives its original. Only pyvenv.cfg leads to that.
    config = venv_config()
    base = config.get("executable", PYTHON)
    library = "python{}.dll".format("".join(config.get("version", "").split(".")[:2]))
    # The library is gone if another version has been installed in the same folder.
    present = os.path.exists(base), os.path.exists(os.path.join(os.path.dirname(base), library))
    return os.fsencode(f"{ROOT}\n{os.path.realpath(PYTHON)}\n{present}\n")


def venv_config() -> dict[str, str]:
    text = (read(os.path.join(VENV, "pyvenv.cfg")) or b"").decode(errors="replace")
    lines = (line.partition("=") for line in text.splitlines())
    return {name.strip(): value.strip() for name, _, value in lines}


def receipt(testing: bool) -> str:
    """Where to keep a copy of the pyproject.toml that was installed."""
    return os.path.join(VENV, "scroller-test.toml" if testing else "scroller-play.toml")


def project() -> bytes | None:
    return read(os.path.join(ROOT, "pyproject.toml"))


def is_set_up(testing: bool) -> bool:
    return (
        os.path.exists(PYTHON)
        and not os.path.exists(UNFINISHED)
        and read(HOME) == home()
        and read(receipt(testing)) == project()
    )


def set_up(testing: bool) -> None:
    with open(__file__, "rb") as lock:
        if not WINDOWS:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)  # two starts at once take turns
        if not is_set_up(testing):
            install_system_packages(testing)
            install_project(testing)


def install_project(testing: bool) -> None:
    wanted = project()
    if wanted is None:
        raise SetUpError(f"there is no pyproject.toml in {ROOT}.")
    say(f"Setting Scroller up in {VENV}. This takes a minute or so, once.")
    if not venv_is_sound():
        make_venv()
    write(UNFINISHED, b"")
    for stale in filter(os.path.exists, (receipt(False), receipt(True))):
        os.remove(stale)
    if output_of(PYTHON, "-P", "-m", "pip", "--version") is None:
        run(PYTHON, "-P", "-m", "ensurepip")
    pip = [PYTHON, "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = run(*pip, "--editable", ".[test]" if testing else ".")
    write(HOME, home())
    if status >= 0:  # pip tidies up after its own failures, but not when it is killed
        os.remove(UNFINISHED)
    if status:
        raise SetUpError("pip failed, for the reason above. Mend that and run this again.")
    # As pip does for an ordinary install. Python may have been told not to, which slows every start.
    run(
        PYTHON,
        "-P",
        "-m",
        "compileall",
        "-qq",
        *(os.path.join(ROOT, name) for name in ("scroller", "themes")),
    )
    for covered in {False, testing}:
        write(receipt(covered), wanted)


def venv_is_sound() -> bool:
    """One that the user made, which has no HOME file, is kept if it works."""
    new_enough = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return (
        not os.path.exists(UNFINISHED)
        and read(HOME) in (None, home())
        and output_of(PYTHON, "-c", new_enough) is not None
    )


def make_venv() -> None:
    import shutil

    if os.path.islink(VENV):
        os.remove(VENV)
    elif os.path.exists(VENV):
        write(UNFINISHED, b"")
        shutil.rmtree(VENV)
    os.mkdir(VENV)
    write(UNFINISHED, b"")
    # sys.executable may be in the venv that has just gone.
    if run(getattr(sys, "_base_executable", sys.executable), "-P", "-m", "venv", VENV):
        raise SetUpError("Python could not make a virtual environment, for the reason above.")


# What the system provides


def missing_needs(testing: bool) -> list[str]:
    import importlib.util
    import shutil
    import sysconfig

    if WINDOWS:  # every dependency comes as a wheel there
        return []
    present = {
        "a C compiler": any(map(shutil.which, ("cc", "gcc", "clang"))),
        "pkg-config": bool(shutil.which("pkg-config")),
        "Cairo's headers": output_of("pkg-config", "--exists", "cairo") is not None,
        "Python's headers": os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")),
        "Python's venv": importlib.util.find_spec("ensurepip") is not None,
    }
    if testing and sys.platform == "linux":
        present |= {program: bool(shutil.which(program)) for program in ("Xvfb", "xdotool")}
        # Where there is no ldconfig to ask, the tests themselves will say what they lack.
        known = output_of(shutil.which("ldconfig") or "/sbin/ldconfig", "-p")
        if known:
            present |= {need: set(names.split()) <= set(known.split()) for need, names in LIBRARIES.items()}
    return [need for need, found in present.items() if not found]


def install_system_packages(testing: bool) -> None:
    import shutil

    missing = missing_needs(testing)
    if not missing:
        return
    say(f"This machine lacks {', '.join(missing)}.")
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager is None:
        raise SetUpError("install those with your system's package manager, then run this again.")
    root = os.geteuid() == 0
    column = list(INSTALLERS).index(manager)
    packages = dict.fromkeys(name for need in missing for name in PACKAGES[need][column].split())
    program = [manager] if root or manager == "brew" else ["sudo", manager]
    commands = [[*program, "update"]] if manager == "apt-get" else []  # a new machine has no package lists
    commands.append([*program, *INSTALLERS[manager].split(), *packages])
    say("To install them:\n\n    " + " && ".join(map(" ".join, commands)) + "\n")
    if not shutil.which(program[0]):
        raise SetUpError("there is no sudo here. Run the command above as root, then run this again.")
    if not (user_agrees() if os.isatty(0) else root):
        raise SetUpError("run the command above, then run this again.")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    for command in commands:
        run(*command)  # one broken source fails an update, so judge by what is there afterwards
    missing = missing_needs(testing)
    if missing:
        raise SetUpError(f"this machine still lacks {', '.join(missing)}. See the messages above.")


def user_agrees() -> bool:
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


# Small tools


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str) -> int:
    """Standard input and output are the game's, so set-up gets neither. sudo finds the terminal itself."""
    import subprocess

    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def output_of(*command: str) -> str | None:
    """None if it fails, or is not there."""
    import subprocess

    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace")


def read(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

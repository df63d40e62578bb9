"""scripts/run.py, in a copy of its own, on a made-up machine whose programs only take notes."""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the made-up machine is a Linux one")

SCRIPT = Path(__file__).parents[1] / "scripts" / "run.py"
REPORT = "import json, os, sys; print(json.dumps([__spec__.name, os.getcwd(), sys.argv[1:]])); sys.exit(7)"
MODULES = {
    "scroller": REPORT,
    "pytest": REPORT,
    "sitecustomize": """
import os, sys
os.geteuid = lambda: int(os.environ["USER_ID"])
if "OLD_PYTHON" in os.environ:
    sys.version_info, sys.version = (3, 8, 1), "3.8.1 (old)"
""",
    "venv": """
import os, sys
print("venv", file=open(os.environ["NOTES"], "a"))
os.mkdir(sys.argv[1] + "/bin")
os.symlink(sys.executable, sys.argv[1] + "/bin/python")
""",
    "pip": """
import os, sys
if "install" in sys.argv:
    print("pip", sys.argv[-1], file=open(os.environ["NOTES"], "a"))
    print("chatter", sys.stdin.read())
    if "KILL_SET_UP" in os.environ:
        os.kill(os.getppid(), int(os.environ["KILL_SET_UP"]))
    sys.exit(int(os.environ.get("PIP_STATUS", 0)))
""",
}
X_LIBRARIES = "libX11.so.6 libXext.so.6 libXcursor.so.1 libXi.so.6 libXfixes.so.3 libXrandr.so.2 libXss.so.1"


class Machine:
    def __init__(self, folder):
        self.folder, self.checkout = folder, folder / "my game"
        for name in ("my game/scripts", "bin", "modules", "home"):
            (folder / name).mkdir(parents=True)
        shutil.copy(SCRIPT, self.checkout / "scripts")
        (self.checkout / "pyproject.toml").write_text("first")
        for name, source in MODULES.items():
            (folder / "modules" / f"{name}.py").write_text(source)
        for name in ("cc", "pkg-config", "Xvfb", "xdotool"):
            self.add(name)
        self.add("ldconfig", f"echo libGL.so.1 libGLX_mesa.so.0 {X_LIBRARIES}")

    def add(self, program, script=""):
        path = self.folder / "bin" / program
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def lack_cairo(self, manager, *, installs=True):
        marker = self.folder / "cairo"
        self.add("pkg-config", f"test -e '{marker}'")
        self.add(manager, f'echo {manager} "$@" >> "$NOTES"; echo chatter; ' + installs * f": > '{marker}'")
        self.add("sudo", 'echo sudo >> "$NOTES"; "$@"')

    def run(self, *arguments, stdin=subprocess.DEVNULL, user=1000, **environment):
        """The result has `steps`: what was run to set up."""
        notes = self.folder / "notes"
        notes.write_text("")
        environment |= {"PATH": self.folder / "bin", "PYTHONPATH": self.folder / "modules"}
        environment |= {"NOTES": notes, "USER_ID": user}
        result = subprocess.run(
            [sys.executable, self.checkout / "scripts" / "run.py", *arguments],
            cwd=self.folder / "home",
            env={name: str(value) for name, value in environment.items()},
            stdin=stdin,
            capture_output=True,
            text=True,
            timeout=60,
        )
        result.steps = notes.read_text().splitlines()
        assert "Traceback" not in result.stderr
        return result


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_it_sets_up_once_then_goes_straight_to_the_game(machine):
    (machine.folder / "home" / "scroller.py").write_text("print('not the game')")
    first, second = (machine.run("snapshot", "-o", "a b.png") for _ in range(2))
    for result in (first, second):
        assert json.loads(result.stdout) == [
            "scroller",
            str(machine.folder / "home"),
            ["snapshot", "-o", "a b.png"],
        ]
        assert result.returncode == 7
    assert first.steps == ["venv", "pip ."]
    assert "chatter" in first.stderr
    assert (second.steps, second.stderr) == ([], "")


def test_test_adds_its_extra_and_runs_pytest_in_the_checkout(machine):
    machine.run()
    mine = machine.folder / "home" / "mine"
    mine.touch()
    result = machine.run("test", "mine::one", "-k", "mine", "tests/sound")
    assert result.steps == ["pip .[test]"]
    arguments = ["-n", "2", f"{mine}::one", "-k", "mine", "tests/sound"]
    assert json.loads(result.stdout) == ["pytest", str(machine.checkout), arguments]
    assert machine.run("test").steps == machine.run().steps == []


def test_a_changed_project_is_installed_again(machine):
    machine.run("test")
    (machine.checkout / "pyproject.toml").write_text("second")
    assert machine.run().steps == ["pip ."]
    assert machine.run("test").steps == ["pip .[test]"]


def test_a_moved_checkout_or_a_lost_python_gets_a_new_venv(machine):
    machine.run()
    machine.checkout = machine.checkout.rename(machine.folder / "moved")
    assert machine.run().steps == ["venv", "pip ."]
    (machine.checkout / ".venv" / "bin" / "python").unlink()
    assert machine.run().steps == ["venv", "pip ."]


@pytest.mark.parametrize("lost", ["python.exe", "python311.dll"])
def test_a_removed_or_replaced_python_is_noticed_though_the_venv_keeps_a_copy(machine, lost):
    base = machine.folder / "Python"
    base.mkdir()
    for name in ("python.exe", "python311.dll"):
        (base / name).touch()
    config = f"version = 3.11.4\nexecutable = {base / 'python.exe'}\n"
    with (machine.folder / "modules" / "venv.py").open("a") as venv:
        venv.write(f"print({config!r}, file=open(sys.argv[1] + '/pyvenv.cfg', 'w'))")
    machine.run()
    assert machine.run().steps == []
    (base / lost).unlink()
    assert machine.run().steps == ["venv", "pip ."]


def test_a_venv_that_the_user_made_is_kept(machine):
    (machine.checkout / ".venv" / "bin").mkdir(parents=True)
    (machine.checkout / ".venv" / "bin" / "python").symlink_to(sys.executable)
    assert machine.run().steps == ["pip ."]


@pytest.mark.parametrize("interruption", ["SIGTERM", "SIGKILL"])
def test_an_interrupted_set_up_starts_afresh(machine, interruption):
    assert machine.run(KILL_SET_UP=int(getattr(signal, interruption))).stdout == ""
    assert machine.run().steps == ["venv", "pip ."]


def test_a_failed_install_is_reported_and_tried_again(machine):
    failed = machine.run(PIP_STATUS=1)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "pip failed" in failed.stderr
    assert machine.run().steps == ["pip ."]


def test_root_with_no_terminal_just_installs(machine):
    machine.lack_cairo("apt-get")
    result = machine.run(user=0)
    install = "apt-get install -y --no-install-recommends libcairo2-dev"
    assert result.steps == ["apt-get update", install, "venv", "pip ."]
    assert install in result.stderr
    assert json.loads(result.stdout)[0] == "scroller"


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libcairo2-dev\n"),
        ("dnf", "sudo dnf install -y cairo-devel\n"),
        ("pacman", "sudo pacman -S --needed --noconfirm cairo\n"),
        ("brew", "  brew install cairo\n"),
        ("unheard-of", "your system's package manager"),
    ],
)
def test_a_user_with_no_terminal_is_told_what_to_run(machine, manager, command):
    machine.lack_cairo(manager)
    result = machine.run()
    assert (result.returncode, result.steps, result.stdout) == (1, [], "")
    assert command in result.stderr


@pytest.mark.parametrize(
    ("user", "answer", "steps"),
    [
        (1000, b"y\n", ["sudo", "dnf install -y cairo-devel", "venv", "pip ."]),
        (1000, b"\x04", []),
        (0, b"n\n", []),
    ],
)
def test_at_a_terminal_it_asks_first(machine, user, answer, steps):
    machine.lack_cairo("dnf")
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    result = machine.run(stdin=terminal, user=user)
    os.close(keyboard)
    os.close(terminal)
    assert "Run that now?" in result.stderr
    assert result.steps == steps


def test_packages_that_fail_to_install_stop_the_set_up(machine):
    machine.lack_cairo("dnf", installs=False)
    result = machine.run(user=0)
    assert (result.returncode, result.steps) == (1, ["dnf install -y cairo-devel"])
    assert "still lacks Cairo's headers" in result.stderr


def test_only_the_tests_need_a_virtual_screen(machine):
    (machine.folder / "bin" / "Xvfb").unlink()
    machine.add("ldconfig", "echo libX11.so.6")
    machine.add("apt-get")
    assert machine.run().returncode == 7
    asked_for = set(machine.run("test").stderr.split())
    assert {"xvfb", "libgl1", "libgl1-mesa-dri", "libxext6"} <= asked_for
    assert "xdotool" not in asked_for


def test_an_old_python_is_told_so(machine):
    ast.parse(SCRIPT.read_text(), feature_version=(3, 6))
    result = machine.run(OLD_PYTHON=1)
    assert (result.returncode, result.steps) == (1, [])
    assert "needs Python 3.11 or newer, and this is 3.8.1" in result.stderr

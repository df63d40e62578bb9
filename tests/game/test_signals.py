"""Every orderly way of ending the game, in a real process."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from support.command import SCROLLER, eventually
from support.themes import write_theme

from scroller.replay.file import read_replay

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows ends a program this way")

# The real command, which makes the file `driving` once the car has gone some way, and then calls `act`.
GAME = """
import os, signal, sys, time
from pathlib import Path
from scroller.__main__ import main
from scroller.game.loop import Game

def act(game): pass
{changes}
def frame(game, seconds, frame=Game.frame):
    frame(game, 0.05)
    if game.switcher.active.drive.state.x > 10 and not Path("driving").exists():
        Path("driving").touch()
        act(game)

Game.frame = frame
main()
"""


def usual_signals():
    for number in (signal.SIGINT, signal.SIGHUP):  # background jobs ignore these
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def driving(folder, *edits, changes="", **options):
    """A game that has been under way for ten metres."""
    command = [sys.executable, "-P", "-c", GAME.format(changes=changes), "play", "--autopilot"]
    command += ["--theme", write_theme(folder, *edits), "--size", "320x240", "--fps", "0", "--record", "run"]
    usual = {"stderr": subprocess.PIPE, "preexec_fn": None if sys.platform == "win32" else usual_signals}
    with subprocess.Popen(command, cwd=folder, text=True, **usual | options) as game:
        try:
            eventually(lambda: (folder / "driving").exists() or game.poll() is not None)
            yield game
        finally:
            game.kill()


def assert_saved(folder):
    assert read_replay(folder / "run").seconds > 1


@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 0), ("SIGTERM", 0), ("SIGINT", 130)])
def test_a_signal_saves_the_run_however_often_it_is_repeated(tmp_path, name, status):
    again_while_saving = f"""
from scroller.game.session import Session
def leave_run(session, leave_run=Session.leave_run):
    if Path("driving").exists():
        signal.raise_signal(signal.{name})
    leave_run(session)
Session.leave_run = leave_run
"""
    with driving(tmp_path, changes=again_while_saving) as game:
        game.send_signal(getattr(signal, name))
        assert (game.wait(30), game.stderr.read()) == (status, "")
    assert_saved(tmp_path)


@posix_only
def test_closing_the_terminal_saves_the_run(tmp_path):
    import fcntl
    import termios

    def take_terminal():
        usual_signals()
        fcntl.ioctl(1, termios.TIOCSCTTY, 0)

    window, terminal = os.openpty()
    streams = {"stdout": terminal, "stderr": terminal}
    with driving(tmp_path, start_new_session=True, preexec_fn=take_terminal, **streams) as game:
        os.close(terminal)
        os.close(window)
        assert game.wait(30) == 0
    assert_saved(tmp_path)


@posix_only
def test_nohup_is_honoured(tmp_path):
    changes = """
signal.signal(signal.SIGHUP, signal.SIG_IGN)
def act(game):
    signal.raise_signal(signal.SIGHUP)
    print("ended" if game.quitting else "playing", file=sys.stderr)
    game.quit()
"""
    with driving(tmp_path, changes=changes) as game:
        assert game.stderr.read() == "playing\n"


@windows_only
@pytest.mark.parametrize(
    "ending",
    [
        "signal.raise_signal(signal.SIGBREAK)",
        "threading.Thread(target=log_off, daemon=True).start()",
        "threading.Thread(target=close_console, daemon=True).start()",
    ],
)
def test_windows_own_endings_save_the_run(tmp_path, ending):
    changes = f"""
import ctypes, threading
from scroller.base.windows_endings import WINDOW_TITLE, WM_ENDSESSION, _console_handlers
def close_console():
    _console_handlers[0](2)
    os._exit(1)
def log_off():
    user32, owner, window = ctypes.WinDLL("user32"), ctypes.c_ulong(), 0
    while not window or owner.value != os.getpid():
        window = user32.FindWindowExW(None, window, None, WINDOW_TITLE)
        user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
    user32.SendMessageW(window, WM_ENDSESSION, 1, 0)
    os._exit(1)  # as Windows would, once it has its answer
def act(game):
    {ending}
"""
    with driving(tmp_path, changes=changes) as game:
        assert (game.wait(30), game.stderr.read()) == (0, "")
    assert_saved(tmp_path)


HANG_FAR_ALONG = (
    "def road(page):",
    "def road(page):\n    while page.left > 300: pass",
)


def test_a_provider_that_hangs_ends_the_game_with_its_line_and_saves_the_run(tmp_path):
    changes = "import scroller.base.time_limit\ndef act(game): scroller.base.time_limit.SECONDS = 1"
    with driving(tmp_path, HANG_FAR_ALONG, changes=changes) as game:
        assert game.wait(60) == 2
        assert "plain.py:11: TimeoutError: still running after 1 s" in game.stderr.read()
    assert_saved(tmp_path)


def test_a_game_that_is_stuck_in_a_theme_can_be_ended_and_saves_the_run(tmp_path):
    changes = """
import scroller.base.signals
scroller.base.signals._STUCK_SECONDS = 0.1
def act(game):
    signal.raise_signal(signal.SIGTERM)
    game.switcher.active.drive.loaded.theme.depths[1].layers[0].provider(None)
"""
    hang = ("def road(page):", "def road(page):\n    while page is None: pass")
    with driving(tmp_path, hang, changes=changes) as game:
        assert game.wait(30) == 2
        assert "plain.py:11: TimeoutError: still running after the game was asked" in game.stderr.read()
    assert_saved(tmp_path)


def test_a_game_that_cannot_unwind_is_ended_by_force(tmp_path):
    changes = """
import scroller.base.signals
scroller.base.signals._FORCE_SECONDS = 0.2
def act(game):
    signal.raise_signal(signal.SIGTERM)
    while True: time.sleep(1)
"""
    with driving(tmp_path, changes=changes) as game:
        assert game.wait(30) == 130 and "ended by force" in game.stderr.read()


def test_stopping_a_command_that_hangs_before_its_first_picture_names_the_line(tmp_path):
    hang = "import signal, time; time.sleep(1.1); signal.raise_signal(signal.SIGTERM); time.sleep(60)"
    theme = write_theme(tmp_path, ("page.below(page.ground)", hang))
    command = [*SCROLLER, "snapshot", "--theme", theme, "--size", "320x240", "-o", tmp_path / "a.png"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=50)
    assert result.returncode == 130 and "plain.py:11: TimeoutError" in result.stderr


@pytest.mark.parametrize("module", ["typer", "scroller.base.signals", "numpy", "pygame.display", "pymunk"])
def test_ctrl_c_during_an_import_ends_quietly(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, details: event == "import" and details[0] == {module!r}
    and signal.raise_signal(signal.SIGINT))
from scroller.__main__ import main
main()
"""
    command = [sys.executable, "-P", "-c", script, "play", "--size", "320x240", "--seconds", "30"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (130, "")


def test_ctrl_c_that_a_finalizer_swallows_is_raised_again():
    script = """
import signal, time
from scroller.base.signals import ending_tidily
class Doomed:
    def __del__(self): signal.raise_signal(signal.SIGTERM)
try:
    with ending_tidily():
        Doomed()
        for _ in range(200): time.sleep(0.05)
except KeyboardInterrupt:
    print("interrupted")
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.stderr) == ("interrupted\n", "")

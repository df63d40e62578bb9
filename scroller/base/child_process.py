"""A helper process that never outlives the game, and the messages to and from it.

The child is a fresh interpreter on every platform, as with multiprocessing's `spawn`, but it does not import
the caller's main module. It exits when its input closes, which the system sees to however the game ends.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

# glibc then hands large blocks back to the system when they are freed, and numpy starts no idle threads.
_LOW_MEMORY_ENVIRONMENT = {"MALLOC_MMAP_THRESHOLD_": "1000000", "OPENBLAS_NUM_THREADS": "1"}

MOST_RESTARTS = 5
"""How often in one game a helper that has died is replaced. After that the game does without it."""


class Child:
    """Runs `python -m module`. Neither `send` nor `close` waits for it.

    `on_message` is called on a background thread with each thing that the child sends.
    """

    def __init__(self, module: str, on_message: Callable[[Any], None], *arguments: str) -> None:
        # It gets a process group of its own, since Ctrl-C is for the game.
        if sys.platform == "win32":
            group, flags = None, subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            group, flags = 0, 0
        import_path = os.pathsep.join(filter(None, sys.path))
        # -P keeps the working folder off the path, so a stray `random.py` there is never run.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_LOW_MEMORY_ENVIRONMENT | os.environ | {"PYTHONPATH": import_path},
            process_group=group,
            creationflags=flags,
        )
        self.pid = self._process.pid
        self.alive = True
        self._outbox: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(self._process.stdout, on_message), daemon=True).start()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def keep_to(self, cores: set[int]) -> None:
        """Run the child only on these cores, as will any thread that it starts later. Linux only."""
        if sys.platform == "linux":
            with contextlib.suppress(OSError):  # it may have died
                for thread in Path(f"/proc/{self.pid}/task").iterdir():
                    os.sched_setaffinity(int(thread.name), cores)

    def close(self) -> None:
        self._process.kill()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self, pipe: IO[bytes], on_message: Callable[[Any], None]) -> None:
        try:
            with pipe:
                _read_messages(pipe, on_message)
        finally:
            self._process.kill()
            self._process.wait()
            self._outbox.put(None)
            self.alive = False


def _read_messages(pipe: IO[bytes], on_message: Callable[[Any], None]) -> None:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            on_message(pickle.load(pipe))


def serve(on_message: Callable[[Any], None]) -> Callable[[object], None]:
    """In the child: hear the game on a background thread, and return the function that answers it.

    Import libraries first: on Windows, loading numpy can hang while a thread waits on standard input.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)  # so that a theme, and what it loads later, never touch the requests
    os.dup2(2, 1)  # a theme's `print` must not land among the replies
    sys.stdout = sys.stderr  # which takes any letter, whatever its encoding

    def listen() -> None:
        try:
            _read_messages(requests, on_message)
        finally:
            os._exit(0)

    def reply(message: object) -> None:
        try:
            pickle.dump(message, replies)
            replies.flush()
        except OSError:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return reply

"""The process that plays the sound: SDL's audio thread asks the synthesizer for each block as it needs it."""

from __future__ import annotations

import os
import sys
import threading
from collections import deque

from scroller.audio.messages import Message
from scroller.audio.shared_state import SharedState, new_address
from scroller.base.child_process import serve


def main() -> None:
    """Play until the game ends. Replies once: the `SharedState`'s address, or None if there is no device."""
    _silence_library_messages()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a pool of threads would only spin on such small matrices
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL swallows SIGTERM

    # Imported only now, since they print, and read the environment, as they load.
    from pygame._sdl2 import audio, sdl2

    from scroller.audio.blocks import BLOCK, RATE
    from scroller.audio.synth import Synth

    # The disk driver sleeps this many ms after each block. Leave time to make one, or recordings run slow.
    if sys.platform != "win32":  # there SDL would take the delay for the file's name
        os.environ.setdefault("SDL_DISKAUDIODELAY", str(1000 * BLOCK // RATE - 1))
    synth = Synth(seed=int.from_bytes(os.urandom(8)))
    inbox: deque[Message] = deque()
    reply = serve(inbox.append)

    def fill(_: object, buffer: memoryview) -> None:
        while inbox:
            synth.hear(inbox.popleft())
        if moment := shared_state.news():
            synth.hear(moment)
        memoryview(buffer)[:] = synth.render().tobytes()

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        # With no changes allowed, SDL converts to whatever the hardware wants.
        device = audio.AudioDevice(None, False, RATE, audio.AUDIO_S16, 2, BLOCK, 0, fill)
        address = new_address()
    except (sdl2.error, OSError):
        reply(None)
        os._exit(0)
    shared_state = SharedState(address, last=False)
    reply(address)
    device.pause(0)
    threading.Event().wait()


def _silence_library_messages() -> None:
    """Discard what ALSA and SDL write straight to standard error. Python's own errors still show."""
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


if __name__ == "__main__":
    main()

"""Where the `scroller` command begins, before anything slow is imported."""

import os
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        import signal

        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))  # nothing needs tidying yet
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)

    from scroller.cli.main import main as run_command

    run_command()


def _stop_importing_from_working_folder() -> None:
    """`python -m` looks there first, where a theme may be named `random.py`."""
    folder = sys.path.pop(0)
    if __file__.startswith(f"{folder}{os.sep}scroller{os.sep}"):
        sys.path.append(folder)  # a checkout, in which the helper processes must find the game too


if __name__ == "__main__":
    if not sys.flags.safe_path:
        _stop_importing_from_working_folder()
    main()

"""The `scroller` command. Each command imports what it needs when it runs, so that all start quickly."""

from __future__ import annotations

import gc
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from scroller.base.errors import ScrollerError
from scroller.base.signals import INTERRUPTED, ending_tidily
from scroller.base.theme_faults import blaming_themes
from scroller.cli import cache, theme
from scroller.cli.export import export
from scroller.cli.play import play, title
from scroller.cli.replay import replay
from scroller.cli.simulate import simulate
from scroller.cli.snapshot import snapshot
from scroller.cli.stages import stages

BAD_INPUT = 2
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Imports make little garbage, and the collector would look for it hundreds of times."""

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play, replay, snapshot, export, simulate, stages):
    app.command()(command)
app.add_typer(cache.commands, name="cache")
app.add_typer(theme.commands, name="theme")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """An endless driving game whose every pixel is drawn by code.

    With no command, it opens the title screen.
    """
    if version:
        from importlib import metadata

        print("scroller", metadata.version("cairo-scroller"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        title()


def _print_error(message: object) -> None:
    with suppress(OSError):  # the terminal may have been closed
        print(f"scroller: {message}", file=sys.stderr)


def main() -> None:
    # Nothing here multiplies matrices, and numpy's idle threads for that cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for letters that its encoding lacks
    try:
        with ending_tidily(), blaming_themes():
            status = app(prog_name="scroller", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()  # here, so that a full disk is reported
        sys.exit(status)
    except (ScrollerError, typer.TyperException) as error:
        message = error.format_message() if isinstance(error, typer.TyperException) else error
        _print_error(message)
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Python would try again, as it exits, to flush what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            _print_error(error)
        sys.exit(BAD_INPUT)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)

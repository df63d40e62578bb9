"""The `scroller` command. Each command imports what it needs when it runs, so that all start quickly."""

from __future__ import annotations

import os
import sys

import typer

from scroller.cli import cache, theme
from scroller.cli.export import export
from scroller.cli.play import play, title
from scroller.cli.replay import replay
from scroller.cli.simulate import simulate
from scroller.cli.snapshot import snapshot
from scroller.errors import ScrollerError
from scroller.theme.blame import blaming_themes

BAD_INPUT, INTERRUPTED = 2, 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (play, replay, snapshot, export, simulate):
    app.command()(command)
app.add_typer(cache.commands, name="cache")
app.add_typer(theme.commands, name="theme")


@app.callback(invoke_without_command=True)
def start(context: typer.Context) -> None:
    """An endless driving game whose every pixel is drawn by code."""
    if context.invoked_subcommand is None:
        title()


def main() -> None:
    # Nothing here multiplies matrices, and numpy's idle threads for that cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with blaming_themes():
            status = app(prog_name="scroller", standalone_mode=False)
        sys.exit(status)
    except (ScrollerError, typer.TyperException) as error:
        message = error.format_message() if isinstance(error, typer.TyperException) else error
        print(f"scroller: {message}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)

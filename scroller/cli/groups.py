"""Commands, such as `scroller theme`, that only hold others."""

from __future__ import annotations

import typer

from scroller.base.errors import ScrollerError


def group(help: str) -> typer.Typer:
    """A group of commands. Run with none of them, it fails with a message that lists them."""
    commands = typer.Typer(help=help, rich_markup_mode=None, subcommand_metavar="COMMAND [ARGS]...")

    @commands.callback(invoke_without_command=True)
    def need_a_command(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            names = (
                each.name or getattr(each.callback, "__name__", "") for each in commands.registered_commands
            )
            raise ScrollerError(f"`{context.info_name}` needs a command: {', '.join(names)}.")

    return commands

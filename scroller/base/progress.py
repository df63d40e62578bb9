"""Shows on stderr how far a long job has got."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

_Item = TypeVar("_Item")
_REPORTS = 10


def _is_report_due(done: int, total: int) -> bool:
    return done * _REPORTS // total > (done - 1) * _REPORTS // total


@contextmanager
def counting(items: Iterable[_Item], total: int, doing: str, unit: str = "") -> Iterator[Iterator[_Item]]:
    """Yield the items, showing progress: a bar in a terminal, or else ten lines if `unit` is given."""
    console = Console(stderr=True)

    def counted(bar: Progress) -> Iterator[_Item]:
        task = bar.add_task(doing, total=total)
        for done, item in enumerate(items, 1):
            bar.advance(task)
            if unit and bar.disable and _is_report_due(done, total):
                console.print(f"{doing} {done / total:4.0%} ({done} of {total} {unit})", highlight=False)
            yield item

    with Progress(console=console, transient=True, disable=not console.is_interactive) as bar:
        yield counted(bar)

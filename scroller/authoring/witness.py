"""Draws samples again in a new process, last first. A pure theme gives the same pixels."""

from __future__ import annotations

from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeAlias

from scroller.authoring.proof import Proof
from scroller.authoring.samples import Sample
from scroller.child import Child, serve
from scroller.errors import ScrollerError
from scroller.theme.catalogue import Found, find_theme
from scroller.theme.theme import Theme
from scroller.time_limit import time_limit

Subject: TypeAlias = tuple[Sample, int, int]
"""A sample, the index of a depth, and that of one of its layers."""


def prove(theme: Theme, subject: Subject) -> Proof:
    sample, depth_index, index = subject
    depth = theme.depths[depth_index]
    return Proof(theme, sample.seed, depth, depth.layers[index], sample.window(depth))


def second_opinion(found: Found, subjects: list[Subject]) -> dict[Subject, bytes | None]:
    """Each subject's digest, or None if it could not be drawn."""
    answers: SimpleQueue[tuple[str, dict[Subject, bytes | None]]] = SimpleQueue()
    child = Child(__name__, answers.put)
    child.send((found.address, subjects))
    try:
        while child.alive or not answers.empty():
            try:
                fingerprint, digests = answers.get(timeout=0.1)
            except Empty:
                continue
            if fingerprint != found.fingerprint:
                raise ScrollerError(f"Theme {found.address} was edited during the check. Run it again.")
            return digests
        raise ScrollerError(f"Theme {found.address} could not be loaded and drawn in a second process.")
    finally:
        child.close()


def _digest(theme: Theme, subject: Subject) -> bytes | None:
    try:
        with time_limit():
            return prove(theme, subject).digest
    except (Exception, SystemExit):
        return None


def main() -> None:
    orders: SimpleQueue[tuple[str, list[Subject]]] = SimpleQueue()
    reply = serve(orders.put)
    address, subjects = orders.get()
    with suppress(ScrollerError):
        found = find_theme(address)
        reply((found.fingerprint, {each: _digest(found.theme, each) for each in reversed(subjects)}))


if __name__ == "__main__":
    main()

"""Draws the checker's samples again in a new process, last first. A pure theme gives the same pixels."""

from __future__ import annotations

from queue import Empty, SimpleQueue
from typing import TypeAlias

from scroller.authoring.outlines import Outline
from scroller.authoring.patience import patience
from scroller.authoring.samples import Sample
from scroller.child import Child, serve
from scroller.theme.catalogue import find_theme

Subject: TypeAlias = tuple[Sample, int, int]
"""A sample, the index of a depth, and that of one of its layers."""


def second_opinion(address: str, subjects: list[Subject]) -> dict[Subject, bytes | None]:
    """Each subject's digest, or None if it could not be drawn."""
    answers: SimpleQueue[dict[Subject, bytes | None]] = SimpleQueue()
    child = Child(__name__, answers.put)
    child.send((address, subjects))
    try:
        while child.alive or not answers.empty():
            try:
                return answers.get(timeout=0.1)
            except Empty:
                continue
        return dict.fromkeys(subjects)
    finally:
        child.close()


def _digest(address: str, subject: Subject) -> bytes | None:
    sample, depth_index, index = subject
    try:
        theme = find_theme(address).theme
        depth = theme.depths[depth_index]
        with patience():
            return Outline(theme, sample.seed, depth, depth.layers[index], sample.window(depth)).drawn()[0]
    except (Exception, SystemExit):
        return None


def main() -> None:
    orders: SimpleQueue[tuple[str, list[Subject]]] = SimpleQueue()
    reply = serve(orders.put)
    address, subjects = orders.get()
    reply({subject: _digest(address, subject) for subject in reversed(subjects)})
    orders.get()  # until it is closed


if __name__ == "__main__":
    main()

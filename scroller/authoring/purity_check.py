"""Draws samples again in a new process, in reverse order. A pure theme gives the same pixels."""

from __future__ import annotations

from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeAlias

from scroller.authoring.layer_render import LayerRender
from scroller.authoring.samples import Sample
from scroller.base.child_process import Child, serve
from scroller.base.errors import ScrollerError
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.theme.theme import Theme

LayerSample: TypeAlias = tuple[Sample, int, int]
"""A sample, the index of a depth, and that of one of its layers."""
Digests: TypeAlias = dict[LayerSample, bytes | None]


def render_layer(theme: Theme, layer_sample: LayerSample) -> LayerRender:
    sample, depth_index, index = layer_sample
    depth = theme.depths[depth_index]
    return LayerRender(theme, sample.seed, depth, depth.layers[index], sample.window(depth))


def digests_from_new_process(loaded: LoadedTheme, layer_samples: list[LayerSample]) -> Digests:
    """The digest of each sample's pixels, or None for one that could not be drawn."""
    answers: SimpleQueue[tuple[str, Digests]] = SimpleQueue()
    child = Child(__name__, answers.put)
    child.send((loaded.address, layer_samples))
    try:
        while child.alive or not answers.empty():
            try:
                fingerprint, digests = answers.get(timeout=0.1)
            except Empty:
                continue
            if fingerprint != loaded.fingerprint:
                raise ScrollerError(f"Theme {loaded.address} was edited during the check. Run it again.")
            return digests
        raise ScrollerError(f"Theme {loaded.address} could not be loaded and drawn in a second process.")
    finally:
        child.close()


def _digest(theme: Theme, layer_sample: LayerSample) -> bytes | None:
    try:
        with time_limit():
            return render_layer(theme, layer_sample).digest
    except (Exception, SystemExit):
        return None


def main() -> None:
    """The new process: answers one request with the theme's fingerprint and the digests."""
    requests: SimpleQueue[tuple[str, list[LayerSample]]] = SimpleQueue()
    reply = serve(requests.put)
    address, layer_samples = requests.get()
    with suppress(ScrollerError):
        loaded = find_theme(address)
        digests = {each: _digest(loaded.theme, each) for each in reversed(layer_samples)}
        reply((loaded.fingerprint, digests))


if __name__ == "__main__":
    main()

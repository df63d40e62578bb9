"""Draws samples again in a new process, in reverse order. A pure theme gives the same pixels."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, TypeAlias

from scroller.authoring.ground_code import ground_functions
from scroller.authoring.layer_render import LayerRender
from scroller.authoring.samples import Sample
from scroller.base.child_process import Child, serve
from scroller.base.errors import ScrollerError
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.modes.registry import find_mode
from scroller.theme.theme import Theme

LayerSample: TypeAlias = tuple[Sample, int, int]
"""A sample, the index of a depth, and that of one of its layers."""


class Digests(NamedTuple):
    """Each is None for something that could not be made."""

    layers: dict[LayerSample, bytes | None]
    ground: list[bytes | None]
    """For each of the theme's `ground_functions`."""


def render_layer(theme: Theme, layer_sample: LayerSample) -> LayerRender:
    sample, depth_index, index = layer_sample
    depth = theme.depths[depth_index]
    stakes = find_mode(sample.mode).stakes
    return LayerRender(theme, sample.seed, depth, depth.layers[index], sample.window(depth), stakes)


def digests_from_new_process(loaded: LoadedTheme, seed: int, layer_samples: list[LayerSample]) -> Digests:
    answers: SimpleQueue[tuple[str, dict[LayerSample, bytes | None], list[bytes | None]]] = SimpleQueue()
    child = Child(__name__, answers.put)
    child.send((loaded.address, seed, layer_samples))
    try:
        while child.alive or not answers.empty():
            try:
                fingerprint, layers, ground = answers.get(timeout=0.1)
            except Empty:
                continue
            if fingerprint != loaded.fingerprint:
                raise ScrollerError(f"Theme {loaded.address} was edited during the check. Run it again.")
            return Digests(layers, ground)
        raise ScrollerError(f"Theme {loaded.address} could not be loaded and drawn in a second process.")
    finally:
        child.close()


def _layer_digest(theme: Theme, layer_sample: LayerSample) -> bytes | None:
    return _attempt(lambda: render_layer(theme, layer_sample).digest)


def _attempt(digest: Callable[[], bytes]) -> bytes | None:
    try:
        with time_limit():
            return digest()
    except (Exception, SystemExit):
        return None


def main() -> None:
    """The new process: answers one request with the theme's fingerprint and the digests."""
    requests: SimpleQueue[tuple[str, int, list[LayerSample]]] = SimpleQueue()
    reply = serve(requests.put)
    address, seed, layer_samples = requests.get()
    with suppress(ScrollerError):
        loaded = find_theme(address)
        layers = {each: _layer_digest(loaded.theme, each) for each in reversed(layer_samples)}
        ground = [_attempt(function.digest) for function in ground_functions(loaded.theme, seed)]
        reply((loaded.fingerprint, layers, ground))


if __name__ == "__main__":
    main()

"""`scroller theme check`: draws samples of a theme in ways that bring out its faults."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from itertools import product

from scroller.authoring.climbs import unclimbable
from scroller.authoring.findings import Fault, Finding
from scroller.authoring.joins import breaks
from scroller.authoring.outlines import Outline
from scroller.authoring.patience import patience
from scroller.authoring.samples import SPAN, Sample, samples
from scroller.authoring.witness import Subject, second_opinion
from scroller.theme.catalogue import Found, theme_fault
from scroller.theme.garage import ForSale
from scroller.view.atmosphere import Atmosphere
from scroller.view.kit import Kit
from scroller.view.viewport import Viewport

SLOW_SECONDS = 0.2
"""For one layer of one sample. The richest built-in layer takes about a tenth of this."""
_TIMINGS = 3
_HOURS = [step / 4 for step in range(96)]


def check(found: Found, seed: int | None = None) -> list[Finding]:
    """At most one finding of each kind for a layer. It must run on the main thread."""
    with redirect_stdout(StringIO()):
        return _Inspection(found, found.seed(seed)).run()


class _Inspection:
    def __init__(self, found: Found, seed: int) -> None:
        self._found, self._theme, self._seed = found, found.theme, seed
        self._findings: dict[object, Finding] = {}
        self._digests: dict[Subject, bytes] = {}
        self._undrawable: set[int] = set()
        """Depths that fail or are slow, and are not drawn again."""

    def run(self) -> list[Finding]:
        self._paint_the_rest()
        self._everywhere(self._draw_layers)
        self._compare_orders()
        self._everywhere(self._join_pages)
        return [*self._findings.values(), *unclimbable(self._theme, self._seed)]

    def _everywhere(self, look: Callable[[Sample, int], None]) -> None:
        for sample, index in product(samples(self._theme, self._seed), range(len(self._theme.depths))):
            if index not in self._undrawable:
                with self._noting_errors(index, f" (at {sample})"):
                    look(sample, index)

    @contextmanager
    def _noting_errors(self, depth: int = -1, where: str = "") -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            fault = theme_fault(self._found.address, error)
            kind: Fault = "slow" if isinstance(error, TimeoutError) else "error"
            self._findings.setdefault(fault.place, Finding(kind, fault.cause + where, fault.place))
            self._undrawable.add(depth)

    def _note(self, fault: Fault, depth: int, layer: int, what: str) -> None:
        finding = Finding.in_layer(fault, self._theme.depths[depth], layer, what)
        self._findings.setdefault((fault, depth, layer), finding)

    def _paint_the_rest(self) -> None:
        """Every picture, and every colour at every hour in every weather."""
        theme = self._theme
        for vehicle in (theme.vehicle, *(each.vehicle for each in theme.garage if isinstance(each, ForSale))):
            with self._noting_errors(), patience():
                Kit(self._found, Viewport(320, 240), vehicle)
        for weather in ([], *([(weather, 1.0)] for weather in theme.weathers)):
            with self._noting_errors(), patience():
                for air in (Atmosphere(theme, hour, weather) for hour in _HOURS):
                    for depth in theme.depths:
                        air.tints(depth)

    def _draw_layers(self, sample: Sample, depth_index: int) -> None:
        depth = self._theme.depths[depth_index]
        for index, layer in enumerate(depth.layers):
            outline = Outline(self._theme, sample.seed, depth, layer, sample.window(depth))
            for _ in range(_TIMINGS):  # a first call may be filling a cache
                with patience():
                    digest, seconds = outline.drawn()
                if seconds < SLOW_SECONDS:
                    break
            else:
                what = f"takes {seconds * 1000:.0f} ms to draw {SPAN:g} m at {sample}"
                self._note("slow", depth_index, index, f"{what}. The limit is {SLOW_SECONDS * 1000:.0f} ms.")
                self._undrawable.add(depth_index)
                return
            self._digests[sample, depth_index, index] = digest
            if holes := outline.holes():
                x, y = holes[len(holes) // 2]
                what = f"winds the wrong way round near ({x:.1f}, {y:.1f}) at {sample}"
                self._note("winding", depth_index, index, f"{what}, which cuts a hole in what it overlaps.")

    def _compare_orders(self) -> None:
        subjects = [subject for subject in self._digests if subject[1] not in self._undrawable]
        for subject, digest in second_opinion(self._found.address, subjects).items():
            if digest != self._digests[subject]:
                sample, depth, index = subject
                what = f"comes out differently at {sample} when pages are drawn in another order or process."
                self._note("order", depth, index, what)

    def _join_pages(self, sample: Sample, depth_index: int) -> None:
        depth = self._theme.depths[depth_index]
        for index, lacking, metres in breaks(self._theme, sample.seed, depth, sample.window(depth)):
            if any((fault, depth_index, index) in self._findings for fault in ("order", "seam")):
                continue  # it has a deeper cause
            if lacking:
                what = f"loses {metres:.1f} m or more of something that hangs over a page's edge at {sample}."
                self._note("overhang", depth_index, index, what)
            else:
                self._findings.pop(("overhang", depth_index, index), None)
                self._note("seam", depth_index, index, f"changes with where the page begins, at {sample}.")

"""`scroller theme check`: draws samples of a theme in ways that bring out its faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from scroller.authoring.climbs import unclimbable
from scroller.authoring.findings import Fault, Finding
from scroller.authoring.joins import worst_break
from scroller.authoring.layer_render import LayerRender
from scroller.authoring.purity_check import LayerSample, digests_from_new_process, render_layer
from scroller.authoring.samples import SPAN, Sample, first_samples, further_samples, more_samples
from scroller.base.theme_faults import theme_fault
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.scene_sprites import SceneSprites

SLOW_SECONDS = 0.25
"""For one layer of one sample. The richest built-in layer takes about a seventh of this."""
_TIMINGS = 3
_HOURS = [step / 2 for step in range(48)]


def check(loaded: LoadedTheme, seed: int | None = None) -> list[Finding]:
    """At most one finding of each kind for a layer. It must run on the main thread."""
    with redirect_stdout(StringIO()):
        return _Inspection(loaded, loaded.seed(seed)).run()


class _Inspection:
    def __init__(self, loaded: LoadedTheme, seed: int) -> None:
        self._loaded, self._theme, self._seed = loaded, loaded.theme, seed
        self._findings: dict[object, Finding] = {}
        self._digests: dict[LayerSample, bytes] = {}
        """What is to be drawn again elsewhere: two samples of each layer, and any that did not join."""

    def run(self) -> list[Finding]:
        self._paint_the_rest()
        for depth_index, depth in enumerate(self._theme.depths):
            for index in range(len(depth.layers)):
                self._inspect_layer(depth_index, index)
        self._compare_orders()
        return [*self._findings.values(), *unclimbable(self._theme, self._seed)]

    @contextmanager
    def _noting_errors(self, where: str = "") -> Iterator[None]:
        try:
            with time_limit():
                yield
        except (Exception, SystemExit) as error:
            fault = theme_fault(self._loaded.address, error)
            kind: Fault = "slow" if isinstance(error, TimeoutError) else "error"
            self._findings.setdefault(fault.place, Finding(kind, fault.cause + where, fault.place))

    def _note(self, fault: Fault, layer_sample: LayerSample, what: str) -> None:
        sample, depth, index = layer_sample
        finding = Finding.in_layer(fault, self._theme.depths[depth], index, f"{what} (see {sample})")
        self._findings.setdefault((fault, depth, index), finding)

    def _paint_the_rest(self) -> None:
        """Every picture, and every colour at every hour in every weather."""
        theme = self._theme
        for vehicle in theme.vehicles:
            with self._noting_errors():
                SceneSprites(self._loaded, Viewport(320, 240), vehicle)
        for weather in ([], *([(weather, 1.0)] for weather in theme.weathers)):
            with self._noting_errors():
                for air in (Atmosphere(theme, hour, weather) for hour in _HOURS):
                    for depth in theme.depths:
                        air.tints(depth)

    def _inspect_layer(self, depth: int, index: int) -> None:
        queue, landmarks, regional, witnessed = first_samples(self._seed), set[str](), False, 0
        last_of_first = queue[-1]
        for sample in queue:
            render = None
            with self._noting_errors(f" (see {sample})"):
                render = self._inspect_sample((sample, depth, index))
            if render is None:
                return
            if render.cover and witnessed < 2:
                self._digests[sample, depth, index], witnessed = render.digest, witnessed + 1
            landmarks, regional = landmarks | render.landmarks, regional or render.regional
            if sample is last_of_first:
                queue += more_samples(self._theme, self._seed, landmarks, regional)
        if not witnessed:
            self._look_for_ink(depth, index, further_samples(self._theme, self._seed, landmarks, regional))

    def _look_for_ink(self, depth: int, index: int, samples: list[Sample]) -> None:
        for sample in samples:
            blank = False
            with self._noting_errors(f" (see {sample})"):
                render = self._inspect_sample((sample, depth, index))
                blank = render is not None and not render.cover
            if not blank:
                return
        what = "drew nothing anywhere that was sampled"
        self._findings["note", depth, index] = Finding.in_layer(
            "note", self._theme.depths[depth], index, what
        )

    def _inspect_sample(self, layer_sample: LayerSample) -> LayerRender | None:
        """None if there is no use in going on with this layer."""
        for _ in range(_TIMINGS):  # a first call may be filling a cache
            if (render := render_layer(self._theme, layer_sample)).seconds < SLOW_SECONDS:
                break
        else:
            took = f"takes {render.seconds * 1000:.0f} ms to draw {SPAN:g} m"
            self._note("slow", layer_sample, f"{took}, and the limit is {SLOW_SECONDS * 1000:.0f} ms")
            return None
        if render.misuse:
            self._note("paint", layer_sample, f"{render.misuse}, which a provider may not do")
            return None
        if hole := render.hole():
            what = "winds the wrong way round near ({:.1f}, {:.1f}), and cuts a hole in what it overlaps"
            self._note("winding", layer_sample, what.format(*hole))
        if loaded := worst_break(render):
            self._digests[layer_sample] = render.digest
            if loaded.shifted:
                self._note("seam", layer_sample, "changes with where its page begins, so pages do not join")
            else:
                self._note(
                    "overhang", layer_sample, f"is cut off {loaded.metres:.1f} m short at a page's edge"
                )
        return render

    def _compare_orders(self) -> None:
        for layer_sample, digest in digests_from_new_process(self._loaded, list(self._digests)).items():
            if digest != self._digests[layer_sample]:
                self._note(
                    "order", layer_sample, "comes out differently when drawn in another order or process"
                )
            # Each of these also shows as those after it. Only the root cause is worth reading.
            causes = [(fault, *layer_sample[1:]) for fault in ("order", "seam", "overhang")]
            for symptom in [cause for cause in causes if cause in self._findings][1:]:
                del self._findings[symptom]

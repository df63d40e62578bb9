"""`scroller theme check`: draws and drives samples of a theme in ways that bring out its faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from scroller.authoring.climbs import unclimbable
from scroller.authoring.findings import Fault, Finding
from scroller.authoring.ground_code import GroundFunction, ground_functions
from scroller.authoring.joins import worst_break
from scroller.authoring.layer_render import ANY_KIND, LayerRender
from scroller.authoring.purity_check import LayerSample, digests_from_new_process, render_layer
from scroller.authoring.samples import (
    SPAN,
    Sample,
    first_samples,
    further_samples,
    more_samples,
    piece_samples,
    samples_along,
)
from scroller.authoring.specimens import Specimen, find_specimens
from scroller.authoring.stage_trials import unfinishable
from scroller.authoring.trials import impassable
from scroller.authoring.undrawn import undrawn
from scroller.base.theme_faults import Place, ThemeFault, theme_fault
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.scene_sprites import SceneSprites
from scroller.theme.plain_pieces import is_plain_layer

SLOW_SECONDS = 0.25
"""For one layer of one sample. The richest built-in layer takes about a seventh of this."""
_TIMINGS = 3
_DRIVEN_TRACKS = 2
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
        self._ground_digests: list[tuple[GroundFunction, bytes]] = []
        self._specimens: list[Specimen] = []
        """Of the track that is drawn."""

    def run(self) -> list[Finding]:
        self._inspect_ground_code()
        if self._findings:  # everything else stands on the road, and would only repeat its faults
            return list(self._findings.values())
        self._paint_the_rest()
        for depth_index, depth in enumerate(self._theme.depths):
            for index in range(len(depth.layers)):
                self._inspect_layer(depth_index, index)
        self._compare_orders()
        if self._theme.draws_pieces:
            self._look_for_undrawn_parts()
        return [*self._findings.values(), *self._drive()]

    @contextmanager
    def _noting_errors(self, where: str = "", place: Place | None = None) -> Iterator[None]:
        """`place` is blamed for an error that has no line in the theme."""
        try:
            with time_limit():
                yield
        except (Exception, SystemExit) as error:
            fault = theme_fault(self._loaded.address, error)
            kind: Fault = "slow" if isinstance(error.__cause__ or error, TimeoutError) else "error"
            place = fault.place or place
            self._findings.setdefault(place or fault.cause, Finding(kind, fault.cause + where, place))

    def _inspect_ground_code(self) -> None:
        for function in ground_functions(self._theme, self._seed):
            with self._noting_errors(f" (in {function.title})", function.place):
                digest = function.digest()
                self._ground_digests.append((function, digest))
                if function.digest() != digest:
                    self._note_random(function, "each time")
        if not self._findings:
            with self._noting_errors():
                self._specimens = find_specimens(self._theme, self._seed)

    def _note_random(self, function: GroundFunction, when: str) -> None:
        what = f"{function.title} comes out differently {when}"
        self._findings["random", function.title] = Finding("random", what, function.place)

    def _look_for_undrawn_parts(self) -> None:
        for specimen in self._specimens:
            if specimen.is_hardest:
                with self._noting_errors():
                    if finding := undrawn(self._theme, specimen):
                        self._findings["undrawn", id(specimen.piece)] = finding

    def _drive(self) -> list[Finding]:
        """It has no time limit, since it is mostly the engine's work."""
        theme, seed = self._theme, self._seed
        try:
            others = [
                each for bits in range(1, _DRIVEN_TRACKS) for each in find_specimens(theme, seed ^ bits)
            ]
            return [
                *unclimbable(theme, seed),
                *impassable(self._loaded, self._specimens + others),
                *unfinishable(self._loaded),
            ]
        except ThemeFault as fault:
            return [] if fault.place in self._findings else [Finding("error", fault.cause, fault.place)]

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
        last_of_first, kinds = queue[-1], set[str]()
        for sample in queue:
            render = None
            with self._noting_errors(f" (see {sample})"):
                render = self._inspect_sample((sample, depth, index))
            if render is None:
                return
            if render.cover and witnessed < 2:
                self._digests[sample, depth, index], witnessed = render.digest, witnessed + 1
            landmarks, regional = landmarks | render.landmarks, regional or render.regional
            kinds |= render.piece_kinds
            if sample is last_of_first:
                queue += more_samples(self._theme, self._seed, landmarks, regional)
                if self._theme.depths[depth].is_road:
                    # What shows at the start is land or plants, which cost too much to draw at every piece.
                    if (queue[0], depth, index) in self._digests:
                        kinds.discard(ANY_KIND)
                    queue += self._piece_samples(index, kinds)
        # The plain layers for pieces are the engine's, and a theme need not have a use for each.
        if not witnessed and not is_plain_layer(self._theme.depths[depth].layers[index]):
            further = further_samples(self._theme, self._seed, landmarks, regional)
            self._look_for_ink(depth, index, further + samples_along(self._specimens_of(kinds)))

    def _specimens_of(self, kinds: set[str]) -> list[Specimen]:
        return [each for each in self._specimens if kinds & {ANY_KIND, each.piece.kind}]

    def _piece_samples(self, index: int, kinds: set[str]) -> list[Sample]:
        """The hardest of each kind that the layer asks for, and one more piece that differs by layer."""
        asked = [each for each in self._specimens_of(kinds) if each.is_hardest]
        others = [each for each in self._specimens if each not in asked]
        return piece_samples([*asked, others[index % len(others)]] if others else [])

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
        others = digests_from_new_process(self._loaded, self._seed, list(self._digests))
        for (function, ours), theirs in zip(self._ground_digests, others.ground, strict=True):
            if ours != theirs:
                self._note_random(function, "in another process")
                return  # so will every layer that follows the road
        for layer_sample, digest in others.layers.items():
            if digest != self._digests[layer_sample]:
                self._note(
                    "order", layer_sample, "comes out differently when drawn in another order or process"
                )
            # Each of these also shows as those after it. Only the root cause is worth reading.
            causes = [(fault, *layer_sample[1:]) for fault in ("order", "seam", "overhang")]
            for symptom in [cause for cause in causes if cause in self._findings][1:]:
                del self._findings[symptom]

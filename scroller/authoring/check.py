"""`scroller theme check`: draws samples of a theme in ways that bring out its faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from scroller.authoring.climbs import unclimbable
from scroller.authoring.findings import Fault, Finding
from scroller.authoring.joins import worst_break
from scroller.authoring.proof import Proof
from scroller.authoring.samples import SPAN, Sample, first_samples, further_samples, more_samples
from scroller.authoring.witness import Subject, prove, second_opinion
from scroller.theme.blame import theme_fault
from scroller.theme.catalogue import Found
from scroller.time_limit import time_limit
from scroller.view.atmosphere import Atmosphere
from scroller.view.kit import Kit
from scroller.view.viewport import Viewport

SLOW_SECONDS = 0.25
"""For one layer of one sample. The richest built-in layer takes about a seventh of this."""
_TIMINGS = 3
_HOURS = [step / 2 for step in range(48)]


def check(found: Found, seed: int | None = None) -> list[Finding]:
    """At most one finding of each kind for a layer. It must run on the main thread."""
    with redirect_stdout(StringIO()):
        return _Inspection(found, found.seed(seed)).run()


class _Inspection:
    def __init__(self, found: Found, seed: int) -> None:
        self._found, self._theme, self._seed = found, found.theme, seed
        self._findings: dict[object, Finding] = {}
        self._digests: dict[Subject, bytes] = {}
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
            fault = theme_fault(self._found.address, error)
            kind: Fault = "slow" if isinstance(error, TimeoutError) else "error"
            self._findings.setdefault(fault.place, Finding(kind, fault.cause + where, fault.place))

    def _note(self, fault: Fault, subject: Subject, what: str) -> None:
        sample, depth, index = subject
        finding = Finding.in_layer(fault, self._theme.depths[depth], index, f"{what} (see {sample})")
        self._findings.setdefault((fault, depth, index), finding)

    def _paint_the_rest(self) -> None:
        """Every picture, and every colour at every hour in every weather."""
        theme = self._theme
        for vehicle in theme.vehicles:
            with self._noting_errors():
                Kit(self._found, Viewport(320, 240), vehicle)
        for weather in ([], *([(weather, 1.0)] for weather in theme.weathers)):
            with self._noting_errors():
                for air in (Atmosphere(theme, hour, weather) for hour in _HOURS):
                    for depth in theme.depths:
                        air.tints(depth)

    def _inspect_layer(self, depth: int, index: int) -> None:
        queue, landmarks, regional, witnessed = first_samples(self._seed), set[str](), False, 0
        last_of_first = queue[-1]
        for sample in queue:
            proof = None
            with self._noting_errors(f" (see {sample})"):
                proof = self._inspect_sample((sample, depth, index))
            if proof is None:
                return
            if proof.cover and witnessed < 2:
                self._digests[sample, depth, index], witnessed = proof.digest, witnessed + 1
            landmarks, regional = landmarks | proof.landmarks, regional or proof.regional
            if sample is last_of_first:
                queue += more_samples(self._theme, self._seed, landmarks, regional)
        if not witnessed:
            self._look_for_ink(depth, index, further_samples(self._theme, self._seed, landmarks, regional))

    def _look_for_ink(self, depth: int, index: int, samples: list[Sample]) -> None:
        for sample in samples:
            blank = False
            with self._noting_errors(f" (see {sample})"):
                proof = self._inspect_sample((sample, depth, index))
                blank = proof is not None and not proof.cover
            if not blank:
                return
        what = "drew nothing anywhere that was sampled"
        self._findings["note", depth, index] = Finding.in_layer(
            "note", self._theme.depths[depth], index, what
        )

    def _inspect_sample(self, subject: Subject) -> Proof | None:
        """None if there is no use in going on with this layer."""
        for _ in range(_TIMINGS):  # a first call may be filling a cache
            if (proof := prove(self._theme, subject)).seconds < SLOW_SECONDS:
                break
        else:
            took = f"takes {proof.seconds * 1000:.0f} ms to draw {SPAN:g} m"
            self._note("slow", subject, f"{took}, and the limit is {SLOW_SECONDS * 1000:.0f} ms")
            return None
        if proof.misuse:
            self._note("paint", subject, f"{proof.misuse}, which a provider may not do")
            return None
        if hole := proof.hole():
            what = "winds the wrong way round near ({:.1f}, {:.1f}), and cuts a hole in what it overlaps"
            self._note("winding", subject, what.format(*hole))
        if found := worst_break(proof):
            self._digests[subject] = proof.digest
            if found.shifted:
                self._note("seam", subject, "changes with where its page begins, so pages do not join")
            else:
                self._note("overhang", subject, f"is cut off {found.metres:.1f} m short at a page's edge")
        return proof

    def _compare_orders(self) -> None:
        for subject, digest in second_opinion(self._found, list(self._digests)).items():
            if digest != self._digests[subject]:
                self._note("order", subject, "comes out differently when drawn in another order or process")
            # Each of these also shows as those after it. Only the root cause is worth reading.
            causes = [(fault, *subject[1:]) for fault in ("order", "seam", "overhang")]
            for symptom in [cause for cause in causes if cause in self._findings][1:]:
                del self._findings[symptom]

"""What the checker reports."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from scroller.base.theme_faults import Place, definition
from scroller.theme.layers import Depth
from scroller.theme.plain_pieces import layer_name

Fault: TypeAlias = Literal[
    "error",
    "slow",
    "order",
    "overhang",
    "seam",
    "winding",
    "paint",
    "climb",
    "impassable",
    "unfinishable",
    "undrawn",
    "random",
    "note",
]

ADVICE: dict[Fault, str] = {
    "error": "Correct that line. `scroller theme preview` shows the result at each save.",
    "slow": (
        "Draw only what lies between page.left and page.right, use a wider `spacing` or `step`, "
        "and make noise and costly shapes once, outside the loop."
    ),
    "order": (
        "Take all chance from page.noise and each spot's own rng. Do not use the `random` module, a shared "
        "Random, hash(), the clock, the order of a set, or anything kept from an earlier call."
    ),
    "overhang": (
        "Widen `reach` in page.scatter or page.landmarks to the farthest that one thing spreads from its x. "
        "A loop of your own must start that far before page.left and end that far after page.right."
    ),
    "seam": (
        "Make every shape depend on x alone, never on page.left, page.right or a count of the page's spots. "
        "Place things with page.scatter, and curves with page.below or page.trace."
    ),
    "winding": (
        "Keep each outline from crossing itself, or split it in two. Draw with the page's own methods and "
        "mirror with page.at(..., flip=True); outlines made on page.context must run anticlockwise."
    ),
    "paint": (
        "A provider only adds closed shapes to the page's path, and the engine fills it. Draw a line with "
        "page.limb(points, width), and letters from such lines."
    ),
    "climb": (
        "Lower the Terrain's gravity and its steepness, or that of its `height` function, or raise its grip "
        "or the Vehicle's pull and power."
    ),
    "impassable": (
        "Size it from site.top_speed, site.gravity and site.jump_length, begin it with site.approach, and "
        "put up a sign with site.pace. To keep a piece gentle, give it a severity below 1."
    ),
    "unfinishable": (
        "Lower that leg's hardness, lengthen the plain road before it (`then` or `lead_in`), or lower the "
        "stage's `hills`."
    ),
    "undrawn": "Draw every slab, loop, stone and water of page.features(), or leave draws_pieces off.",
    "random": (
        "A piece must take all chance from site.rng, and a height function from its seed, as with "
        "Noise(seed, wavelength). Otherwise the road that is drawn is not the road that is driven."
    ),
    "note": (
        "That is fine if its shapes are rare. If not, check the spelling of its materials, and that it adds "
        "shapes to the page: a stand, which only yields figures, must be given as parts_of(stand, material)."
    ),
}


class Finding(NamedTuple):
    """One thing that is wrong with a theme, and the line that causes it if that is known."""

    fault: Fault
    what: str
    place: Place | None = None

    @classmethod
    def in_layer(cls, fault: Fault, depth: Depth, index: int, what: str) -> Finding:
        place = definition(depth.layers[index].provider)
        return cls(fault, f"{layer_name(depth, index)} of depth {depth.name!r} {what}", place)

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.fault}: {self.what}\n    {ADVICE[self.fault]}"

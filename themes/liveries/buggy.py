"""The dune buggy's look."""

from scroller.art import Brush
from scroller.theme import Livery


def body(brush: Brush) -> None:
    brush.polygon(
        (
            (-1.55, -0.1),
            (-0.7, -0.25),
            (0.8, -0.25),
            (1.7, 0.0),
            (1.6, 0.3),
            (0.25, 1.25),
            (-0.8, 1.25),
            (-1.55, 0.5),
        )
    )
    brush.fill("#20c0c0")


def wheel(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#303038")
    brush.rectangle(-0.6, -0.15, 1.2, 0.3)
    brush.fill("#e0e0e0")


LIVERY = Livery(body=body, wheel=wheel)

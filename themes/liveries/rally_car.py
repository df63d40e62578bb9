"""The rally car's look."""

from scroller.art import Brush
from scroller.theme import Livery


def body(brush: Brush) -> None:
    brush.polygon(
        (
            (-1.95, -0.1),
            (-1.3, -0.28),
            (1.4, -0.28),
            (2.0, -0.1),
            (1.95, 0.35),
            (0.25, 1.1),
            (-1.2, 1.1),
            (-1.95, 0.6),
        )
    )
    brush.fill("#20c0c0")


def wheel(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#303038")
    brush.rectangle(-0.6, -0.15, 1.2, 0.3)
    brush.fill("#e0e0e0")


LIVERY = Livery(body=body, wheel=wheel)

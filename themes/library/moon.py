"""Pictures of the moon, for a `Disc`."""

from scroller.art import Brush
from scroller.theme import Picture


def crescent(shadow_x: float, shadow_y: float, shadow_radius: float, earthshine: str) -> Picture:
    """A moon whose dark part shows faintly."""

    def picture(brush: Brush) -> None:
        brush.circle(0, 0, 1)
        brush.fill("#ffffff")
        brush.circle(shadow_x, shadow_y, shadow_radius)
        brush.erase()
        brush.circle(0, 0, 1)
        brush.fill(earthshine)

    return picture

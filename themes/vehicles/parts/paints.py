"""Colours that the vehicles and drivers share."""

from typing import NamedTuple


class Paint(NamedTuple):
    """One material in three tones."""

    shade: str
    base: str
    light: str

    @property
    def base_first(self) -> tuple[str, str, str]:
        """As a livery's `bodywork` and `accent` take them."""
        return self.base, self.shade, self.light


IRON = Paint("#262533", "#3b3b4d", "#62637a")
STEEL = Paint("#727a90", "#aab2c2", "#e9eef5")
CREAM = Paint("#d9c7ae", "#fbf0da", "#ffffff")
YELLOW = Paint("#b9781f", "#ffcf3f", "#fff3b0")
BRICK = Paint("#962a2c", "#e2503a", "#ff9a78")
DARK = "#1f1c2b"
FAR_GLASS = "#1c2a48b8"
"""Dark enough that a face stands out against any sky."""
HEADLAMP = "#fff3b8"
TAIL_LAMP = "#ff4438"
INDICATOR = "#ffab2e"
SCARLET = "#e8364a"

"""What the player can ask for, and the keys that ask for it by default."""

from __future__ import annotations

DEFAULT_KEYS: dict[str, tuple[str, ...]] = {
    "gas": ("right", "d", "space"),
    "brake": ("left", "a"),
    "pause": ("escape",),
    "next_theme": ("t",),
    "theme_1": ("1",),
    "theme_2": ("2",),
    "theme_3": ("3",),
    "mute": ("m",),
    "quieter": ("minus",),
    "louder": ("equals",),
    "fullscreen": ("f11",),
    "diagnostics": ("f3",),
    "quit": ("q",),
}
"""Keys are named for what a US keyboard has in that position, whatever the layout."""

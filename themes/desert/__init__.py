"""The desert: red buttes, long dunes and saguaros under a big sky."""

from scroller_themes.desert.theme import THEME

__all__ = ["THEME"]

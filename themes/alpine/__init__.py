"""High mountains in winter, drawn in sharp diagonals."""

from scroller_themes.alpine.theme import THEME

__all__ = ["THEME"]

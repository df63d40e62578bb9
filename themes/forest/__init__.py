"""The forest: ridge behind wooded ridge, with mist between."""

from scroller_themes.forest.theme import THEME

__all__ = ["THEME"]

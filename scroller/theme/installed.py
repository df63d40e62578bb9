"""The names under which themes are installed. Unlike `Theme.name`, no two of them are alike."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from scroller.theme.theme import Theme

installed_names: WeakKeyDictionary[Theme, str] = WeakKeyDictionary()
"""The catalogue adds each installed theme as it loads it."""

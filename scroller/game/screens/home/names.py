"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _title() -> ScreenMaker:
    from scroller.game.screens.home.title import Title

    return Title


def _worlds() -> ScreenMaker:
    from scroller.game.screens.home.worlds import Worlds

    return Worlds


def _pause() -> ScreenMaker:
    from scroller.game.screens.home.pause import PauseMenu

    return PauseMenu


def _switch() -> ScreenMaker:
    from scroller.game.screens.home.switch import Switch

    return Switch


def _settings() -> ScreenMaker:
    from scroller.game.screens.home.preferences import Preferences

    return Preferences


def _keys() -> ScreenMaker:
    from scroller.game.screens.home.keys import Keys

    return Keys


SCREENS: ScreenImporters = {
    "title": _title,
    "worlds": _worlds,
    "pause": _pause,
    "switch": _switch,
    "settings": _settings,
    "keys": _keys,
}

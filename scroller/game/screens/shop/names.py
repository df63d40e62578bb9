"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _garage() -> ScreenMaker:
    from scroller.game.screens.shop.garage import Garage

    return Garage


SCREENS: ScreenImporters = {
    "garage": _garage,
}

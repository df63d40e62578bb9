"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.shop.garage import Garage
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "garage": Garage,
}

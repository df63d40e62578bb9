"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.drive.driving import Driving
from scroller.game.screens.drive.photo import Photo
from scroller.game.screens.drive.watching import Watching
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "driving": Driving,
    "photo": Photo,
    "watching": Watching,
}

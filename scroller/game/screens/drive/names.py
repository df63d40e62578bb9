"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screen import Screen
from scroller.game.screens.drive.driving import Driving
from scroller.game.screens.drive.photo import Photo
from scroller.game.screens.drive.watching import Watching
from scroller.game.session import ScreenMakers, Session


def _lesson(session: Session) -> Screen:
    """Imported only now, since most launches never need it."""
    from scroller.game.screens.drive.lesson import Lesson

    return Lesson(session)


SCREENS: ScreenMakers = {
    "driving": Driving,
    "lesson": _lesson,
    "photo": Photo,
    "watching": Watching,
}

"""The drive behind the title."""

from __future__ import annotations

from scroller.game.session import Session
from scroller.modes.registry import DEFAULT_MODE
from scroller.scene.drive import Drive


def keep_demo_up_to_date(session: Session) -> None:
    """Have the autopilot drive the world, track and vehicle that are chosen now."""
    switcher = session.game.switcher
    drive, spec = switcher.active.drive, session.spec(session.loaded, DEFAULT_MODE)
    on_show = drive.loaded, drive.seed, drive.vehicle.livery
    if (
        type(drive) is not Drive
        or on_show != (spec.loaded, spec.seed, spec.vehicle.livery)
        or switcher.changing
    ):
        session.show_demo()
    session.stand_by(DEFAULT_MODE)

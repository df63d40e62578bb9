"""What a player's pedals are called on their keyboard or gamepad."""

from __future__ import annotations

from scroller.game.input.seats import Pedal, Seats
from scroller.game.screens.common.parts import key_label

_TRIGGERS = {"gas": "RT", "brake": "LT"}


def pedal_label(seats: Seats, pedal: Pedal) -> str:
    """The trigger that works it if its player has a gamepad, or else the key. Empty if there is neither."""
    if seats.pads[pedal.player] is not None:
        return _TRIGGERS[pedal.name]
    return next(map(key_label, seats.keys(pedal)), "")

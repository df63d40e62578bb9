"""What the player is pressing at the wheel, on every device together."""

from __future__ import annotations

from collections.abc import Container

from scroller.game.input.inputs import Inputs
from scroller.sim.state import Controls
from scroller.ui.pedals import Pedals


def pressed_controls(inputs: Inputs, pedals: Pedals, ignored: Container[object] = ()) -> Controls:
    """The `ignored` pointers work no pedal. Call it once a frame."""
    pointers = {which: (each.x, each.y) for which, each in inputs.pointers.items() if which not in ignored}
    on_screen = pedals.held_by(pointers)
    gas, brake, fire, bomb = (
        1.0 if name in on_screen else inputs.strength(name) for name in Controls._fields
    )
    return Controls(gas, brake, pedals.armed and fire > 0, pedals.armed and bomb > 0)

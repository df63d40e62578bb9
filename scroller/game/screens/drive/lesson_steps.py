"""What the lesson asks for, in order."""

from __future__ import annotations

from typing import NamedTuple


class Step(NamedTuple):
    headline: str
    note: str
    """`{speed}` stands for the speed on the sign."""
    pedal: str = ""
    """The one to hold, if that is known beforehand."""
    waits: bool = False
    """Whether time stands still unless the pedal is held."""


GO = Step("Gas", "Hold it down to drive", "gas")
SLOW_DOWN = Step("Brake", "Red is a limit: here, {speed} at most", "brake", waits=True)
PASS_SIGN = Step("Slow enough", "Now drive on past the sign", "gas", waits=True)
SPEED_UP = Step("Gas", "Green asks for speed: {speed} or more", "gas")
TAKE_OFF = Step("Jump", "Drive onto the springboard", "gas")
NOSE_DOWN = Step("Nose down", "In the air, the brake tips you forward", "brake", waits=True)
NOSE_UP = Step("Nose up", "And the gas tips you back", "gas", waits=True)
LEVEL = Step("Level out", "Line your wheels up with the road", waits=True)
LAND = Step("Let go", "Always land on your wheels")
DONE = Step("You can drive!", "Now for your first stage")

STEPS = GO, SLOW_DOWN, PASS_SIGN, SPEED_UP, TAKE_OFF, NOSE_DOWN, NOSE_UP, LEVEL, LAND, DONE
IN_THE_AIR = NOSE_DOWN, NOSE_UP, LEVEL, LAND

"""Gamepads, in SDL's standard layout. Only this module uses `pygame._sdl2.controller`."""

from __future__ import annotations

import contextlib
import ctypes
import sys
from typing import TypeAlias

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.sdl2 import error as ControllerError

from scroller.base.maths import clamp

Meanings: TypeAlias = tuple[str, str]
"""At the wheel, and in a menu."""
Change: TypeAlias = tuple[object, Meanings, float]
"""A control, what it means, and how far down it now is."""

_BUTTONS: dict[int, Meanings] = {
    pygame.CONTROLLER_BUTTON_A: ("fire", "confirm"),
    pygame.CONTROLLER_BUTTON_B: ("bomb", "back"),
    pygame.CONTROLLER_BUTTON_X: ("bomb", ""),
    pygame.CONTROLLER_BUTTON_Y: ("restart", ""),
    pygame.CONTROLLER_BUTTON_START: ("pause", "confirm"),
    pygame.CONTROLLER_BUTTON_BACK: ("photo", ""),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("next_theme", ""),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("", "up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("", "down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("brake", "left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("gas", "right"),
}
_TRIGGER_SLACK, _STICK_SLACK = 0.04, 0.25
_AXES: dict[tuple[int, int], tuple[Meanings, float]] = {
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): (("gas", ""), _TRIGGER_SLACK),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): (("brake", ""), _TRIGGER_SLACK),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): (("", "right"), _STICK_SLACK),
    (pygame.CONTROLLER_AXIS_LEFTX, -1): (("", "left"), _STICK_SLACK),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): (("", "down"), _STICK_SLACK),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): (("", "up"), _STICK_SLACK),
}
_FULL_TRAVEL = 32767


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}

    def start(self) -> None:
        """SDL then announces those already plugged in, as it does any that come later."""
        if sys.platform == "win32":
            with contextlib.suppress(OSError):
                # SDL unloads this on closing, while under Wine its thread still runs. This keeps it loaded.
                ctypes.WinDLL("xinput1_4")
        with contextlib.suppress(pygame.error, ControllerError):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        self._open.clear()
        controller.quit()
        pygame.joystick.quit()

    def read(self, event: pygame.Event) -> list[Change]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(pygame.error, ControllerError, IndexError):  # it may be gone again
                pad = controller.Controller(event.device_index)
                self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if gone := self._open.pop(event.instance_id, None):
                gone.quit()
            return [((event.instance_id, control), ("", ""), 0.0) for control in (*_BUTTONS, *_AXES)]
        elif (
            event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            and event.button in _BUTTONS
        ):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [((event.instance_id, event.button), _BUTTONS[event.button], float(down))]
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return [
                (
                    (event.instance_id, (axis, way)),
                    meanings,
                    clamp((way * event.value / _FULL_TRAVEL - slack) / (1 - slack)),
                )
                for (axis, way), (meanings, slack) in _AXES.items()
                if axis == event.axis
            ]
        return []

"""Gamepads, in SDL's standard layout. Only this module uses `pygame._sdl2.controller`."""

from __future__ import annotations

import contextlib
import ctypes
import sys
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.sdl2 import error as ControllerError

from scroller.base.maths import clamp


class Meanings(NamedTuple):
    """What a control does while driving, and in a menu."""

    action: str = ""
    menu: str = ""


class ControlChange(NamedTuple):
    """A button, trigger or direction of a stick that has moved."""

    control: object
    """Tells it from every other control of every pad."""
    meanings: Meanings
    level: float
    """How far down it now is, from 0 to 1."""
    pad: int


class _HalfAxis(NamedTuple):
    """A trigger, or one direction of a stick."""

    axis: int
    sign: int
    meanings: Meanings
    dead_zone: float

    def level(self, position: int) -> float:
        travel = self.sign * position / _FULL_TRAVEL
        return clamp((travel - self.dead_zone) / (1 - self.dead_zone))


_BUTTONS: dict[int, Meanings] = {
    pygame.CONTROLLER_BUTTON_A: Meanings("fire", "confirm"),
    pygame.CONTROLLER_BUTTON_B: Meanings("bomb", "back"),
    pygame.CONTROLLER_BUTTON_X: Meanings(action="bomb"),
    pygame.CONTROLLER_BUTTON_Y: Meanings(action="restart"),
    pygame.CONTROLLER_BUTTON_START: Meanings("pause", "confirm"),
    pygame.CONTROLLER_BUTTON_BACK: Meanings(action="photo"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Meanings(action="next_theme"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Meanings(menu="up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Meanings(menu="down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Meanings("brake", "left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Meanings("gas", "right"),
}
_BUTTON_LEVELS = {pygame.CONTROLLERBUTTONDOWN: 1.0, pygame.CONTROLLERBUTTONUP: 0.0}
_TRIGGER_DEAD_ZONE = 0.04
_STICK_DEAD_ZONE = 0.25
_HALF_AXES = (
    _HalfAxis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1, Meanings(action="gas"), _TRIGGER_DEAD_ZONE),
    _HalfAxis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1, Meanings(action="brake"), _TRIGGER_DEAD_ZONE),
    _HalfAxis(pygame.CONTROLLER_AXIS_LEFTX, 1, Meanings(menu="right"), _STICK_DEAD_ZONE),
    _HalfAxis(pygame.CONTROLLER_AXIS_LEFTX, -1, Meanings(menu="left"), _STICK_DEAD_ZONE),
    _HalfAxis(pygame.CONTROLLER_AXIS_LEFTY, 1, Meanings(menu="down"), _STICK_DEAD_ZONE),
    _HalfAxis(pygame.CONTROLLER_AXIS_LEFTY, -1, Meanings(menu="up"), _STICK_DEAD_ZONE),
)
_FULL_TRAVEL = 32767


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}

    @property
    def plugged_in(self) -> list[int]:
        """Each pad's id, in the order in which they came."""
        return list(self._open)

    def start(self) -> None:
        """Begin listening. SDL then announces the pads already plugged in, as it does any that come later."""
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

    def read(self, event: pygame.Event) -> list[ControlChange]:
        """The controls that this event moves. Unplugging a pad lets go of all of its own."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(pygame.error, ControllerError, IndexError):  # it may be gone again
                pad = controller.Controller(event.device_index)
                self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if gone := self._open.pop(event.instance_id, None):
                gone.quit()
            controls = (*_BUTTONS, *_HALF_AXES)
            return [
                ControlChange((event.instance_id, control), Meanings(), 0.0, event.instance_id)
                for control in controls
            ]
        elif event.type in _BUTTON_LEVELS and event.button in _BUTTONS:
            level = _BUTTON_LEVELS[event.type]
            return [
                ControlChange(
                    (event.instance_id, event.button), _BUTTONS[event.button], level, event.instance_id
                )
            ]
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return [
                ControlChange(
                    (event.instance_id, half), half.meanings, half.level(event.value), event.instance_id
                )
                for half in _HALF_AXES
                if half.axis == event.axis
            ]
        return []

"""The lesson: a short drive that teaches the gas, the brake, the signs and tilting in the air."""

from __future__ import annotations

import math
from collections.abc import Sequence

import pygame

from scroller.art.colour import rgba
from scroller.base.maths import clamp
from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screen import Screen
from scroller.game.screens.common.parts import control_label
from scroller.game.screens.drive.lesson_card import Prompt, draw_card, draw_skip
from scroller.game.screens.drive.lesson_drive import LessonDrive
from scroller.game.screens.drive.lesson_props import LessonProps
from scroller.game.screens.drive.lesson_steps import DONE
from scroller.game.screens.drive.pedal_input import pressed_controls
from scroller.game.session import Session
from scroller.modes.registry import DEFAULT_MODE, STAGED_MODE
from scroller.render.drawlist import Command, Pose, tint
from scroller.sim.state import Event
from scroller.ui import numbers
from scroller.ui.hud import MARGIN, TOP_LINE, Counter, hud_sprites
from scroller.ui.menu_canvas import GOLD, MenuCanvas
from scroller.ui.pedals import Pedals
from scroller.ui.ui_sprites import UiSprites

_PACE_CHANGE = 5.0
"""Time takes a fifth of a second to stop, or to start again."""
_CHEER_SECONDS = 2.2
_PULSE_SECONDS = 1.1


class Lesson(Screen):
    restless = True

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self.drive: LessonDrive
        self.prompt: Prompt | None = None
        self.skip_button = pygame.FRect()
        self._card: tuple[object, list[Command]] = None, []
        self._seconds = self._since_done = 0.0

    def lay_out(self, ui: UiSprites) -> None:
        hud_ui = hud_sprites(ui)
        self._pedals = Pedals(hud_ui, armed=False)
        self._speed = Counter(("km/h",), hud_ui.unit, MARGIN * hud_ui.unit, (TOP_LINE + 0.2) * hud_ui.unit)
        self._props = LessonProps(ui.viewport.unit)
        across = 2 * self._pedals.radius + 0.4
        self._ring = hud_ui.box(across, across, across / 2, line=0.16)

    def enter(self) -> None:
        session, switcher = self._session, self._game.switcher
        if self.prompt and switcher.active.drive is self.drive and not switcher.pending:
            return  # back from a question about a dropped file
        spec = session.spec(session.loaded, DEFAULT_MODE)
        self.drive = drive = LessonDrive(spec.loaded, spec.seed, spec.vehicle, session.read_controls)
        self.pace, self.prompt, self._since_done = 1.0, None, 0.0
        session.show(spec, lambda: drive)

    def handle(self, happening: Input) -> None:
        if isinstance(happening, Press):
            is_pedal = happening.action in ("gas", "brake")
            skips = not is_pedal and (happening.action == "pause" or happening.menu == "back")
        else:
            is_down = isinstance(happening, Pointer) and happening.phase == "down"
            skips = is_down and self.skip_button.collidepoint(happening[1:3])
        if skips:
            self._game.speaker.click()
            self._session.store.note_seen("lesson")
            self._session.go("title", afresh=True)

    def steer(self) -> None:
        self._session.controls = pressed_controls(self._game.inputs, self._pedals)

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        session, drive, active = self._session, self.drive, self._game.switcher.active
        self._seconds += seconds
        if active.drive is not drive:
            return
        camera = active.scene.camera
        drive.sight = camera.left + camera.viewport.width / camera.scale - drive.state.x
        change = _PACE_CHANGE * seconds
        self.pace = clamp(drive.wanted_pace(session.controls), self.pace - change, self.pace + change)
        if self.prompt and drive.step is not self.prompt.step:
            self._game.speaker.play("achievement" if drive.step is DONE else "purchase")
            if drive.step is DONE:
                self._finish()
        self.prompt = Prompt(drive.step, drive.sign_speed, drive.pedal, self._key_for(drive.pedal))
        if drive.step is DONE:
            self._since_done += seconds
            if self._since_done > _CHEER_SECONDS:
                session.start_first_stage()

    def draw(self, out: list[Command]) -> None:
        active, ui = self._game.switcher.active, self._game.ui
        if active.drive is self.drive:
            self._props.draw(out, self.drive, active.scene)
            out.append(self._speed.stamps(numbers.speed(self.drive.state.vx)))
        self._draw_pedals(out)
        if (facts := (ui, self.prompt, self._key_for("pause"))) != self._card[0]:
            canvas = MenuCanvas(ui.for_menus)
            if self.prompt:
                draw_card(canvas, self.prompt)
            self.skip_button = draw_skip(canvas, self._key_for("pause"))
            self._card = facts, canvas.commands
        out += self._card[1]

    def _finish(self) -> None:
        session = self._session
        session.store.note_seen("lesson")
        session.mode = STAGED_MODE
        session.stand_by(DEFAULT_MODE)  # so that the first stage is made ready during the cheer

    def _draw_pedals(self, out: list[Command]) -> None:
        """For a player who uses them, a ring beats round the one to hold."""
        self._pedals.draw(out, self._session.controls, 0.65 if self._is_pointing else 0.3)
        if self._is_pointing and self.prompt and self.prompt.pedal:
            pedal = self._pedals.poses[self.prompt.pedal]
            beat = 1 if self._game.switcher.calm else math.cos(math.tau * self._seconds / _PULSE_SECONDS)
            out.append(Pose(self._ring, pedal.x, pedal.y, tint(rgba(GOLD), round(0.7 + 0.3 * beat, 1))))

    @property
    def _is_pointing(self) -> bool:
        return self._game.inputs.device in ("mouse", "touch")

    def _key_for(self, action: str) -> str:
        return "" if self._is_pointing or not action else control_label(self._session, action)

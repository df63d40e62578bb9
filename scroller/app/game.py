"""The loop: input, a step of the stage, the screen over it, one picture."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import ExitStack

import pygame

from scroller.app.cores import Usher
from scroller.app.display import Display
from scroller.app.inputs import Inputs, Press
from scroller.app.janitor import Janitor
from scroller.app.options import Options
from scroller.app.pacer import Pacer
from scroller.app.screen import Screen
from scroller.app.settings import Settings
from scroller.app.signals import deferring_ctrl_c
from scroller.app.sound.speaker import Speaker
from scroller.app.stage import Stage
from scroller.art.noise import clamp
from scroller.pages.bank import Bank
from scroller.sim.state import Event
from scroller.view.almanac import Pins
from scroller.view.diagnostics import FrameGraph, outline_pages
from scroller.view.drawlist import Command, Scenery
from scroller.view.ink import Ink
from scroller.view.toast import Toast

_IDLE_WAIT_MS = 250
_SETTLE_SECONDS = 0.12
"""How long a window's size must hold before pages are drawn for it."""
_VOLUME_STEP = 0.1


class Game:
    """Owns the window and what is shared between screens. Whatever needs closing goes on `cleanup`."""

    def __init__(self, options: Options, settings: Settings, bank: Bank, cleanup: ExitStack) -> None:
        self.options, self.settings, self.bank = options, settings, bank
        self.display = display = Display(options.size, options.fullscreen, options.painter, options.fps)
        cleanup.callback(display.close)
        self.stage = Stage(
            bank,
            display.painter.prepare,
            display.viewport,
            Pins(options.hour, options.weather),
            display.painter.live_fades,
        )
        cleanup.callback(self.stage.close)
        self.stage.on_change, self.stage.calm = self._staged, settings.reduced_motion
        self.inputs = Inputs(display, settings.keys)
        cleanup.callback(self.inputs.gamepads.close)
        self.pacer = Pacer(display.refresh_rate if options.fps is None else options.fps, display.vsync)
        self.ink, self.toast, self.screen = Ink(display.viewport), Toast(), Screen()
        self.toast.sources.append(settings.problems)
        self.quitting = False
        self.graph: FrameGraph | None = None
        self.speaker = Speaker(settings.volume, settings.muted)
        cleanup.callback(self.speaker.close)
        self._janitor = Janitor()
        cleanup.callback(self._janitor.close)
        self._usher = Usher()
        cleanup.callback(self._usher.close)
        self._laid_out: dict[Screen, Ink] = {}
        self._heard: object = None
        self._thunder = self._resized = 0.0
        self._hidden = self._hushed = False

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self._lay_out()
        screen.enter()

    def _lay_out(self) -> None:
        screen = self.screen
        if self._laid_out.get(screen) is not self.ink:
            self._laid_out[screen] = self.ink
            screen.lay_out(self.ink)

    @property
    def busy(self) -> bool:
        """Whether the next frame could differ from the last, with no input."""
        moving = self.screen.pace or self.screen.restless or self.stage.changing or self.toast.showing
        return bool(moving or self._resized or self.display.painter.lagging)

    def begin(self) -> None:
        """Show the first frame, and only then start what would hold it up."""
        self.frame(0.0)
        self.inputs.gamepads.start()
        self.speaker.start()
        self.pacer.restart()

    def run(self) -> None:
        with deferring_ctrl_c(self.quit):
            self._loop()

    def _loop(self) -> None:
        end = time.perf_counter() + (float("inf") if self.options.seconds is None else self.options.seconds)
        self.begin()
        while not self.quitting and time.perf_counter() < end:
            if self.busy and not self._hidden:
                self.frame(self.pacer.wait())
            elif (event := pygame.event.wait(_IDLE_WAIT_MS)).type != pygame.NOEVENT:
                self._handle(event)
                self.frame(0.0)
                self.pacer.restart()
            else:
                self._janitor.spring_clean()

    def frame(self, seconds: float) -> None:
        start = time.perf_counter()
        self.work(seconds)
        if self._hidden:
            return
        if self.graph:
            self.graph.work.append(time.perf_counter() - start)
        self.display.painter.present()

    def work(self, seconds: float) -> None:
        """All of a frame but showing it."""
        self.listen()
        self.advance(seconds)
        self._janitor.sweep()
        self._usher.clear_core(self.bank.worker, self.speaker.child)
        if not self._hidden:
            self._paint()  # last, since the painter's threads start work when it is done

    def listen(self) -> None:
        for event in pygame.event.get():
            self._handle(event)

    def advance(self, seconds: float) -> None:
        if self._resized and time.perf_counter() > self._resized + _SETTLE_SECONDS:
            self._resized = 0.0
            self.stage.resize(self.display.viewport)
        self.screen.steer()
        events = self.stage.advance(seconds, 0 if self._hidden else self.screen.pace)
        self.screen.update(seconds, events)
        self.toast.update(seconds)
        self._sound(events)

    def _paint(self) -> None:
        commands: list[Command] = self.stage.draw()
        if self.graph:
            depths = [command for command in commands if type(command) is Scenery]
            outline_pages(commands, depths, self.stage.act.scene.landscape.tilers)
        self.screen.draw(commands)
        self.toast.draw(commands, self.ink, self.screen.bar_height)
        if self.graph:
            self.graph.draw(commands, self.ink, self.display.painter_name, self.bank.late)
        self.display.painter.paint(commands, self.stage.viewport)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quitting = True
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized = time.perf_counter()
        elif event.type == pygame.WINDOWHIDDEN:
            self._hidden = True  # no pause, since SDL also hides the window for a moment to start OpenGL
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._hidden |= event.type == pygame.WINDOWMINIMIZED
            self.inputs.release_all()
            self.screen.interrupt()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self._hidden = False
        elif (happening := self.inputs.read(event)) and not (
            isinstance(happening, Press)
            and not self.screen.claims(happening)
            and self._anywhere(happening.action)
        ):
            self.screen.handle(happening)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self.inputs.on_gamepad:
            self.screen.interrupt()

    def _anywhere(self, action: str) -> bool:
        """Carry out an action that works on every screen."""
        settings = self.settings
        if action == "fullscreen":
            self.display.toggle_fullscreen()
        elif action == "diagnostics":
            self.graph = None if self.graph else FrameGraph()
        elif action in ("mute", "louder", "quieter"):
            if action == "mute":
                self.toggle_sound()
            else:
                self.turn_volume(1 if action == "louder" else -1)
            self.toast.say("Sound off" if settings.muted else f"Volume {settings.volume:.0%}", urgent=True)
            self.screen.refresh()
        else:
            return False
        return True

    def toggle_sound(self) -> None:
        self._set_sound(self.settings.volume, not self.settings.muted)

    def turn_volume(self, way: int) -> None:
        self._set_sound(round(clamp(self.settings.volume + way * _VOLUME_STEP), 2), muted=False)

    def quit(self) -> None:
        self.quitting = True

    def _set_sound(self, volume: float, muted: bool) -> None:
        self.speaker.set_volume(volume, muted)
        self.settings.change(volume=volume, muted=muted)

    def _staged(self) -> None:
        drive = self.stage.act.drive
        if self.ink.viewport != self.stage.viewport:
            self.ink = Ink(self.stage.viewport)
            self._lay_out()
        if self._heard != (
            sound := (drive.found.theme.sound, drive.vehicle.engine, drive.seed, drive.mode == "invasion")
        ):
            self._heard = sound
            self.speaker.set_theme(*sound)
        self._thunder = self.stage.act.scene.struck

    def _sound(self, events: Sequence[Event]) -> None:
        drive, scene = self.stage.act
        if self._hushed != (self._hidden or not self.screen.pace):
            self._hushed = not self._hushed
            self.speaker.pause(self._hushed)
        self.speaker.update(drive.state, scene.air.wind, scene.air.rain, scene.air.dark)
        for event in events:
            self.speaker.hear(event)
        if scene.struck != self._thunder:
            self._thunder = scene.struck
            self.speaker.thunder()

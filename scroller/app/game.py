"""The loop: input, a step of the stage, the screen over it, one picture."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import ExitStack

import pygame

from scroller.app.cores import Usher
from scroller.app.drive import Drive
from scroller.app.idle import IdleWatch
from scroller.app.inputs import Inputs, Press
from scroller.app.janitor import Janitor
from scroller.app.options import Options
from scroller.app.screen import Screen
from scroller.app.settings import Settings
from scroller.app.signals import deferring_ctrl_c
from scroller.app.sound.speaker import Speaker
from scroller.app.stage import Stage
from scroller.app.volumes import Volumes
from scroller.app.window_settings import WindowSettings, open_display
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


class Game:
    """Owns the window and what is shared between screens. Whatever needs closing goes on `cleanup`."""

    def __init__(self, options: Options, settings: Settings, bank: Bank, cleanup: ExitStack) -> None:
        self.options, self.settings, self.bank = options, settings, bank
        self.display = display = open_display(options, settings)
        cleanup.callback(display.close)
        self.window_settings = WindowSettings(display, settings)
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
        self.pacer = display.pacer
        self.ink, self.toast, self.screen = Ink(display.viewport), Toast(), Screen()
        self.toast.sources.append(settings.problems)
        if display.gpu_failure and (options.painter or settings.painter) == "gpu":
            self.toast.say(f"{display.gpu_failure} The CPU painter is used.")
        self.quitting = False
        self.graph: FrameGraph | None = None
        self.speaker = Speaker(settings.volume, settings.muted, settings.music_volume)
        cleanup.callback(self.speaker.close)
        self.volumes = Volumes(settings, self.speaker)
        self.idle = IdleWatch()
        self._janitor = Janitor()
        cleanup.callback(self._janitor.close)
        self._usher = Usher()
        cleanup.callback(self._usher.close)
        self._laid_out: dict[Screen, Ink] = {}
        self._heard: object = None
        self._thunder = self._resized = 0.0
        self._hidden = self._hushed = self._unfocused = False
        cleanup.callback(self._remember_last_resize)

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

    @property
    def _moving(self) -> bool:
        return bool(self.screen.pace) and not self._hidden

    @property
    def _showing_demo(self) -> bool:
        """Whether the drive on show is the one behind the title, and not a run or a replay."""
        return type(self.stage.act.drive) is Drive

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
                self.idle.update(playing=False)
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
            self.window_settings.remember_size()
        self.screen.steer()
        events = self.stage.advance(seconds, 0 if self._hidden else self.screen.pace)
        self.screen.update(seconds, events)
        self.toast.update(seconds)
        self.idle.update(playing=self._moving and not self._showing_demo)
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

    def _remember_last_resize(self) -> None:
        if self._resized:
            self.window_settings.remember_size()

    def _handle(self, event: pygame.Event) -> None:
        self.display.notice(event)
        self.idle.notice(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quitting = True
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized = time.perf_counter()
        elif event.type == pygame.WINDOWHIDDEN:
            self._hidden = True  # no pause, since SDL also hides the window for a moment to start OpenGL
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._hidden |= event.type == pygame.WINDOWMINIMIZED
            self._unfocused |= event.type == pygame.WINDOWFOCUSLOST
            self.inputs.release_keys_and_pointers()
            self.screen.interrupt()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._unfocused = False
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
            self.window_settings.toggle_fullscreen()
            self.screen.refresh()
        elif action == "diagnostics":
            self.graph = None if self.graph else FrameGraph()
        elif action in ("mute", "louder", "quieter"):
            if action == "mute":
                self.volumes.toggle_mute()
            else:
                self.volumes.turn_volume(1 if action == "louder" else -1)
            self.toast.say("Sound off" if settings.muted else f"Volume {settings.volume:.0%}", urgent=True)
            self.screen.refresh()
        else:
            return False
        return True

    def quit(self) -> None:
        self.quitting = True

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
        hushed = not self._moving or (self._unfocused and self._showing_demo)
        if hushed != self._hushed:
            self._hushed = hushed
            self.speaker.pause(hushed)
        self.speaker.update(drive.state, scene.air.wind, scene.air.rain, scene.air.dark)
        for event in events:
            self.speaker.hear(event)
        if scene.struck != self._thunder:
            self._thunder = scene.struck
            self.speaker.thunder()

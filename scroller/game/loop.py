"""The loop: input, a step of the drive, the screen over it, one picture."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import pygame

from scroller.audio.speaker import Speaker
from scroller.base.signals import deferring_the_end
from scroller.game.core_affinity import CoreAffinity
from scroller.game.gc_schedule import GcSchedule
from scroller.game.input.inputs import Inputs, Press
from scroller.game.options import Options
from scroller.game.scene_switcher import SceneSwitcher
from scroller.game.screen import Screen
from scroller.game.volumes import Volumes
from scroller.game.window.idle import IdleWatch
from scroller.game.window.remembered import WindowSettings, open_display
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.render.drawlist import Command, DepthStrips
from scroller.scene.drive import Drive
from scroller.scene.weather_clock import Overrides
from scroller.settings.settings import Settings
from scroller.sim.state import Event
from scroller.ui.diagnostics import FrameGraph, outline_pages
from scroller.ui.toast import Toast
from scroller.ui.ui_sprites import UiSprites

_IDLE_WAIT_MS = 250
_SETTLE_SECONDS = 0.12
"""How long a window's size must hold before pages are drawn for it."""


class Game:
    """Owns the window and what is shared between screens. Whatever needs closing goes on `cleanup`."""

    def __init__(self, options: Options, settings: Settings, bank: Bank, cleanup: ExitStack) -> None:
        self.options, self.settings, self.bank = options, settings, bank
        self.cleanup = cleanup
        self.display = display = open_display(options, settings)
        cleanup.callback(display.close)
        self.window_settings = WindowSettings(display, settings)
        overrides = Overrides(options.hour, options.weather)
        self.switcher = SceneSwitcher(bank, display.painter, display.viewport, overrides)
        cleanup.callback(self.switcher.close)
        self.switcher.on_change = self._follow_scene_change
        self.switcher.calm = settings.reduced_motion
        self.inputs = Inputs(display, settings.keys)
        cleanup.callback(self.inputs.gamepads.close)
        self.pacer = display.pacer
        self.ui = UiSprites(display.viewport)
        self.toast = Toast()
        self.screen = Screen()
        self.toast.sources.append(settings.problems)
        if display.gpu_failure and (options.painter or settings.painter) == "gpu":
            self.toast.say(f"{display.gpu_failure} The CPU painter is used.")
        self.on_drop: Callable[[Path], None] = lambda path: None
        """Called with each file that is dropped on the window."""
        self.tasks: list[Callable[[], bool]] = []
        """Each is called once a frame, even behind a still menu, until it returns True."""
        self.quitting = False
        self.graph: FrameGraph | None = None
        self.speaker = Speaker(settings.volume, settings.muted, settings.music_volume)
        cleanup.callback(self.speaker.close)
        self.volumes = Volumes(settings, self.speaker)
        self.idle = IdleWatch()
        self._gc_schedule = GcSchedule()
        cleanup.callback(self._gc_schedule.close)
        self._core_affinity = CoreAffinity()
        cleanup.callback(self._core_affinity.close)
        self._laid_out: dict[Screen, UiSprites] = {}
        self._heard: object = None
        self._thunder = 0.0
        """When the lightning struck whose thunder was last heard."""
        self._resized = 0.0
        """When the window last changed size, or 0 once that has been dealt with."""
        self._hidden = False
        self._unfocused = False
        self._sound_paused = False
        cleanup.callback(self._remember_last_resize)

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self._lay_out()
        screen.enter()

    def _lay_out(self) -> None:
        screen = self.screen
        if self._laid_out.get(screen) is not self.ui:
            self._laid_out[screen] = self.ui
            screen.lay_out(self.ui)

    @property
    def busy(self) -> bool:
        """Whether the next frame could differ from the last, with no input."""
        moving = self.screen.pace or self.screen.restless or self.switcher.changing or self.toast.showing
        return bool(moving or self.tasks or self._resized or not self.display.painter.complete)

    @property
    def _moving(self) -> bool:
        return bool(self.screen.pace) and not self._hidden

    @property
    def _showing_demo(self) -> bool:
        """Whether the drive on show is the one behind the title, and not a run or a replay."""
        return type(self.switcher.active.drive) is Drive

    def begin(self) -> None:
        """Show the first frame, and only then start what would hold it up."""
        self.frame(0.0)
        self.inputs.gamepads.start()
        self.speaker.start()
        self.pacer.restart()

    def run(self) -> None:
        with deferring_the_end(self.quit):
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
                self._gc_schedule.collect_everything()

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
        self._gc_schedule.sweep()
        self._core_affinity.clear_core(self.bank.worker, self.speaker.child)
        if not self._hidden:
            self._paint()  # last, since the painter's threads start work when it is done

    def listen(self) -> None:
        for event in pygame.event.get():
            self._handle(event)

    def advance(self, seconds: float) -> None:
        if self._resized and time.perf_counter() > self._resized + _SETTLE_SECONDS:
            self._resized = 0.0
            self.switcher.resize(self.display.viewport)
            self.window_settings.remember_size()
        tasks, self.tasks = self.tasks, []  # one may add another
        unfinished = [task for task in tasks if not task()]
        self.tasks += unfinished
        self.screen.steer()
        events = self.switcher.advance(seconds, 0 if self._hidden else self.screen.pace)
        self.screen.update(seconds, events)
        self.toast.update(seconds)
        self.idle.update(playing=self._moving and not self._showing_demo)
        self._sound(events)

    def _paint(self) -> None:
        commands: list[Command] = self.switcher.draw(scenery_only=not self.screen.shows_cars)
        if self.graph and not self.switcher.views.is_split:
            depths = [command for command in commands if type(command) is DepthStrips]
            outline_pages(commands, depths, self.switcher.active.scene.landscape.tilers)
        self.screen.draw(commands)
        self.toast.draw(commands, self.ui, self.screen.bar_height)
        if self.graph:
            self.graph.draw(commands, self.ui, self.display.painter_name, self.bank.late)
        self.display.painter.paint(commands, self.switcher.viewport)

    def _remember_last_resize(self) -> None:
        if self._resized:
            self.window_settings.remember_size()

    def _handle(self, event: pygame.Event) -> None:
        self.display.notice(event)
        self.idle.notice(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quitting = True
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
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
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.screen.unplug(was_in_use=self.inputs.on_gamepad)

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

    def _follow_scene_change(self) -> None:
        drive = self.switcher.active.drive
        if self.ui.viewport != self.switcher.viewport:
            self.ui = UiSprites(self.switcher.viewport)
            self._lay_out()
        heard = drive.loaded.theme.sound, drive.vehicle.engine, drive.seed, drive.mode
        if heard != self._heard:
            self._heard = heard
            art = find_mode(drive.mode).art()
            self.speaker.set_theme(
                drive.loaded.theme.sound, drive.vehicle.engine, drive.seed, art.tense_music
            )
            self.speaker.set_cues(art.cues)
        self._thunder = self.switcher.active.scene.struck

    def _sound(self, events: Sequence[Event]) -> None:
        scenes = self.switcher.views.scenes
        # There is one engine's sound, and it goes to a car that is still driving.
        drive, scene = next((each for each in scenes if not each.drive.state.status.ended), scenes[0])
        paused = not self._moving or (self._unfocused and self._showing_demo)
        if paused != self._sound_paused:
            self._sound_paused = paused
            self.speaker.pause(paused)
        air = scene.air
        self.speaker.update(
            drive.state, air.wind, air.rain, air.dark, scene.pieces.shelter, scene.trail.wading
        )
        for event in events:
            self.speaker.hear(event)
        if (struck := scenes[0].scene.struck) != self._thunder:
            self._thunder = struck
            self.speaker.thunder()

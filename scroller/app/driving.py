"""The screens of a drive: at the wheel, and paused."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.app.drive import Drive
from scroller.app.game import Game
from scroller.app.inputs import Input, Pointer, Press
from scroller.app.screen import Screen
from scroller.art.colour import rgba
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls, Event
from scroller.sim.world import World
from scroller.theme.catalogue import Found, installed_themes
from scroller.view.dashboard import Dashboard
from scroller.view.drawlist import Command, Fill, Pose, tint
from scroller.view.hud import Hud
from scroller.view.ink import Ink

_PICKER_THEMES = 4
_HINT = "Right: gas      Left: brake      T: theme      Esc: pause"


class Driving(Screen):
    def __init__(self, game: Game) -> None:
        self._game, self._paused = game, Paused(game, self)
        self._controls, self._seconds = Controls(), 0.0
        first = game.options.theme
        self.themes = installed_themes()
        if first not in self.themes[:_PICKER_THEMES]:
            self.themes = [found for found in self.themes if found is not first]
            self.themes.insert(_PICKER_THEMES - 1, first)

    def start(self) -> None:
        game = self._game
        game.stage.open(self._drive(game.options.theme, game.options.at, 0.0))
        game.stage.stand_by([(found, self._seed(found)) for found in self.themes[:_PICKER_THEMES]])
        game.show(self)

    def lay_out(self, ink: Ink) -> None:
        self._hud = Hud(ink.viewport)
        names = [found.theme.name.title() for found in self.themes[:_PICKER_THEMES]]
        self._dashboard = Dashboard(ink, names, _HINT)

    def handle(self, happening: Input) -> None:
        if isinstance(happening, Press):
            self._act(happening.action)
        elif happening.phase == "down" and (action := self._dashboard.button_at(happening.x, happening.y)):
            self._act(action)
        self._read_pedals()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        self._seconds += seconds
        self._read_pedals()

    def draw(self, out: list[Command]) -> None:
        stage = self._game.stage
        state = stage.act.drive.state
        self._hud.gauges(out, state.x, state.vx)
        self._dashboard.draw(out, state.controls, self.themes.index(stage.coming), self._seconds)

    def _read_pedals(self) -> None:
        inputs = self._game.inputs
        gas, brake = inputs.strength("gas"), inputs.strength("brake")
        for pointer in inputs.pointers.values():
            on_gas, on_brake = self._dashboard.pedals_at(pointer.x, pointer.y)
            gas, brake = max(gas, float(on_gas)), max(brake, float(on_brake))
        self._controls = Controls(gas, brake)

    def _act(self, action: str) -> None:
        if action == "pause":
            self._game.show(self._paused)
        elif action == "next_theme":
            self._switch((self.themes.index(self._game.stage.coming) + 1) % len(self.themes))
        elif action.startswith("theme_"):
            self._switch(int(action.removeprefix("theme_")) - 1)

    def _switch(self, index: int) -> None:
        stage = self._game.stage
        if index < len(self.themes) and (found := self.themes[index]) is not stage.coming:
            self._game.speaker.click()
            stage.change(
                found, lambda: self._drive(found, stage.act.drive.state.x, stage.act.drive.state.vx), True
            )

    def _seed(self, found: Found) -> int:
        return found.seed(self._game.options.seed)

    def _drive(self, found: Found, at: float, speed: float) -> Drive:
        driver = (
            DRIVERS["autopilot"] if self._game.options.autopilot else lambda world: lambda: self._controls
        )
        return Drive(found, World(found.theme, self._seed(found), at, speed), driver)


class Paused(Screen):
    running = False

    def __init__(self, game: Game, resume: Screen) -> None:
        self._game, self._resume = game, resume

    def lay_out(self, ink: Ink) -> None:
        width, height = ink.viewport
        self._picture: list[Command] = [
            Fill(0, 0, width, height, tint(rgba("#140c2470"))),
            Pose(ink.text("Paused", 1.6, 0.5), width // 2, height // 2 - round(ink.unit)),
            Pose(
                ink.text("Esc: drive on      Q: quit", 0.55, 0.5),
                width // 2,
                height // 2 + round(ink.unit / 2),
            ),
        ]

    def handle(self, happening: Input) -> None:
        if happening == Press("pause") or (isinstance(happening, Pointer) and happening.phase == "down"):
            self._game.show(self._resume)
        elif happening == Press("quit"):
            self._game.quitting = True

    def draw(self, out: list[Command]) -> None:
        out += self._picture

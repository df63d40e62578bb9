"""Two players' sitting: their controls, their vehicles and the score."""

from __future__ import annotations

from functools import partial

from scroller.game.drives import new_world
from scroller.game.input.seats import PLAYERS, Seats
from scroller.game.players import PAINTS
from scroller.game.run import Run
from scroller.game.scene_switcher import SceneSpec
from scroller.game.screens.common.parts import turned
from scroller.game.screens.versus.duel import Duel
from scroller.game.screens.versus.pane_hud import pane_sprites
from scroller.game.session import Session
from scroller.scene.drive import Drive
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls
from scroller.terrain.stages import stages_of
from scroller.theme.paints import with_paint
from scroller.theme.vehicle import Vehicle
from scroller.ui.gauges import Gauges


class Match:
    """Nothing of it goes into the profile, whose coins and records are one player's."""

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self.seats = Seats(self._game.inputs, self._game.settings)
        self.controls = [Controls(), Controls()]
        """What each player is pressing."""
        self.gauges = [Gauges(), Gauges()]
        self.duel: Duel | None = None
        """The one that was last lined up, once it has been made."""
        self._picked: list[str | None] = [None, None]
        """The names of the vehicles that have been picked in place of the usual ones."""
        self._earlier_wins = [0, 0]
        self._game.cleanup.callback(self.save_recording)

    @property
    def score(self) -> list[int]:
        """A win counts from the finish line, so that a restart cannot undo it."""
        winner = self.duel.winner if self.duel else None
        return [wins + (player == winner) for player, wins in enumerate(self._earlier_wins)]

    @property
    def duel_on_show(self) -> Duel | None:
        switcher = self._game.switcher
        return self.duel if self.duel and switcher.active.drive is self.duel.drives[0] else None

    def vehicles(self) -> list[Vehicle]:
        """As the garage has them, but each in its player's colour."""
        session, roster = self._session, self._session.roster
        profile, tuned = session.store.profile, session.mode.uses_upgrades
        usual = roster.vehicle(profile, session.loaded, tuned)
        return [
            with_paint(roster.fitted(profile, roster.vehicles[name].vehicle, tuned) if name else usual, paint)
            for name, paint in zip(self._picked, PAINTS, strict=True)
        ]

    def turn_vehicle(self, player: int, way: int) -> None:
        owned = [vehicle.name for vehicle in self._session.roster.owned(self._session.store.profile)]
        self._picked[player] = turned(owned, self.vehicles()[player].name, way)
        self.line_up()

    def line_up(self) -> None:
        """Put both cars on the start line of the chosen stage."""
        session, switcher = self._session, self._game.switcher
        self._put_duel_away()
        spec = session.spec(session.loaded, session.mode)
        specs = [spec._replace(vehicle=vehicle) for vehicle in self.vehicles()]
        switcher.overrides = session.overrides
        for gauges in self.gauges:
            gauges.prepare(pane_sprites(self._game.ui.viewport), session.mode.hud, switcher.background)
        switcher.change_to_split(specs, partial(self._new_duel, specs))
        switcher.stand_by([(spec, spec.stage.road.start)] if spec.stage else [], split=True)

    def rematch(self) -> None:
        self.line_up()
        self._session.go("versus_driving", afresh=True)

    def go_onward(self) -> None:
        """To the next stage if it is open, or else to the first of the next world. The score goes on."""
        session = self._session
        if not (stage := session.next_stage):
            session.loaded = session.roster.after(session.loaded)
            stage = stages_of(session.loaded.theme)[0]
        session.start_stage(stage)

    def leave_for_stages(self) -> None:
        self._leave()
        self._session.show_stages()

    def leave_for_title(self) -> None:
        """This ends the sitting, so the next two players begin level."""
        self._leave()
        self._earlier_wins = [0, 0]
        self._session.go("title", afresh=True)

    def save_recording(self) -> None:
        """Give player 1's drive to `--record`, if that was asked for."""
        if self.duel and isinstance(run := self.duel.drives[0], Run):
            self._session.run_saver.settle(run, earns=False)

    def _leave(self) -> None:
        self._put_duel_away()
        self._game.switcher.stand_by([])
        self._session.show_demo()

    def _put_duel_away(self) -> None:
        self.save_recording()
        self._earlier_wins, self.duel = self.score, None

    def _new_duel(self, specs: list[SceneSpec]) -> list[Drive]:
        drives = [self._new_drive(player, specs[player]) for player in PLAYERS]
        self.duel = Duel(drives)
        return drives

    def _new_drive(self, player: int, spec: SceneSpec) -> Drive:
        session, options, world = self._session, self._game.options, new_world(spec)
        driver = DRIVERS["autopilot"] if options.autopilot else lambda _: lambda: self.controls[player]
        if player or not options.record:
            return Drive(spec.loaded, world, driver)
        return session.recorded_run(spec, world, driver)

"""The land where a crashed car will be put back, made ready during the wait so that the cut is no hitch."""

from __future__ import annotations

from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command
from scroller.scene.active_scene import ActiveScene
from scroller.scene.camera import Camera
from scroller.scene.drive import Drive
from scroller.scene.scene import SETTLING_SECONDS
from scroller.scene.surroundings import Surroundings
from scroller.sim.rescue import Destination


def destination_of(active: ActiveScene) -> Destination | None:
    return active.drive.world.rules.destination if isinstance(active.drive, Drive) else None


class DestinationView:
    """It is never shown: it only tells the bank and the painter what will be wanted."""

    def __init__(self, bank: Bank, active: ActiveScene, destination: Destination) -> None:
        drive, scene = active
        self.destination = destination
        self._bank, self._seconds = bank, drive.state.seconds
        x, ground, sprites = destination.x, drive.ground, scene.scene_sprites
        state = drive.state._replace(
            x=x,
            y=ground.height(x) + drive.vehicle.ride_height,
            angle=0.0,
            vx=destination.speed,
            vy=0.0,
            status=drive.state.status._replace(cause=None),
        )
        camera = Camera(sprites.viewport, ground.height, state, ground, sprites.needs_wide_view)
        camera.follow(state, SETTLING_SECONDS)
        overrides = scene.surroundings.clock.overrides
        self._surroundings = Surroundings(
            bank, drive.loaded, drive.seed, camera, sprites.sky_sprites, overrides, ground.plan
        )
        self._surroundings.relight(self._seconds)
        self._commands: list[Command] = []

    def pages(self) -> list[PageKey]:
        return self._surroundings.pages(self._seconds, 0.1, due=True)

    def commands(self) -> list[Command]:
        """Its depths, each with a strip to spare on either side. There are none until its pages are made."""
        if not self._commands and not any(map(self._bank.pending, self.pages())):
            surroundings = self._surroundings
            depths, _ = surroundings.landscape.place(surroundings.camera, self._seconds, 0)
            self._commands = [
                depth._replace(strips=depth.strips + depth.upcoming) for depth in depths if depth.strips
            ]
        return self._commands

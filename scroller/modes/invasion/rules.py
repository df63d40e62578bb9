"""The rules of invasion: its parts in their order, and the loss of a car."""

from __future__ import annotations

from collections import Counter

from scroller.modes.invasion.arena import Arena
from scroller.modes.invasion.bombs import Bombs
from scroller.modes.invasion.crates import Crates
from scroller.modes.invasion.creatures import Creatures
from scroller.modes.invasion.governor import Governor
from scroller.modes.invasion.gun import Gun
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.saucers import Saucers
from scroller.modes.invasion.tables import BONUSES, SAFE_SECONDS
from scroller.modes.invasion.waves import Waves
from scroller.sim.rules import RulesWorld
from scroller.sim.state import Controls, Status, Thing
from scroller.theme.theme import Theme

_SPEED_KEPT = 0.4  # on losing a car


class Invasion(Arena):
    def __init__(self, world: RulesWorld, theme: Theme) -> None:
        super().__init__(world, theme)
        self.losses: Counter[str] = Counter()
        """Cars lost to a `missile`, a `creature` or a `bomb`."""
        self.missiles = Missiles(self)
        self.saucers = Saucers(self, self.missiles)
        self.creatures = Creatures(self)
        self.crates = Crates(self)
        self.gun = Gun(self, self.saucers, self.missiles)
        self.bombs = Bombs(self, self.creatures, self.crates)
        self.waves = Waves(self, self.saucers, self.creatures, self.crates)
        self._governor = Governor(self.car, self.ground)

    def filter(self, controls: Controls) -> Controls:
        return super().filter(self._governor(controls))

    def play(self, controls: Controls) -> None:
        if not self.ended:
            self.waves.step()
        self.saucers.step()
        self.gun.step(controls.fire)
        self.bombs.step(controls.bomb)
        self.missiles.step()
        self.creatures.step()
        self.crates.step()

    def hurt(self, cause: str) -> None:
        if self.safe:
            return
        self.losses[cause] += 1
        last = not self.spare_cars
        self.spare_cars -= not last
        self.announce("car_lost", self.car.x, self.car.y, self.spare_cars)
        self.missiles.clear()
        self.slow_car(0 if last else _SPEED_KEPT)
        for bonus in BONUSES:
            self.powers.spend(bonus.kind)
        if last:
            self.saucers.withdraw()
            self.end("destroyed")
        else:
            self.powers.grant("safe", SAFE_SECONDS)

    def things(self) -> tuple[Thing, ...]:
        actors = (
            *self.crates.pool.live,
            *self.crates.bonuses.live,
            *self.creatures.pool.live,
            *self.bombs.pool.live,
            *self.gun.pool.live,
            *self.saucers.pool.live,
        )
        return (*self.missiles.things(), *[actor.thing() for actor in actors])

    def status(self) -> Status:
        return super().status()._replace(spare_cars=self.spare_cars, wave=self.waves.number)

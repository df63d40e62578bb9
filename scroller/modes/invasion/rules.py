"""The rules of invasion: its parts in their order, the score and the spare cars."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from scroller.modes.invasion.bombs import Bombs
from scroller.modes.invasion.crates import Crates
from scroller.modes.invasion.creatures import Creatures
from scroller.modes.invasion.governor import Governor
from scroller.modes.invasion.gun import Gun
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.saucers import Saucers
from scroller.modes.invasion.tables import BONUSES, MOST_SPARE_CARS, SAFE_SECONDS, SPARE_CARS, BonusRow
from scroller.modes.invasion.waves import Waves
from scroller.sim.rules import Rules
from scroller.sim.state import Controls, Status, Thing
from scroller.theme.theme import Theme

if TYPE_CHECKING:
    from scroller.sim.world import World

_SPEED_KEPT = 0.4  # on losing a car


class Invasion(Rules):
    def __init__(self, world: World, theme: Theme) -> None:
        super().__init__(world, theme)
        self.spare_cars = SPARE_CARS
        self.losses: Counter[str] = Counter()
        """Cars lost to a `missile`, a `creature` or a `bomb`."""
        self.saucers, self.missiles = Saucers(self), Missiles(self)
        self.creatures, self.crates = Creatures(self), Crates(self)
        self.gun, self.bombs = Gun(self), Bombs(self)
        self.waves = Waves(self)
        self._governor = Governor(self.car, self.ground)

    @property
    def safe(self) -> bool:
        return "safe" in self.powers or self.world.righting or self.ended is not None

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

    def award(self, kind: str, enemy: Actor, points: int) -> None:
        if self.ended:
            points = 0
        self.score += points
        self.announce(kind, enemy.x, enemy.y, points)

    def collect(self, bonus: BonusRow, place: Actor) -> None:
        if bonus.seconds:
            self.powers.grant(bonus.kind, bonus.seconds)
        else:
            self.spare_cars = min(self.spare_cars + 1, MOST_SPARE_CARS)
        self.announce(bonus.kind, place.x, place.y)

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

    def slow_car(self, share: float) -> None:
        """Leave it this share of its speed. In the air it flies on, so as to land as it was going to."""
        car = self.car
        if car.on_wheels and not self.world.righting:
            car.place(car.pose(), car.vx * share, car.vy * share, roll=car.speed * share)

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

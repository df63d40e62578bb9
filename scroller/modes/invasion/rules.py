"""The rules of invasion: its parts in their order, and the loss of a car."""

from __future__ import annotations

from collections import Counter

from scroller.modes.invasion.arena import Arena
from scroller.modes.invasion.bombs import Bombs
from scroller.modes.invasion.boss import Boss
from scroller.modes.invasion.coins import Coins
from scroller.modes.invasion.crates import Crates
from scroller.modes.invasion.creatures import Creatures
from scroller.modes.invasion.gaps import is_over_pit
from scroller.modes.invasion.governor import Governor
from scroller.modes.invasion.gun import Gun
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.saucers import Saucers
from scroller.modes.invasion.tables import BONUSES, SAFE_SECONDS
from scroller.modes.invasion.waves import Waves
from scroller.sim.rules import RulesWorld
from scroller.sim.state import CAUSES, Controls, Rescue, Status, Thing
from scroller.theme.theme import Theme

_SPEED_KEPT = 0.4  # on losing a car
_TICKS_BETWEEN_REMINDERS = 180
_WEDGED = 1.0  # metres from a pit within which a car that is stuck has fallen in


class Invasion(Arena):
    def __init__(self, world: RulesWorld, theme: Theme) -> None:
        super().__init__(world, theme)
        self.losses: Counter[str] = Counter()
        """Cars lost to a `missile`, a `creature`, a `bomb`, a `beam` or a `fall`."""
        self.missiles = Missiles(self)
        self.saucers = Saucers(self, self.missiles)
        self.creatures = Creatures(self)
        self.crates = Crates(self)
        self.loose_coins = Coins(self)
        self.boss = Boss(self, self.missiles, self.loose_coins)
        self.gun = Gun(self, self.saucers, self.missiles, self.boss)
        self.bombs = Bombs(self, self.creatures, self.crates)
        self.waves = Waves(self, self.saucers, self.creatures, self.crates, self.boss)
        self._ticks_stalled = 0
        self._cause: str | None = None
        self._governor = Governor(self.car, self.ground)

    def filter(self, controls: Controls) -> Controls:
        return super().filter(self._governor(controls))

    def play(self, controls: Controls) -> None:
        if not self.ended:
            self._follow_advance()
            self.waves.step()
        self.boss.step()
        self.saucers.step()
        self.gun.step(controls.fire)
        self.bombs.step(controls.bomb)
        self.missiles.step()
        self.creatures.step()
        self.crates.step()
        self.loose_coins.step()

    def _follow_advance(self) -> None:
        if not self.safe:
            self.advance.step(self.car.x)
        if not self.advance.stalled:
            self._ticks_stalled = 0
            return
        if self._ticks_stalled % _TICKS_BETWEEN_REMINDERS == 0:
            self.announce("stalled", self.car.x, self.car.y)
        self._ticks_stalled += 1

    def allows(self, rescue: Rescue) -> bool:
        if is_over_pit(self.ground, rescue.x, _WEDGED):
            self.hurt("fall")
        return super().allows(rescue)

    def drop_coins(self, source: Actor, count: int) -> None:
        self.loose_coins.drop(source, count)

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
            self._cause = cause if cause in CAUSES else None
            self.end("destroyed")
        else:
            self.powers.grant("safe", SAFE_SECONDS)

    def things(self) -> tuple[Thing, ...]:
        actors = (
            *self.loose_coins.pool.live,
            *self.crates.pool.live,
            *self.crates.bonuses.live,
            *self.creatures.pool.live,
            *self.bombs.pool.live,
            *self.gun.pool.live,
            *self.saucers.pool.live,
        )
        ship = self.boss.ship.things() if self.boss.ship else ()
        return (*self.missiles.things(), *[actor.thing() for actor in actors], *ship)

    def status(self) -> Status:
        status = super().status()
        powers = status.powers
        if self.advance.stalled and not self.ended:
            powers += (("stalled", self.advance.still_to_recover),)
        return status._replace(
            spare_cars=self.spare_cars, wave=self.waves.number, powers=powers, cause=self._cause
        )

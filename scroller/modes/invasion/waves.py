"""Who is sent in, and when."""

from __future__ import annotations

from scroller.modes.invasion.arena import OUT_OF_VIEW, Arena, Subsystem
from scroller.modes.invasion.boss import Boss
from scroller.modes.invasion.crates import Crates
from scroller.modes.invasion.creatures import Creatures
from scroller.modes.invasion.gaps import is_near_gap
from scroller.modes.invasion.saucers import Saucers
from scroller.modes.invasion.tables import (
    BREATH_SECONDS,
    CREATURES,
    OPENING_SECONDS,
    SAUCERS,
    WAVES_A_ROUND,
    wave_row,
)
from scroller.sim.physics import TICK

_CRATE_GAP = 80.0, 150.0  # metres
_ELBOW_ROOM = 18.0  # between things on the ground, so that each is a decision of its own
_EMPTY_SKY = 1.0  # the longest wait for a saucer when there is none
_FIRST_CREATURE = 5.0


class Waves(Subsystem):
    def __init__(
        self, rules: Arena, saucers: Saucers, creatures: Creatures, crates: Crates, boss: Boss
    ) -> None:
        super().__init__(rules, "Waves")
        self._saucers = saucers
        self._creatures = creatures
        self._crates = crates
        self._boss = boss
        self.number = 0
        """The latest to have begun, from 1."""
        self.ends_at: float | None = None
        """The score that ends it. None between rounds."""
        self.breath = OPENING_SECONDS
        """Seconds until the next wave or the boss begins; 0 during one."""
        self._saucer_in, self._creature_in = 0.0, _FIRST_CREATURE
        self.next_crate = self.car.x + OUT_OF_VIEW + _CRATE_GAP[0] / 4

    def step(self) -> None:
        self._lay_crates()
        if self._boss.ship:
            self.ends_at = None
        elif self.breath:
            self.breath = max(self.breath - TICK, 0.0)
            if not self.breath:
                self._begin_next()
        elif self.ends_at is None or self.rules.score >= self.ends_at:
            self.breath, self._saucer_in = BREATH_SECONDS, 0.0
            self._saucers.withdraw()
        else:
            self._send_saucers()
            self._send_creatures()

    def _begin_next(self) -> None:
        rules = self.rules
        rounds, waves_into_round = divmod(self.number, WAVES_A_ROUND)
        if self.ends_at is not None and not waves_into_round:
            self._boss.send(rounds)
            return
        self.number += 1
        rules.wave_row = wave_row(self.number)
        self.ends_at = (rules.score if self.ends_at is None else self.ends_at) + rules.wave_row.points
        rules.announce("wave", self.car.x, self.car.y, self.number)

    def _send_saucers(self) -> None:
        row, saucers = self.rules.wave_row, self._saucers
        aloft = len(saucers.pool.live)
        if aloft >= row.saucers:
            return
        self._saucer_in = (self._saucer_in if aloft else min(self._saucer_in, _EMPTY_SKY)) - TICK
        if self._saucer_in <= 0:
            saucers.send(*self.dice.choices(SAUCERS, row.saucer_mix))
            self._saucer_in = row.saucer_gap * self.dice.uniform(0.6, 1.4)

    def _send_creatures(self) -> None:
        self._creature_in -= TICK
        if self._creature_in <= 0 and self._is_clear(x := self.car.x + OUT_OF_VIEW):
            self._creatures.send(self.dice.choices(CREATURES, self.rules.wave_row.creature_mix)[0], x)
            self._creature_in = self.rules.wave_row.creature_gap * self.dice.uniform(0.7, 1.3)

    def _lay_crates(self) -> None:
        x = self.car.x + OUT_OF_VIEW
        if x >= self.next_crate and self._is_clear(x):
            self._crates.place(x)
            self.next_crate = x + self.dice.uniform(*_CRATE_GAP)

    def _is_clear(self, x: float) -> bool:
        others = *self._creatures.pool.live, *self._crates.pool.live
        return not is_near_gap(self.ground, x) and all(abs(other.x - x) > _ELBOW_ROOM for other in others)

"""Coins lie along the road, and fall from what is destroyed to land ahead of the car."""

from __future__ import annotations

from scroller.modes.invasion.arena import OUT_OF_VIEW, Arena, Subsystem
from scroller.modes.invasion.gaps import is_near_gap
from scroller.modes.invasion.pool import Actor, Pool
from scroller.sim.physics import TICK

PLAIN, RICH = 1, 3
"""What a coin is worth."""
_SIZES = {PLAIN: 0.34, RICH: 0.46}
_MOST = 60
_HEIGHT = 1.0  # above the car's line, so that one over a pit is met in the jump
_GRASP = 1.3
_GRAVITY = 14.0  # the same in every world, so that a coin is down before the car gets there
_THROW, _TOSS = (5.0, 10.0), (2.0, 6.0)  # m/s ahead and up, on top of the car's speed
_MISSED = 40.0  # metres behind the car
_TRAIL, _COIN_GAP, _TRAIL_GAP = 7, 2.0, (45.0, 80.0)


class Coin(Actor):
    worth = PLAIN
    falling = False


class Coins(Subsystem):
    def __init__(self, rules: Arena) -> None:
        super().__init__(rules, "Coins")
        self.pool = Pool(Coin, _MOST)
        self.next_trail = self.car.x + 20
        self._prizes_laid_to = self.car.x

    def drop(self, source: Actor, count: int, worth: int = PLAIN, spread: float = 1.0) -> None:
        for _ in range(count):
            if coin := self._place(source.x, source.y, worth):
                coin.falling = True
                coin.vx = max(self.car.vx, 0) + self.dice.uniform(_THROW[0] / spread, _THROW[1] * spread)
                coin.vy = self.dice.uniform(*_TOSS) * spread

    def step(self) -> None:
        self._lay()
        car, rules = self.car, self.rules
        near = car.reach + _GRASP
        for coin in self.pool.live:
            if coin.falling:
                self._fall(coin)
            ahead = coin.x - car.x
            if ahead < -_MISSED:
                self.pool.release(coin)
            elif -near < ahead < near and not rules.ended and self.reaches_car(coin.x, coin.y, _GRASP):
                rules.coins += coin.worth
                rules.announce("coin", coin.x, coin.y, coin.worth)
                self.pool.release(coin)

    def _place(self, x: float, y: float, worth: int) -> Coin | None:
        if coin := self.pool.take(self.rules.new_id(), "coin", x, y, _SIZES[worth]):
            coin.worth, coin.falling = worth, False
        return coin

    def _fall(self, coin: Coin) -> None:
        coin.vy -= _GRAVITY * TICK
        coin.x += coin.vx * TICK
        coin.y += coin.vy * TICK
        rest = self.ground.height(coin.x) + _HEIGHT
        if coin.y < rest and coin.vy < 0:
            coin.y, coin.falling = rest, False

    def _lay(self) -> None:
        ground, horizon = self.ground, self.car.x + OUT_OF_VIEW
        if horizon >= self.next_trail:
            for step in range(_TRAIL):
                if not is_near_gap(ground, x := self.next_trail + step * _COIN_GAP):
                    self._place(x, ground.height(x) + _HEIGHT, PLAIN)
            self.next_trail += self.dice.uniform(*_TRAIL_GAP)
        if horizon > self._prizes_laid_to:
            left, right = self._prizes_laid_to, horizon + _TRAIL * _COIN_GAP
            self._prizes_laid_to = right
            for feature in ground.features(left, right):
                for prize in feature.prizes:
                    if left <= prize.x < right:
                        self._place(prize.x, prize.y + _HEIGHT, RICH if prize.rich else PLAIN)

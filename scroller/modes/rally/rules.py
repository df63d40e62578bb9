"""A rally run: what feeds it, what scores, and what ends it."""

from __future__ import annotations

from scroller.modes.common.head import Head
from scroller.modes.rally.feats import Feats
from scroller.modes.rally.forces import boost, feel_patches
from scroller.modes.rally.fuel import LOW_FUEL, tank_seconds
from scroller.modes.rally.fuel_cans import cans_from
from scroller.modes.rally.gather import Gatherer
from scroller.modes.rally.layout import COIN_WORTH, Layout
from scroller.modes.rally.stunts import Stunts
from scroller.modes.rally.track import Track
from scroller.sim.physics import TICK
from scroller.sim.rules import Rules, RulesWorld
from scroller.sim.state import Controls, Rescue, Status, Thing
from scroller.theme.theme import Theme

GRACE = 20.0
"""Seconds from the first pedal in which nothing ends a run."""
POWER_SECONDS = {"magnet": 15.0, "boost": 4.0, "shield": 25.0, "safe": 4.0}
POINTS_A_COIN = 10
DARING = ("backflip", "frontflip", "near_miss", "high_road")
DARING_POINTS_A_COIN = 10
"""Only these stunts pay coins: the others come by themselves in a safe drive."""

_LONGEST_COAST, _STOPPED = 6.0, 0.5
_BURST, _BURST_A_STUNT, _LONGEST_BURST = 0.3, 0.25, 1.8  # seconds of boost
_PAST_A_CAN, _SECOND_RUN_UP = 15.0, 30.0  # metres
_ON_ITS_ROOF, _TUMBLING = 2.0, 1.0  # radians, and radians a second


class Rally(Rules):
    def __init__(self, world: RulesWorld, theme: Theme) -> None:
        super().__init__(world, theme)
        car, ground = self.car, self.ground
        self.track = Track(Layout(theme, world.seed, ground, car.vehicle), self.space, ground, car)
        self.fuel = 1.0
        self._burn = TICK / tank_seconds(car.vehicle, ground)
        self._gatherer = Gatherer(self.track, car)
        self._stunts = Stunts(car)
        self._head = Head(car)
        self._feats = Feats(car, ground, self._head)
        self.clock = 0.0
        self._air_time = 0.0
        self._cause: str | None = None
        self._can_ahead = self._next_can(car.x)
        self._scored_to = self._ended_at = car.x
        self._coasted = 0.0
        self._revived = self._carried = False

    def filter(self, controls: Controls) -> Controls:
        if self.ended or (not self.fuel and self.car.grounded):
            # With no fuel the brake still works, but does not reverse.
            return Controls(brake=controls.brake if not self.ended and self.car.speed > 1 else 0.0)
        return controls

    def play(self, controls: Controls) -> None:
        car, track = self.car, self.track
        self._events += track.follow()
        if track.patches:
            feel_patches(car, track.patches)
        if self.world.righting != self._carried:
            self._carried = not self._carried
            self._stunts.drop()
        if self.ended:
            if self._gatherer.flying:
                self._gatherer.pull_in()
            return
        if self.clock or controls.gas or controls.brake:
            self.clock += TICK
        if car.x > self._can_ahead + _PAST_A_CAN:
            self._can_ahead = self._next_can(car.x)
        if track.pickups or self._gatherer.flying:
            for thing in self._gatherer.gather("magnet" in self.powers):
                self._collect(thing)
        if (metres := int(car.x - self._scored_to)) > 0:
            self.score += metres
            self._scored_to += metres
        if self._carried:
            return
        if cause := self._head.struck():
            self.crashed(cause)
            return
        for kind in self._feats.watch(self._air_time):
            self._stunts.add(kind)
        self._air_time = self.world.air_time
        if stunts := self._stunts.watch():
            self._reward(stunts)
        if controls.gas and "boost" in self.powers:
            boost(car, controls.gas)
            car.limit_speed()
        if self.clock:
            self._use_fuel()

    def crashed(self, cause: str) -> None:
        car = self.car
        if self.ended:
            return
        if self.clock > GRACE and "safe" not in self.powers:
            if not self.powers.spend("shield"):
                self._cause = cause
                self.announce("sank" if cause == "water" else "crashed", car.x, car.y)
                self.end("head" if cause in ("head", "roof") else "destroyed")
                return
            self.announce("shield_spent", car.x, car.y)
        self._rescue(overturned=True)
        self._save()

    def allows(self, rescue: Rescue) -> bool:
        if self.ended:
            return False
        if rescue.overturned and abs(self.car.tilt) > _ON_ITS_ROOF:
            self.crashed("head")
            return False
        feature = self.ground.feature_at(self.car.x)
        if feature and not rescue.overturned and self.car.x < feature.hazard[1]:
            # A set piece must be beaten, so it gets another run at it.
            self._rescue(overturned=False)
            self.world.set_right(feature.left - _SECOND_RUN_UP)
            return False
        # One that is standing on end is set right, but a tumble is left to play out.
        return not rescue.overturned or abs(self.car.spin) < _TUMBLING

    def clear_place(self, x: float) -> float:
        return self.track.clear_place(x)

    def things(self) -> tuple[Thing, ...]:
        return self.track.things() + self._gatherer.flying

    def status(self) -> Status:
        return Status(
            score=self.score,
            coins=self.coins,
            fuel=self.fuel,
            combo=self._stunts.combo,
            powers=self.powers.shares(),
            ended=self.ended,
            cause=self._cause,
            clock=self.clock,
            chain=self._stunts.chain,
            next_fuel=max(self._can_ahead - (self._ended_at if self.ended else self.car.x), 0.0),
        )

    @property
    def can_revive(self) -> bool:
        return self.ended is not None and not self._revived

    def revive(self) -> None:
        self._revived, self.ended, self._cause = True, None, None
        self.fuel, self._coasted = 1.0, 0.0
        self.announce("revived", self.car.x, self.car.y)
        self._save()

    def end(self, why: str) -> None:
        super().end(why)
        self._ended_at = self.car.x
        self._stunts.drop()
        for power in POWER_SECONDS:
            self.powers.spend(power)

    def _collect(self, thing: Thing) -> None:
        worth = 0
        if thing.kind == "coin":
            worth = COIN_WORTH[thing.size]
            self.coins += worth
            self.score += worth * POINTS_A_COIN
        elif thing.kind == "fuel":
            self.fuel, self._coasted = 1.0, 0.0
            self._can_ahead = self._next_can(max(self.car.x, self._can_ahead) + _PAST_A_CAN)
        else:
            self.powers.grant(thing.kind, POWER_SECONDS[thing.kind])
        self.announce(thing.kind, thing.x, thing.y, worth)

    def _reward(self, stunts: list[tuple[str, int]]) -> None:
        car, combo = self.car, self._stunts.combo
        for kind, points in stunts:
            self.score += points
            self.coins += points // DARING_POINTS_A_COIN if kind in DARING else 0
            self.announce(kind, car.x, car.y, points)
        if combo > 1:
            self.announce("combo", car.x, car.y, combo)
        if combo:
            self.powers.grant("boost", min(_BURST + _BURST_A_STUNT * combo, _LONGEST_BURST))

    def _use_fuel(self) -> None:
        car, before = self.car, self.fuel
        self.fuel = max(0.0, before - self._burn)
        if self.fuel <= LOW_FUEL < before:
            self.announce("low_fuel", car.x, car.y)
        if not self.fuel:
            # It may yet roll as far as a can.
            self._coasted += TICK
            if self._coasted > _LONGEST_COAST or (car.grounded and car.vx < _STOPPED):
                self.end("fuel")

    def _next_can(self, x: float) -> float:
        return next(cans_from(self.ground, x))

    def _rescue(self, overturned: bool) -> None:
        self.world.rescues += 1
        self._events.append(Rescue(self.car.x, overturned))

    def _save(self) -> None:
        self.powers.grant("safe", POWER_SECONDS["safe"])
        self.world.set_right()

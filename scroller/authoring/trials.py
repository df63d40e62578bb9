"""Finds set pieces that cannot be passed, by driving at them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from scroller.authoring.findings import Finding
from scroller.authoring.ground_code import piece_title
from scroller.authoring.specimens import Specimen
from scroller.base.maths import clamp
from scroller.base.shell import scroller_command
from scroller.base.theme_faults import definition
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import DEFAULT_MODE
from scroller.sim.drivers import DRIVERS, Driver
from scroller.sim.pacing import paces_of
from scroller.sim.rules import Rules
from scroller.sim.state import CAUSES, Controls, Rescue
from scroller.sim.tolerances import fastest_for
from scroller.sim.upgrades import UPGRADES, checked_levels, upgraded
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme

_LONGEST_RUN_UP = 70.0
_RUN_UP_SHARES = (1.0, 0.8, 0.6)
"""A pass from any one of these will do, so that bad luck is not a fault."""
_STEADY_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8, 1.0)
"""Of the top speed: what to try when the autopilot's own pace fails."""
_SLOWEST_SPEED = 1.0  # m/s
_TOP_LEVEL = min(len(upgrade.prices) for upgrade in UPGRADES.values())
_RECORDING = "piece.replay"
_STUCK = "it got stuck"


class _Failure(NamedTuple):
    cause: str
    x: float
    start: float


class _TrialRules(Rules):
    """No fuel and no obstacles. The first crash or rescue ends the run, with its cause in words."""

    def play(self, controls: Controls) -> None:
        pass

    def crashed(self, cause: str) -> None:
        self.end(CAUSES[cause])

    def allows(self, rescue: Rescue) -> bool:
        self.end("it overturned" if rescue.overturned else _STUCK)
        return False


def _steady_driver(world: World, speed: float) -> Driver:
    """Holds one speed on the ground, whatever the signs say, and flies as the autopilot does."""
    autopilot = DRIVERS["autopilot"](world)

    def controls() -> Controls:
        in_the_air, lack = autopilot(), speed - world.car.speed
        return in_the_air if world.air_time else Controls(clamp(lack), clamp(-lack))

    return controls


class _Trial:
    """Drives at one specimen. The hardest get the theme's vehicle with every upgrade."""

    def __init__(self, theme: Theme, specimen: Specimen) -> None:
        self._theme, self._seed, self._feature = theme, specimen.seed, specimen.feature
        self._mode = replace(DEFAULT_MODE, stakes=specimen.mode.stakes, rules=_TrialRules)
        self.vehicle = upgraded(theme.vehicle, checked_levels(_TOP_LEVEL if specimen.is_hardest else 0))
        left = self._feature.left
        behind = Ground(theme, self._seed, self._mode.stakes).features(left - _LONGEST_RUN_UP, left - 1)
        room = left - max([left - _LONGEST_RUN_UP, *(each.hazard[1] for each in behind)])
        self._starts = [math.ceil(left - room * share) for share in _RUN_UP_SHARES]
        """Places to park before it, past the hazard of the piece before."""

    def autopilot_failure(self) -> _Failure | None:
        """How it fails from the first start, if it fails from them all."""
        failures = []
        for start in self._starts:
            failure = self._drive(start, 0, DRIVERS["autopilot"])
            if failure is None:
                return None
            if failure.x >= self._feature.left:  # or it was the hills that stopped it
                failures.append(failure)
        return failures[0] if failures else None

    def passing_speeds(self) -> list[float]:
        speeds = [share * self.vehicle.top_speed for share in _STEADY_SHARES]
        return [speed for speed in speeds if self._passes_at(speed)]

    def signs(self) -> str:
        limits = []
        for pace in paces_of(self._feature, daring=True):
            if pace.slowest:
                limits.append(f"at least {pace.slowest:.1f} m/s")
            if (fastest := fastest_for(pace, self.vehicle)) < math.inf:
                limits.append(f"at most {fastest:.1f} m/s")
        return " and ".join(limits)

    def _passes_at(self, speed: float) -> bool:
        return not self._drive(self._feature.left, speed, lambda world: _steady_driver(world, speed))

    def _drive(self, at: float, speed: float, driver: Callable[[World], Driver]) -> _Failure | None:
        feature = self._feature
        # A car is never parked in a hazard, so one that was asked to start there would skip it.
        at = min(at, feature.hazard[0])
        world = World(self._theme, self._seed, at, speed, mode=self._mode, vehicle=self.vehicle)
        controls = driver(world)
        for _ in range(round((feature.right - at) / _SLOWEST_SPEED / TICK)):
            world.step(controls())
            # A flight that begins on the piece must end well too.
            if world.ended or (world.car.x > feature.right and not world.air_time):
                return _Failure(world.ended, world.car.x, at) if world.ended else None
        return _Failure(_STUCK, world.car.x, at)


def impassable(loaded: LoadedTheme, specimens: Sequence[Specimen]) -> list[Finding]:
    """A finding for each piece that stops the autopilot, about the gentlest specimen that does."""
    findings: dict[int, Finding] = {}
    for specimen in sorted(specimens, key=lambda each: each.feature.hardness):
        if id(specimen.piece) not in findings:
            trial = _Trial(loaded.theme, specimen)
            if failure := trial.autopilot_failure():
                findings[id(specimen.piece)] = _finding(loaded, specimen, trial, failure)
    return list(findings.values())


def _finding(loaded: LoadedTheme, specimen: Specimen, trial: _Trial, failure: _Failure) -> Finding:
    piece, feature, signs = specimen.piece, specimen.feature, trial.signs()
    if speeds := ", ".join(f"{speed:.1f}" for speed in trial.passing_speeds()):
        verdict = f"its sign, for {signs}, is wrong or its approach too short" if signs else "it needs a sign"
        verdict = f"A steady {speeds} m/s passes, so {verdict}."
    else:
        verdict = f"No steady speed up to its {trial.vehicle.top_speed:.1f} m/s passes either."
    what = (
        f"{piece_title(piece)}, {specimen.grade} (hardness {feature.hardness:.2f}), stops the "
        f"{'fully upgraded ' * specimen.is_hardest}{trial.vehicle.name} {failure.x - feature.left:.0f} m in: "
        f"{failure.cause}. {verdict}\n"
        f"    See it: {_commands_to_see(loaded, specimen, failure.start)}"
    )
    return Finding("impassable", what, definition(piece.build))


def _commands_to_see(loaded: LoadedTheme, specimen: Specimen, start: float) -> str:
    theme = "--theme", loaded.address
    place = *theme, "--seed", str(specimen.seed), "--at", f"{start:.0f}"
    if not specimen.is_hardest:
        return scroller_command("play", *place, "--autopilot")
    # Only `simulate` can fit upgrades that the player has not bought.
    run = (
        "--mode",
        specimen.mode.name,
        "--upgrades",
        str(_TOP_LEVEL),
        "--seconds",
        "40",
        "--record",
        _RECORDING,
    )
    record, watch = scroller_command("simulate", *place, *run), scroller_command("replay", _RECORDING, *theme)
    return f"{record}\n    and then: {watch}"

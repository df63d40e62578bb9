"""The pymunk space: its settings and its tick."""

from __future__ import annotations

from typing import TypeAlias

import pymunk

Part: TypeAlias = pymunk.Constraint | pymunk.Shape | pymunk.Body

TICK = 1 / 60
"""Seconds between one `Controls` value and the next."""
SUBSTEPS = 4
"""Solver steps a tick. There is no continuous collision detection, so they must be short."""

_STEP = TICK / SUBSTEPS


def correction(share: float) -> float:
    """The pymunk bias that removes this share of an error at each solver step."""
    return float((1 - share) ** (1 / _STEP))


def new_space(gravity: float) -> pymunk.Space:
    space = pymunk.Space()
    space.solver_mode = pymunk.SolverMode.BASELINE
    space.gravity = 0, -gravity
    space.iterations = 10
    space.collision_slop = 0.004
    space.collision_bias = correction(0.2)
    return space


def advance(space: pymunk.Space) -> None:
    """Move everything on by one tick."""
    for _ in range(SUBSTEPS):
        space.step(_STEP)

"""A short road with a finish line, as a theme declares it."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass

from scroller.theme.fields import Checked
from scroller.theme.limits import require_within
from scroller.theme.piece import Piece

CLEAR = "clear"
"""The weather when none of a theme's own is about."""
MOST_STAGES = 12
_LONGEST_NAME, _LONGEST_IDEA = 24, 80
_MOST_LEGS = 12
_PLAIN_ROAD = (0, 2000)
_FARTHEST_START = 4000


@dataclass(frozen=True)
class Leg(Checked):
    """One set piece of a stage, and the plain road after it."""

    piece: Piece
    hardness: float = 0.1
    """From 0 to 1. A standard vehicle meets its match at about 0.45. The piece's severity is not used."""
    _: KW_ONLY
    then: float = 60.0
    """Metres of rolling land before the next piece, or before the finish."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, hardness=(0, 1), then=_PLAIN_ROAD)


@dataclass(frozen=True, kw_only=True)
class Stage(Checked):
    name: str
    idea: str = ""
    """One line that tells a player what it is about."""
    legs: tuple[Leg, ...] = ()
    lead_in: float = 80.0
    """Metres of rolling land before the first piece."""
    hills: float = 0.0
    """How tall that land is: from 0, as in the terrain's rests, to 1, as on its hardest stretches."""
    hour: float = 12.0
    weather: str = CLEAR
    at: float = 0.0
    """Metres along the theme's scenery at which it starts, which chooses its regions and landmarks."""
    seed: int | None = None
    """Chooses the hills and all details. By default it follows from the name."""
    medals: tuple[float, float, float] | None = None
    """Seconds for bronze, silver and gold. By default they are estimated from the road."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, lead_in=_PLAIN_ROAD, at=(0, _FARTHEST_START), hills=(0, 1), hour=(0, 24))
        if self.seed is not None:
            require_within(self, seed=(-(2**63), 2**63 - 1))
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= _LONGEST_NAME):
            raise ValueError(f"Stage.name must be one line of 1 to {_LONGEST_NAME} characters")
        if not (self.idea.isprintable() and len(self.idea) <= _LONGEST_IDEA):
            raise ValueError(f"Stage.idea must be one line of up to {_LONGEST_IDEA} characters")
        if len(self.legs) > _MOST_LEGS:
            raise ValueError(f"a stage may have up to {_MOST_LEGS} legs, not {len(self.legs)}")
        if self.medals and not self.medals[0] > self.medals[1] > self.medals[2] > 0:
            raise ValueError(
                f"Stage.medals must be seconds for bronze, silver and gold, slowest first, not {self.medals}"
            )


def check_stages(stages: tuple[Stage, ...], weathers: list[str]) -> None:
    """Raise a ValueError unless these stages suit one theme, which has these weathers."""
    if len(stages) > MOST_STAGES:
        raise ValueError(f"a theme may have up to {MOST_STAGES} stages, not {len(stages)}")
    if len({stage.name.casefold() for stage in stages}) != len(stages):
        raise ValueError("each stage needs a name of its own")
    for stage in stages:
        if stage.weather not in (CLEAR, *weathers):
            raise ValueError(
                f"the stage {stage.name!r} is in {stage.weather!r}, "
                f"which is not one of the weathers: {', '.join([CLEAR, *weathers])}"
            )

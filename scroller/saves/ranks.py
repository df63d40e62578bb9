"""The ranks. A player earns a star for each mission and each achievement, and stars raise the rank."""

from __future__ import annotations

from typing import NamedTuple


class Rank(NamedTuple):
    name: str
    stars: int
    """How many it takes in all."""


RANKS = (
    Rank("Learner", 0),
    Rank("Day Tripper", 3),
    Rank("Rambler", 7),
    Rank("Hill Hopper", 12),
    Rank("Scout", 17),
    Rank("Dust Raiser", 23),
    Rank("Trailblazer", 29),
    Rank("Ridge Runner", 36),
    Rank("Daredevil", 43),
    Rank("Pathfinder", 51),
    Rank("Storm Chaser", 59),
    Rank("Night Rider", 68),
    Rank("High Flyer", 77),
    Rank("Road Master", 87),
    Rank("Champion", 98),
    Rank("Legend", 110),
)
TOP_RANK = len(RANKS)


def rank_for(stars: int) -> int:
    """From 1 to `TOP_RANK`."""
    return sum(stars >= rank.stars for rank in RANKS)


def rank_name(number: int) -> str:
    return RANKS[min(number, TOP_RANK) - 1].name


def way_to_next_rank(stars: int) -> tuple[int, int]:
    """The stars earned since the last promotion, and how many the next one takes. Both are 0 at the top."""
    number = rank_for(stars)
    if number == TOP_RANK:
        return 0, 0
    reached, following = RANKS[number - 1], RANKS[number]
    return stars - reached.stars, following.stars - reached.stars

"""Chooses a player's next mission."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from scroller.saves.achievements import SavedMode
from scroller.saves.missions import Mission, MissionTemplate
from scroller.saves.profile import Profile
from scroller.saves.ranks import TOP_RANK

_FIRST_REWARD, _REWARD_A_RANK = 20, 5
_STRETCH = 1.1
"""A mission for one run asks at most this much of the player's best."""
_LEAST_WEIGHT = 0.1
"""What a mode that is never played weighs in the draw, beside 1 for one that is always played."""


def draw_mission(
    number: int,
    modes: Sequence[SavedMode],
    profile: Profile,
    others: Sequence[Mission],
    replaced: Mission | None = None,
) -> Mission | None:
    """A mission to go with `others`. It is always the same for one profile, and None if no mode has any."""
    dice = Random(f"{number} {profile.lifetime('seconds'):.0f}")
    candidates = [
        Mission(number, mode.name, template, _target(mode, template, profile, dice), _reward(profile.rank))
        for mode in modes
        for template in mode.missions
        if _is_within_reach(mode, template, profile)
    ]
    taken = {other.template.measure for other in others}
    modes_taken = [other.mode for other in others]
    endless = {mode.name for mode in modes if not mode.can_end}
    latest_mode = profile.choices.get("mode")
    preferences: tuple[Callable[[Mission], bool], ...] = (
        lambda each: not replaced or each.kind != replaced.kind,
        lambda each: each.template.measure not in taken,
        lambda each: each.kind not in profile.swapped_missions,
        lambda each: modes_taken.count(each.mode) < (1 if profile.is_new else 2),
        lambda each: not (profile.is_new and each.mode in endless),  # the first ones lead to some results
        lambda each: latest_mode in (each.mode, *modes_taken),
        lambda each: each.kind not in profile.past_missions,
    )
    for preferred in preferences:  # each holds only if it leaves something to draw
        candidates = list(filter(preferred, candidates)) or candidates
    if not candidates:
        return None
    return dice.choices(candidates, [_weight(each.mode, profile) for each in candidates])[0]


def _is_within_reach(mode: SavedMode, template: MissionTemplate, profile: Profile) -> bool:
    has_done_it = profile.best(mode.name, template.measure) > 0
    return profile.rank >= template.from_rank and (has_done_it or not template.once_done)


def _target(mode: SavedMode, template: MissionTemplate, profile: Profile, dice: Random) -> float:
    growth = (profile.rank - template.from_rank) / max(TOP_RANK - template.from_rank, 1)
    target = template.first + (template.last - template.first) * growth * dice.uniform(0.7, 1)
    steps = round(target / template.step)
    if template.over == "run":
        best = profile.best(mode.name, template.measure) * template.scale
        steps = min(steps, int(best * _STRETCH / template.step))
    return max(round(steps * template.step, 3), template.first)


def _reward(rank: int) -> int:
    return _FIRST_REWARD + _REWARD_A_RANK * rank


def _weight(mode: str, profile: Profile) -> float:
    return _LEAST_WEIGHT + profile.total(mode, "seconds") / max(profile.lifetime("seconds"), 1)

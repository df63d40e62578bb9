"""One stage, driven by two players at once."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.input.seats import PLAYERS
from scroller.game.players import COLOURS, NAMES
from scroller.scene.drive import Drive
from scroller.sim.rivals import Standing

SECONDS_TO_FOLLOW = 20.0
"""How long the other player has to finish, once one has."""


class Duel:
    """Each car has a world of its own on the same road, so they pass through each other."""

    def __init__(self, drives: Sequence[Drive]) -> None:
        self.drives = drives
        first, second = (drive.world for drive in drives)
        first.opponent, second.opponent = second, first
        second.is_second_player = True

    @property
    def times(self) -> list[float | None]:
        """Each player's, or None for one who has not finished."""
        statuses = (drive.state.status for drive in self.drives)
        return [status.splits[-1] if status.ended == "finish" else None for status in statuses]

    @property
    def winner(self) -> int | None:
        """None until one has finished, and in a dead heat."""
        first, second = self.times
        if first == second:
            return None
        return 0 if second is None or (first is not None and first < second) else 1

    @property
    def seconds_left(self) -> float | None:
        """For the player who is still driving, if just one is."""
        finished = [time for time in self.times if time is not None]
        if len(finished) != 1:
            return None
        clock = self.drives[self.times.index(None)].state.status.clock
        return max(finished[0] + SECONDS_TO_FOLLOW - clock, 0.0)

    @property
    def is_over(self) -> bool:
        return None not in self.times or self.seconds_left == 0

    def standings(self) -> list[Standing]:
        """Both players and the rivals, best first. Call it once one player has finished."""
        times = self.times
        players = [
            Standing(NAMES[player], self.drives[player].vehicle, times[player], True, COLOURS[player])
            for player in PLAYERS
        ]
        rivals = [each for each in self.drives[self.winner or 0].world.standings() if not each.is_player]
        return sorted(players + rivals, key=lambda each: (each.seconds is None, each.seconds))

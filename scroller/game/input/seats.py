"""Which keys and gamepad belong to each of two players."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from scroller.game.input.inputs import Inputs, Press
from scroller.settings.settings import Settings

PedalName: TypeAlias = Literal["gas", "brake"]
PEDALS: tuple[PedalName, ...] = ("gas", "brake")
PLAYERS = (0, 1)


class Pedal(NamedTuple):
    player: int
    """0 or 1."""
    name: PedalName


class Seats:
    """A player's keys always work, so that one whose gamepad has gone can drive on."""

    def __init__(self, inputs: Inputs, settings: Settings) -> None:
        self._inputs, self._settings = inputs, settings
        self.pads: list[int | None] = [None, None]
        """Each player's gamepad."""
        self._next_in_line = 1
        """Who gets a gamepad that comes alone: whoever lost one last, or else player 2."""

    def keys(self, pedal: Pedal) -> Sequence[str]:
        return self._settings.keys[f"player_{pedal.player + 1}_{pedal.name}"]

    def share_out_pads(self) -> list[int]:
        """Follow gamepads being plugged in and out. Gives the players who have just lost theirs."""
        plugged_in = self._inputs.gamepads.plugged_in
        lost = [player for player, pad in enumerate(self.pads) if pad is not None and pad not in plugged_in]
        for player in lost:
            self.pads[player], self._next_in_line = None, player
        spare = [pad for pad in plugged_in if pad not in self.pads]
        free = [player for player in PLAYERS if self.pads[player] is None]
        if len(spare) < len(free) == len(PLAYERS):
            free = [self._next_in_line]
        for player, pad in zip(free, spare, strict=False):
            self.pads[player] = pad
        return lost

    def holder_of(self, press: Press) -> int | None:
        """The player whose gamepad this was pressed on."""
        return self.pads.index(press.pad) if press.pad is not None and press.pad in self.pads else None

    def pedal_of(self, press: Press) -> Pedal | None:
        holder = self.holder_of(press)
        for pedal in _ALL_PEDALS:
            if press.key in self.keys(pedal) or (holder == pedal.player and press.action == pedal.name):
                return pedal
        return None

    def levels(self) -> dict[Pedal, float]:
        """How far down each pedal is held."""
        levels = dict.fromkeys(_ALL_PEDALS, 0.0)
        for press, level in self._inputs.held():
            if pedal := self.pedal_of(press):
                levels[pedal] = max(levels[pedal], level)
        return levels


_ALL_PEDALS = tuple(Pedal(player, name) for player in PLAYERS for name in PEDALS)

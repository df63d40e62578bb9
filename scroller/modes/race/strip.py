"""The progress strip: the whole stage as one line, with every car on it."""

from __future__ import annotations

from functools import partial
from itertools import product

from scroller.art.brush import Brush
from scroller.art.colour import rgba
from scroller.base.maths import clamp
from scroller.modes.race.teams import TEAMS
from scroller.render.drawlist import UNTINTED, Command, Fill, Pose, Stamps, tint
from scroller.render.sprites import flipbook, sketch
from scroller.scene.things.style import CREAM, CYAN, INK, LIME, outline
from scroller.sim.rivals import PLAYER_COLOUR
from scroller.sim.state import State
from scroller.theme.livery import Picture
from scroller.ui.ui_sprites import UiSprites

_TRACK, _DRIVEN = tint(rgba(INK), 0.55), tint(rgba(CREAM), 0.9)
_AHEAD, _PASSED, _FLAG, _FIRST_PLAYER, _SECOND_PLAYER, _FIRST_RIVAL = range(6)


def _notch(colour: str, brush: Brush) -> None:
    brush.limb([(0, -0.13), (0, 0.13)], 0.08)
    outline(brush, 0.035)
    brush.fill(colour)


def _flag(brush: Brush) -> None:
    brush.rectangle(0, -0.24, 0.48, 0.48)
    outline(brush, 0.04)
    brush.fill(CREAM)
    for column, row in product(range(3), repeat=2):
        if (column + row) % 2:
            brush.rectangle(0.16 * column, 0.16 * row - 0.24, 0.16, 0.16)
    brush.fill(INK)


def _dot(colour: str, brush: Brush) -> None:
    brush.circle(0, 0, 0.16)
    outline(brush, 0.045)
    brush.fill(colour)


def _pointer(colour: str, side: int, brush: Brush) -> None:
    brush.polygon([(0, 0.1 * side), (0.25, 0.52 * side), (-0.25, 0.52 * side)])
    outline(brush, 0.05)
    brush.fill(colour)


class ProgressStrip:
    def __init__(self, ui: UiSprites, middle: float, row: float, length: float) -> None:
        """Its place and length are in view metres."""
        pictures: list[Picture] = [
            partial(_notch, CREAM),
            partial(_notch, LIME),
            _flag,
            partial(_pointer, PLAYER_COLOUR, -1),
            partial(_pointer, CYAN, 1),
            *(partial(_dot, team.colour) for team in TEAMS),
        ]
        self._book = flipbook([sketch(picture, ui.unit) for picture in pictures])
        self._left, self._length = round((middle - length / 2) * ui.unit), round(length * ui.unit)
        self._y, self._thick = round(row * ui.unit), max(round(0.05 * ui.unit), 1)
        self._track = Pose(ui.box(length + 0.24, 0.24, 0.12), round(middle * ui.unit), self._y, _TRACK)

    def draw(self, out: list[Command], state: State) -> None:
        status, y = state.status, self._y
        start, *checkpoints, finish = status.gates

        def across(x: float) -> int:
            return self._left + round(self._length * clamp((x - start) / max(finish - start, 1)))

        passed, here = len(status.splits), across(state.x)
        marks = [
            (_PASSED if number < passed else _AHEAD, across(x), y) for number, x in enumerate(checkpoints)
        ]
        marks.append((_FLAG, across(finish), y))
        rivals = enumerate(state.rivals[: len(TEAMS)], _FIRST_RIVAL)
        marks += [(frame, across(rival.x), y) for frame, rival in rivals]
        own, other = (
            (_SECOND_PLAYER, _FIRST_PLAYER) if status.is_second_player else (_FIRST_PLAYER, _SECOND_PLAYER)
        )
        if status.opponent_x is not None:
            marks.append((other, across(status.opponent_x), y))
        marks.append((own, here, y))
        out.append(self._track)
        if here > self._left:
            out.append(Fill(self._left, y - self._thick, here - self._left, 2 * self._thick, _DRIVEN))
        out.append(Stamps(self._book, UNTINTED, marks))

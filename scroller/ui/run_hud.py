"""The base of every mode's HUD: its powers, its popups and the gap to a ghost."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scroller.art.colour import rgba
from scroller.render.drawlist import UNTINTED, Command, Fill, Pose, Stamps, Tint, tint
from scroller.render.sprites import flipbook, sketch
from scroller.scene.camera import Camera
from scroller.scene.things.kinds import ModeArt
from scroller.scene.things.style import GOLD, INK, LIME
from scroller.sim.state import Event, Happening, State, Status
from scroller.theme.livery import Picture
from scroller.ui import numbers
from scroller.ui.hud import MARGIN, SECOND_LINE, TOP_LINE, Digits
from scroller.ui.popups import Popups, banner_row, whole
from scroller.ui.ui_sprites import UiSprites

FIRST_ROW, SECOND_ROW, THIRD_ROW, FOURTH_ROW = 3.1, 4.0, 4.9, 5.8
"""The middles of the rows under the speed, in view metres."""
UNDER_SCORE = SECOND_LINE
AFTER_ICON = MARGIN + 0.95
LONG_BAR, SHORT_BAR = (3.4, 0.34), (1.6, 0.18)
"""Length and height."""

_ICON_RADIUS = 0.36
_MOST_POWERS_SHOWN = 4
_HOP_SECONDS = 0.18
_GAP_WORDS = "m ahead", "km ahead", "m behind", "km behind"
_TRACK = tint(rgba(INK), 0.55)
_AHEAD, _BEHIND = tint(rgba(LIME)), tint(rgba(GOLD))


class BestDistance(NamedTuple):
    """The player's record, as it stood when the run began."""

    x: float
    is_beaten: bool


class RunHud:
    """Shows how a run stands. A mode overrides `lay_out` and `draw_bars`. No sprite is made in a frame."""

    shows_distance = True
    """If not, the top left corner is the mode's to use."""
    powers_row = THIRD_ROW
    """Where the list of powers begins. The rows above it are the mode's."""

    def __init__(
        self,
        ui: UiSprites,
        art: ModeArt,
        icons: Mapping[str, Picture] | None = None,
        words: Sequence[str] = (),
    ) -> None:
        """`icons`, each with a radius of about 1, and `words` are all that `lay_out` will add."""
        icons = icons or {}
        self.unit = unit = ui.unit
        self.width = ui.viewport.width / unit
        """In view metres, as are the places that its methods take."""
        self.is_narrow = ui.viewport.is_portrait
        self.banner_row = banner_row(ui)
        self.now = 0.0
        self.best: BestDistance | None = None
        pictures = {**{name: kind.emblem for name, kind in art.powers.items()}, **icons}
        sketches = [sketch(picture, _ICON_RADIUS * unit) for picture in pictures.values()]
        self._icon_book = flipbook(sketches) if sketches else None
        self._icon_numbers = {name: number for number, name in enumerate(pictures)}
        self._power_colours = {name: tint(rgba(kind.colour)) for name, kind in art.powers.items()}
        self.large = Digits(1.05 * unit)
        self.small = Digits(0.58 * unit)
        self._words = {word: ui.edged(word, 0.44) for word in (*words, *_GAP_WORDS)}
        self._tracks = {bar: ui.box(bar[0] + 0.16, bar[1] + 0.16, 0.12) for bar in (LONG_BAR, SHORT_BAR)}
        self._popups = Popups(ui, art.all_happenings)
        self._hops = dict.fromkeys((*icons, *words), -math.inf)
        self._laid_out_for: object = None
        self._figures: list[Command] = []
        self._icon_marks: list[tuple[int, float, float]] = []
        self._digit_marks: list[tuple[int, float, float]] = []

    def lay_out(self, status: Status) -> None:
        """Add the mode's figures. It is called when a whole number of the status changes, and in a hop."""

    def more_facts(self, status: Status) -> object:
        """Whatever else `lay_out` shows, so that it is called when this changes."""
        return None

    def draw_bars(self, out: list[Command], status: Status) -> None:
        """Draw what changes in every frame."""

    def clear(self) -> None:
        """Forget the popups of the last run."""
        self._popups.clear()

    def show(self, event: Event) -> None:
        if isinstance(event, Happening):
            self._popups.show(event, self.now)
            if event.kind in self._hops:
                self._hops[event.kind] = self.now

    def update(self, seconds: float) -> None:
        self.now += seconds

    def draw(self, out: list[Command], state: State, camera: Camera, gap: float | None = None) -> None:
        status, now = state.status, self.now
        metres = None if gap is None else whole(abs(gap), 99_999) * (-1 if gap < 0 else 1)
        hopping = now - max(self._hops.values(), default=-math.inf) < _HOP_SECONDS
        facts = (
            status.score,
            status.coins,
            status.combo,
            status.spare_cars,
            status.wave,
            metres,
            self.best,
            self.more_facts(status),
            hopping and now,
        )
        if facts != self._laid_out_for:
            self._laid_out_for = facts
            self._lay_out_all(status, metres)
        out += self._figures
        self.draw_bars(out, status)
        if status.powers:
            self._draw_powers(out, status)
        self._popups.draw(out, now, state, camera)

    def hop(self, name: str) -> float:
        """How far up an icon or word is, just after the happening of its name."""
        return 0.14 * math.sin(math.pi * min((self.now - self._hops[name]) / _HOP_SECONDS, 1))

    def add_score(self, score: int) -> None:
        self.add_large(numbers.whole(whole(score)), self.width / 2, TOP_LINE, 0.5)

    def add_large(
        self, number: str, x: float, baseline: float, align: float = 0, colour: Tint = UNTINTED
    ) -> None:
        self._add_digits(self.large, number, x, baseline, align, colour)

    def add_distance(
        self, metres: float, x: float, baseline: float, align: float, colour: Tint, ending: str = ""
    ) -> None:
        """Its unit followed by `ending` must be among the HUD's words, for both m and km."""
        number, unit_name = numbers.distance(metres).split()
        self.add_labelled(number, unit_name + ending, x, baseline, align, colour)

    def add_icon(self, name: str, row: float, column: float = 0) -> None:
        self._icon_marks.append(self._icon_mark(name, row - self.hop(name), column))

    def add_number(self, number: str, x: float, baseline: float, after_word: str | None = None) -> None:
        indent = self._words[after_word].width + 0.1 * self.unit if after_word else 0
        self._digit_marks += self.small.marks(number, x * self.unit + indent, round(baseline * self.unit))

    def add_word(self, word: str, x: float, baseline: float, colour: Tint = UNTINTED) -> None:
        self._figures.append(
            Pose(self._words[word], round(x * self.unit), round(baseline * self.unit), colour)
        )

    def add_labelled(
        self, number: str, word: str, x: float, baseline: float, align: float, colour: Tint
    ) -> None:
        """Add a number and then a word, with `x` at `align` of the way along them."""
        span, label = self.small.width(number), self._words[word]
        left = round(x * self.unit - (span + label.width) * align)
        y = round(baseline * self.unit)
        self._digit_marks += self.small.marks(number, left, y)
        self._figures.append(Pose(label, round(left + span + 0.15 * self.unit), y, colour))

    def bar(
        self,
        out: list[Command],
        bar: tuple[float, float],
        row: float,
        share: float,
        colour: Tint,
        middle: float | None = None,
    ) -> None:
        """Draw `LONG_BAR` or `SHORT_BAR` filled to `share`: after a row's icon, or around `middle`."""
        unit, (length, height) = self.unit, bar
        middle = AFTER_ICON + 0.08 + length / 2 if middle is None else middle
        x, y = round(middle * unit), round(row * unit)
        half, thick = round(length * unit / 2), max(round(height * unit / 2), 1)
        out.append(Pose(self._tracks[bar], x, y, _TRACK))
        if share > 0:
            out.append(Fill(x - half, y - thick, math.ceil(2 * half * min(share, 1)), 2 * thick, colour))

    def _lay_out_all(self, status: Status, gap: int | None) -> None:
        self._figures, self._icon_marks, self._digit_marks = [], [], []
        self.lay_out(status)
        if gap is not None:
            ending, colour = (" behind", _BEHIND) if gap < 0 else (" ahead", _AHEAD)
            self.add_distance(abs(gap), self.width - MARGIN, UNDER_SCORE + 0.1, 1, colour, ending)
        if self._icon_book:
            self._figures.append(Stamps(self._icon_book, UNTINTED, self._icon_marks))
        self._figures.append(Stamps(self.small.book, UNTINTED, self._digit_marks))

    def _add_digits(
        self, digits: Digits, number: str, x: float, baseline: float, align: float, colour: Tint
    ) -> None:
        marks = digits.marks(number, x * self.unit, round(baseline * self.unit), align)
        self._figures.append(Stamps(digits.book, colour, marks))

    def _icon_mark(self, name: str, row: float, column: float = 0) -> tuple[int, float, float]:
        x = MARGIN + _ICON_RADIUS + 0.9 * column
        return self._icon_numbers[name], round(x * self.unit), round(row * self.unit)

    def _draw_powers(self, out: list[Command], status: Status) -> None:
        known = [(name, left) for name, left in status.powers if name in self._power_colours]
        marks = []
        for index, (name, left) in enumerate(known[:_MOST_POWERS_SHOWN]):
            row = self.powers_row + 0.85 * index
            marks.append(self._icon_mark(name, row))
            self.bar(out, SHORT_BAR, row, left, self._power_colours[name])
        if self._icon_book:
            out.append(Stamps(self._icon_book, UNTINTED, marks))

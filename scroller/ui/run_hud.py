"""How a run stands: score, fuel, coins, spare cars, powers and the gap to the ghost."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.colour import rgba
from scroller.render.drawlist import UNTINTED, Command, Fill, Pose, Stamps, Tint, tint
from scroller.render.sprites import flipbook, sketch
from scroller.scene.camera import Camera
from scroller.scene.things import pickups
from scroller.scene.things.style import CREAM, GOLD, INK, LIME, RED
from scroller.sim.kinds import LOW_FUEL, Mode
from scroller.sim.state import Event, Happening, State, Status
from scroller.ui.hud import MARGIN, Digits
from scroller.ui.popups import Popups, whole
from scroller.ui.ui_sprites import UiSprites

_ROWS = (3.1, 4.0, 4.9)
"""The middles of the rows under the speed, in view metres."""
_ICON, _AFTER_ICON, _SMALL = 0.36, MARGIN + 0.95, 0.58
_TANK, _TIMER = (3.4, 0.34), (1.6, 0.18)
_MOST_CARS_SHOWN, _MOST_POWERS_SHOWN = 6, 4
_HOP_SECONDS = 0.18
_TRACK = tint(rgba(INK), 0.55)
_LIME, _GOLD, _RED, _CREAM = (tint(rgba(colour)) for colour in (LIME, GOLD, RED, CREAM))


class RunHud:
    """Every sprite is made here, and none in a frame. In cruise it shows only the gap."""

    def __init__(self, ui: UiSprites, mode: Mode) -> None:
        self._mode, self._unit, self._width = mode, ui.unit, ui.viewport.width
        unit = ui.unit
        emblems = {kind: picture for kind, (picture, _) in pickups.EMBLEMS.items()}
        emblems |= {"fuel": pickups.can, "coin": partial(pickups.coin, 0)}
        self._icons = flipbook([sketch(picture, _ICON * unit) for picture in emblems.values()])
        self._icon = {kind: index for index, kind in enumerate(emblems)}
        self._colours = {kind: tint(rgba(colour)) for kind, (_, colour) in pickups.EMBLEMS.items()}
        self._large, self._small = Digits(1.05 * unit), Digits(_SMALL * unit)
        self._words = {word: ui.text(word, 0.44) for word in ("combo", "wave", "m ahead", "m behind")}
        self._tracks = {bar: ui.box(bar[0] + 0.16, bar[1] + 0.16, 0.12) for bar in (_TANK, _TIMER)}
        self._popups = Popups(ui, waves=mode == "invasion")
        self._now = 0.0
        self._hops = dict.fromkeys(("coin", "fuel", "combo", "spare_car"), -math.inf)
        self._shown: tuple[object, list[Command]] = None, []

    def clear(self) -> None:
        """For a new run."""
        self._popups.clear()

    def show(self, event: Event) -> None:
        if isinstance(event, Happening):
            self._popups.show(event, self._now)
            if event.kind in self._hops:
                self._hops[event.kind] = self._now

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, out: list[Command], state: State, camera: Camera, gap: float | None = None) -> None:
        status, now = state.status, self._now
        metres = None if gap is None else whole(abs(gap), 99_999) * (-1 if gap < 0 else 1)
        hopping = now - max(self._hops.values()) < _HOP_SECONDS
        facts = (
            status.score,
            status.coins,
            status.combo,
            status.spare_cars,
            status.wave,
            metres,
            hopping and now,
        )
        if facts != self._shown[0]:
            self._shown = facts, self._figures(status, metres)
        out += self._shown[1]
        if self._mode == "rally":
            fuel = status.fuel
            low = _RED if now % 0.8 < 0.55 else _CREAM
            self._bar(out, _TANK, _ROWS[0], fuel, _LIME if fuel > 0.45 else _GOLD if fuel > LOW_FUEL else low)
        if status.powers:
            self._draw_powers(out, status)
        self._popups.draw(out, now, state, camera)

    def _hop(self, kind: str) -> float:
        """How far up a figure is, just after it has grown."""
        return 0.14 * math.sin(math.pi * min((self._now - self._hops[kind]) / _HOP_SECONDS, 1))

    def _mark(self, kind: str, row: float, column: int = 0) -> tuple[int, float, float]:
        return self._icon[kind], round((MARGIN + _ICON + 0.9 * column) * self._unit), round(row * self._unit)

    def _figures(self, status: Status, gap: int | None) -> list[Command]:
        unit, small, words, middle = self._unit, self._small, self._words, self._width / 2
        out: list[Command] = []
        icons: list[tuple[int, float, float]] = []
        digits: list[tuple[int, float, float]] = []

        def labelled(
            number: str, word: str, x: float, row: float, align: float, colour: Tint = UNTINTED
        ) -> None:
            span, y = small.width(number), round(row * unit)
            x = round(x - (span + words[word].width) * align)
            digits.extend(small.marks(number, x, y))
            out.append(Pose(words[word], round(x + span + 0.15 * unit), y, colour))

        if self._mode == "rally":
            icons += (
                self._mark("fuel", _ROWS[0] - self._hop("fuel")),
                self._mark("coin", _ROWS[1] - self._hop("coin")),
            )
            digits += small.marks(
                f"{whole(status.coins):,}", _AFTER_ICON * unit, round((_ROWS[1] + 0.21) * unit)
            )
        elif self._mode == "invasion":
            row, cars = _ROWS[0] - self._hop("spare_car"), whole(status.spare_cars, _MOST_CARS_SHOWN)
            icons += [self._mark("spare_car", row, column) for column in range(cars)]
            if status.wave > 0:
                y = round((_ROWS[1] + 0.16) * unit)
                out.append(Pose(words["wave"], round(MARGIN * unit), y))
                digits += small.marks(str(whole(status.wave, 999)), MARGIN * unit + words["wave"].width, y)
        if self._mode != "cruise":
            score = self._large.marks(f"{whole(status.score):,}", middle, round((MARGIN + 0.78) * unit), 0.5)
            out.append(Stamps(self._large.book, UNTINTED, score))
        if status.combo > 1:
            row = MARGIN + 1.62 - self._hop("combo")
            labelled(f"\N{MULTIPLICATION SIGN}{whole(status.combo, 999)}", "combo", middle, row, 0.5, _GOLD)
        if gap is not None:
            word, colour = ("m behind", _GOLD) if gap < 0 else ("m ahead", _LIME)
            labelled(f"{abs(gap):,}", word, self._width - MARGIN * unit, MARGIN + 1.62, 1, colour)
        return [*out, Stamps(self._icons, UNTINTED, icons), Stamps(small.book, UNTINTED, digits)]

    def _draw_powers(self, out: list[Command], status: Status) -> None:
        known = [power for power in status.powers if power[0] in self._colours][:_MOST_POWERS_SHOWN]
        icons = []
        for index, (kind, left) in enumerate(known):
            row = _ROWS[2] + 0.85 * index
            icons.append(self._mark(kind, row))
            self._bar(out, _TIMER, row, left, self._colours[kind])
        out.append(Stamps(self._icons, UNTINTED, icons))

    def _bar(
        self, out: list[Command], bar: tuple[float, float], row: float, share: float, colour: Tint
    ) -> None:
        unit, (length, height) = self._unit, bar
        x, y = round((_AFTER_ICON + 0.08 + length / 2) * unit), round(row * unit)
        half, thick = round(length * unit / 2), max(round(height * unit / 2), 1)
        out.append(Pose(self._tracks[bar], x, y, _TRACK))
        if share > 0:
            out.append(Fill(x - half, y - thick, math.ceil(2 * half * min(share, 1)), 2 * thick, colour))

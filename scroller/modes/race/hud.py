"""A race's HUD: the clock, the place, the progress strip, the medal in reach, splits and the countdown."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import mix, rgba
from scroller.base.maths import clamp, smoothstep
from scroller.modes.race.art import ART
from scroller.modes.race.figures import TimeFigures
from scroller.modes.race.strip import ProgressStrip
from scroller.modes.race.timed_run import BEAT_TICKS, BEATS
from scroller.render.drawlist import UNTINTED, Command, Pose, Tint, tint
from scroller.render.sprites import Sprite
from scroller.scene.camera import Camera
from scroller.scene.things.style import CREAM, GOLD, INK, LIME, solid, star
from scroller.sim.physics import TICK
from scroller.sim.state import MEDALS, State, Status
from scroller.ui import numbers
from scroller.ui.hud import MARGIN, TOP_LINE
from scroller.ui.run_hud import RunHud
from scroller.ui.ui_sprites import UiSprites

_CLOCK_ROW, _STRIP_ROW, _SPLIT_ROW, _PLACE_ROW, _MEDAL_ROW = TOP_LINE, 2.1, 3.7, TOP_LINE, 3.3
_COUNT_ROW, _HEADLINE_ROW = 7.2, 6.0
_NARROW_DROP = 2.3
"""In a narrow window, the strip and all that is under it go this much lower, to have the whole width."""
_LONGEST_STRIP, _BESIDE_STRIP = 12.0, 7.0
_MOST_CARS = 5
_BEAT_SECONDS, _GO_SECONDS, _SPLIT_SECONDS = BEAT_TICKS * TICK, 0.7, 2.5
_MEDAL_COLOURS = {"gold": GOLD, "silver": "#d4dcec", "bronze": "#e0925c"}
_AHEAD, _BEHIND, _GOLD = tint(rgba(LIME)), tint(rgba("#ff8a78")), tint(rgba(GOLD))


def _medal(colour: str, brush: Brush) -> None:
    brush.circle(0, 0, 0.85)
    solid(brush, colour, 0.12)
    star(brush, 0.56, 0.25)
    brush.fill(mix(colour, INK, 0.35))


def _faded(colour: str, opacity: float) -> Tint:
    """In few steps, since a painter tints a sprite anew for each."""
    return tint(rgba(colour), math.ceil(clamp(opacity) * 4) / 4)


class RaceHud(RunHud):
    """It shows only what the state holds, so it is right after any jump in a replay."""

    shows_distance = False

    def __init__(self, ui: UiSprites) -> None:
        super().__init__(ui, ART)
        unit, room = ui.unit, self.width - 2
        self._middle = round(self.width / 2 * unit)
        self._clock, self._split, self._target = (TimeFigures(size * unit) for size in (1.05, 0.75, 0.5))
        length = min(_LONGEST_STRIP, self.width - 2 * (MARGIN + 0.5 if self.is_narrow else _BESIDE_STRIP))
        self._drop = _NARROW_DROP if self.is_narrow else 0.0
        self._strip = ProgressStrip(ui, self.width / 2, _STRIP_ROW + self._drop, length)
        places = [numbers.place(number) for number in range(1, _MOST_CARS + 1)]
        self._places = [ui.edged(place, 1.1) for place in places]
        self._headlines = [
            ui.edged(words, 1.7, 0.5, room)
            for words in ("Finish!", "You win!", *(f"{place} place" for place in places[1:]))
        ]
        self._beats = [ui.edged(str(number), 3.2, 0.5) for number in range(1, BEATS + 1)]
        self._go = ui.edged("Go!", 3.2, 0.5)
        self._medals = {name: ui.icon(partial(_medal, _MEDAL_COLOURS[name]), 0.3) for name in MEDALS}
        self._medal_words = {name: ui.edged(f"{name.title()} medal", 0.8, 0.5) for name in MEDALS}
        self._finished_at: float | None = None

    def draw(self, out: list[Command], state: State, camera: Camera, gap: float | None = None) -> None:
        super().draw(out, state, camera)  # the splits say more than the metres to a ghost would
        status, unit = state.status, self.unit
        if len(status.gates) < 2:
            return
        out.append(
            self._clock.stamps(numbers.lap_time(status.clock), self._middle, _CLOCK_ROW * unit, UNTINTED)
        )
        self._strip.draw(out, state)
        if 0 < status.place <= _MOST_CARS:
            colour = _GOLD if status.place == 1 else UNTINTED
            out.append(
                Pose(self._places[status.place - 1], round(MARGIN * unit), round(_PLACE_ROW * unit), colour)
            )
        self._draw_medal_in_reach(out, status)
        self._draw_split(out, status)
        self._draw_countdown(out, status)
        self._draw_result(out, status)

    def _draw_medal_in_reach(self, out: list[Command], status: Status) -> None:
        """The best one whose time the clock has not yet passed."""
        for name, seconds in zip(MEDALS, status.medal_times, strict=False):
            if status.clock <= seconds:
                unit, time = self.unit, numbers.lap_time(seconds)
                out.append(
                    Pose(self._medals[name], round((MARGIN + 0.3) * unit), round((_MEDAL_ROW - 0.18) * unit))
                )
                middle = (MARGIN + 0.75) * unit + self._target.width(time) / 2
                out.append(self._target.stamps(time, middle, _MEDAL_ROW * unit, UNTINTED))
                return

    def _draw_split(self, out: list[Command], status: Status) -> None:
        """For a moment after each checkpoint: the gap to the best run, or with none the time itself."""
        splits, best = status.splits, status.best_splits
        if not splits or status.clock - splits[-1] > _SPLIT_SECONDS:
            return
        if len(best) >= len(splits):
            gap = splits[-1] - best[len(splits) - 1]
            time, colour = numbers.time_gap(gap), _BEHIND if gap > 0 else _AHEAD
        elif status.ended:
            return
        else:
            time, colour = numbers.lap_time(splits[-1]), UNTINTED
        out.append(self._split.stamps(time, self._middle, (_SPLIT_ROW + self._drop) * self.unit, colour))

    def _draw_countdown(self, out: list[Command], status: Status) -> None:
        if status.countdown > 0:
            beats = status.countdown / _BEAT_SECONDS
            number = min(math.ceil(beats - 1e-6), BEATS)
            self._drop_in(out, self._beats[number - 1], _COUNT_ROW, (number - beats) * _BEAT_SECONDS, CREAM)
        elif status.clock < _GO_SECONDS:
            self._drop_in(out, self._go, _COUNT_ROW, status.clock, LIME, (_GO_SECONDS - status.clock) * 5)

    def _draw_result(self, out: list[Command], status: Status) -> None:
        if not status.ended:
            self._finished_at = None
            return
        if self._finished_at is None:
            self._finished_at = self.now
        age, headline = self.now - self._finished_at, self._headlines[min(status.place, _MOST_CARS)]
        self._drop_in(out, headline, _HEADLINE_ROW, age, GOLD if status.place == 1 else CREAM)
        if status.medal:
            self._drop_in(
                out, self._medal_words[status.medal], _HEADLINE_ROW + 1.25, age, _MEDAL_COLOURS[status.medal]
            )

    def _drop_in(
        self, out: list[Command], words: Sprite, row: float, age: float, colour: str, opacity: float = 1.0
    ) -> None:
        y = (row + self._drop - 0.6 * smoothstep(0.16, -0.16, age)) * self.unit
        out.append(Pose(words, self._middle, round(y), _faded(colour, opacity)))

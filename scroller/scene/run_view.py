"""One run of layers in view: its strips, its tints, and the command that draws it now."""

from __future__ import annotations

from typing import NamedTuple

from scroller.art.noise import Noise
from scroller.pages.keys import PageLayout
from scroller.pages.runs import posts_a_strip
from scroller.pages.strip import NEVER, Pool, Strip
from scroller.render.drawlist import DepthStrips, Tint
from scroller.render.viewport import Viewport
from scroller.render.warps import Bend, Mirror, Warp, Wave
from scroller.scene.motion.wind import Wind
from scroller.scene.reflections import Shine, mirror
from scroller.scene.run_motion import CALM, drops, flicker_opacity, leans, pulse_opacity, swing_phases
from scroller.theme.layer_motion import Bob, Flicker, Pulse, Ripple, Sway
from scroller.theme.layers import Depth

_POSTS_A_WAVE = 8


class Moment(NamedTuple):
    """All that the layers' motion depends on."""

    seconds: float
    wind: Wind
    shine: Shine
    calm: bool


class RunView:
    def __init__(
        self, depth: Depth, depth_index: int, index: int, cut: PageLayout, viewport: Viewport, seed: int
    ) -> None:
        self.run = depth.runs[index]
        self.tints: tuple[Tint, ...] = ()
        self.shown = False
        """Whether any of its layers can be seen in this light."""
        self.opaque_from: float = NEVER
        """The row from which it hides all behind, however it moves."""
        self._motion = self.run.motion
        self._parallax, self._drift = depth.parallax, depth.drift
        self._depth_index, self._index = depth_index, index
        self._cut, self._viewport, self._seed = cut, viewport, seed
        self._noise = Noise(seed, 1, octaves=2)
        self._strips: tuple[Strip, ...] = ()
        self._upcoming: tuple[Strip, ...] = ()
        self._left = 0.0
        """The first strip's left edge, in metres along the depth."""
        self._pitch = 0.0
        self._posts: list[float] = []
        """In metres along the depth."""
        self._phases: list[float] = []
        self._roots: tuple[float, ...] = ()
        self._pools: list[Pool] = []

    def cover(self, first: int, strips: tuple[Strip, ...]) -> None:
        """Take the depth's strips in view, and the number of the first."""
        motion, unit, width = self._motion, self._cut.pixels_per_metre, self._cut.strip_width
        self._strips = strips = self._own(strips)
        self._left = first * width / unit
        self.opaque_from = max(strip.opaque_from for strip in strips)
        if isinstance(motion, Sway):
            self._phases = swing_phases(self._seed, self._set_posts(first, posts_a_strip(self._cut)))
            heights = (*strips[0].roots[:1], *(root for strip in strips for root in strip.roots[1:]))
            self._roots = tuple(-height * unit for height in heights)
        elif isinstance(motion, Bob):
            self.opaque_from += motion.reach * unit
            if motion.wavelength:
                self._set_posts(first, posts_a_strip(self._cut, abs(motion.wavelength) / _POSTS_A_WAVE))
        elif isinstance(motion, Ripple):
            self._pools = list(dict.fromkeys(pool for strip in strips for pool in strip.pools))

    def expect(self, upcoming: tuple[Strip, ...]) -> None:
        """Take the depth's strips that may soon be in view."""
        self._upcoming = self._own(upcoming)

    def command(self, x: float, y: float, zoom: float | None, floor: int, moment: Moment) -> DepthStrips:
        strips, upcoming, motion = self._strips, self._upcoming, self._motion
        warp: Warp | None = None
        mirrors: tuple[Mirror, ...] = ()
        opacity = 1.0
        if not self.shown:
            strips, upcoming = (), strips + upcoming
        elif motion:
            seconds, wind, _, calm = moment
            unit = self._cut.pixels_per_metre
            if isinstance(motion, Sway):
                reach = motion.reach * unit
                tips = leans(
                    motion, reach * CALM if calm else reach, wind, seconds, self._posts, self._phases
                )
                warp = Bend(self._pitch, self._roots, motion.height * unit, tips, reach)
            elif isinstance(motion, Bob):
                reach = motion.reach * unit
                downs = drops(motion, reach * CALM if calm else reach, seconds, self._posts or (0,))
                if motion.wavelength:
                    warp = Wave(self._pitch, downs, reach)
                else:
                    y += downs[0] * (zoom or 1)
            elif isinstance(motion, Pulse):
                opacity = pulse_opacity(motion, seconds, calm)
            elif isinstance(motion, Flicker):
                opacity = flicker_opacity(motion, self._noise, seconds, calm)
            else:
                mirrors = self._mirrors(motion, x, y, unit * (zoom or 1), floor, moment)
        return DepthStrips(
            strips,
            upcoming,
            self.tints,
            x,
            y,
            zoom,
            floor,
            self._parallax,
            self._drift,
            self._depth_index,
            self._index,
            warp,
            opacity,
            mirrors,
        )

    def _mirrors(
        self, ripple: Ripple, x: float, y: float, scale: float, floor: int, moment: Moment
    ) -> tuple[Mirror, ...]:
        seconds, _, shine, calm = moment
        mirrors = []
        for left, right, height in self._pools:
            if (level := y - height * scale) < floor:
                sides = x + (left - self._left) * scale, x + (right - self._left) * scale
                mirrors.append(mirror(ripple, sides, level, scale, self._viewport, shine, seconds, calm))
        return tuple(each for each in mirrors if each)

    def _own(self, strips: tuple[Strip, ...]) -> tuple[Strip, ...]:
        return tuple(strip.later_runs[self._index - 1] for strip in strips) if self._index else strips

    def _set_posts(self, first: int, count: int) -> range:
        """Divide each strip into `count` columns. Gives the posts' numbers along the whole depth."""
        self._pitch = self._cut.strip_width / count
        numbers = range(first * count, (first + len(self._strips)) * count + 1)
        self._posts = [number * self._pitch / self._cut.pixels_per_metre for number in numbers]
        return numbers

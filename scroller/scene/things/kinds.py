"""The rows that describe all that a mode shows and sounds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scroller.audio import road_effects
from scroller.audio.cues import Cue
from scroller.render.viewport import Viewport
from scroller.scene.things import planks
from scroller.scene.things.bursts import Burst
from scroller.scene.things.gear import Fitting
from scroller.scene.things.looks import Look
from scroller.scene.things.placing import ThingKind
from scroller.scene.things.style import CREAM
from scroller.sim.rivals import Rival
from scroller.theme.livery import Picture
from scroller.theme.sound import Music
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle


class HappeningKind(NamedTuple):
    """The one row that describes a kind of happening."""

    meaning: str
    """When it is announced, and what its value means."""
    sound: Cue | None = None
    burst: Burst | None = None
    words: str = ""
    """Shown over the car."""
    colour: str = CREAM
    """Of the words."""
    scores: bool = False
    """Whether its value is points, which show beside the words, or else where it happened."""
    banner: str = ""
    """Shown large across the window, followed by the value."""


class PowerKind(NamedTuple):
    """The one row that describes a timed power."""

    meaning: str
    emblem: Picture
    """Its icon in the HUD, with a radius of about 1."""
    colour: str
    fitting: Callable[[Vehicle], Fitting] | None = None
    """How it shows on the car."""


ROAD_THINGS = {
    "seesaw": ThingKind(
        "a plank on a pivot; (x, y) is the middle of its top, and size half its length",
        planks.seesaw_look,
        planks.place_seesaw,
        largest=30,
        is_land=True,
    ),
    "crumbling": ThingKind(
        "part of a bridge, measured like a seesaw; mood is 1 once it is falling",
        planks.crumbling_look,
        planks.place_crumbling,
        largest=6,
        is_land=True,
    ),
}
ROAD_HAPPENINGS = {
    "splash": HappeningKind(
        "the car has met water; value is its speed",
        Cue(road_effects.SPLASH, loudest_at=16),
        Burst(drops=44, reach=1.8, carried=0.55),
    ),
    "slam": HappeningKind(
        "a seesaw's end has met the floor; value is that end's speed",
        Cue(road_effects.SLAM, loudest_at=7),
        Burst(dust=14, reach=2, shake=6),
    ),
    "crumble": HappeningKind("a plank has given way", Cue(road_effects.CRUMBLE), Burst(dust=7, chips=9)),
    "bounce": HappeningKind(
        "a springy floor has thrown the car up; value is the speed that it gave",
        Cue(road_effects.BOUNCE, loudest_at=8),
        Burst(dust=12, reach=2.2, carried=0.4),
    ),
}
"""The kinds that belong to the road itself. Every mode has these as well as its own."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ModeArt:
    """All that one mode adds to the picture and the sound."""

    things: Mapping[str, ThingKind] = field(default_factory=dict)
    happenings: Mapping[str, HappeningKind] = field(default_factory=dict)
    powers: Mapping[str, PowerKind] = field(default_factory=dict)
    fittings: Mapping[str, Callable[[Vehicle], Fitting]] = field(default_factory=dict)
    """What is always on the car."""
    flag: Look | None = None
    """Stands at the best distance: a pole, and then the frames of its cloth."""
    wrecked_by: tuple[str, ...] = ()
    """The endings that leave the car a dark wreck."""
    usual_scale: Callable[[Viewport], float] = lambda viewport: viewport.unit
    """The pixels to a metre that the camera mostly shows, at which the things' sprites are made."""
    needs_wide_view: bool = False
    """Whether danger comes from all round, so that the camera must stay back even in portrait."""
    tense_music: Callable[[Music], Music] | None = None
    """Rearranges a theme's music, which then keeps up its pace even at night."""
    rivals: Callable[[Theme], tuple[Rival, ...]] = lambda theme: ()
    """The cars that a state's `rivals` are drawn as."""

    @property
    def all_things(self) -> dict[str, ThingKind]:
        return {**ROAD_THINGS, **self.things}

    @property
    def all_happenings(self) -> dict[str, HappeningKind]:
        return {**ROAD_HAPPENINGS, **self.happenings}

    @property
    def cues(self) -> dict[str, Cue]:
        return {name: kind.sound for name, kind in self.all_happenings.items() if kind.sound}

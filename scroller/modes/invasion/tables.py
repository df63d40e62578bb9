"""Every enemy, missile, bonus, wave and boss, as a row. Metres and seconds."""

from __future__ import annotations

from typing import NamedTuple

from scroller.modes.invasion.minds import Behaviour, chase, hunt, wander

FORWARD_LIMIT, REVERSE_LIMIT = 12.0, 6.0
"""Slow enough to stop for whatever comes into view."""
DESCENT_LIMIT = 8.0
"""Down a steep hill less road is in view, and stopping takes longer."""
SAUCER_CEILING = 22.0
"""Metres above the car at which saucers come into being, and are gone when they leave."""
SPARE_CARS, MOST_SPARE_CARS = 3, 5
SAFE_SECONDS = 3.0
OPENING_SECONDS, BREATH_SECONDS = 4.0, 3.5
WAVES_A_ROUND = 3
MOTHERSHIP_SIZE, CORE_SIZE, CORE_BELOW = 4.6, 0.9, 1.3
"""Half the hull's width, the core's radius, and how far it hangs under the hull's middle."""
BEAM_HALF_WIDTH = 0.6
POINTS_A_COIN = 10
"""An enemy drops a coin for each of these that it is worth, or part of one."""


class MissileRow(NamedTuple):
    kind: str
    size: float
    aim: float
    """Seconds from the marker's appearing to the launch."""
    flight: float
    burst: float
    """The radius that hurts, which is also the marker's."""
    lead: float
    """How much of its way along it covers early, so as to drop onto the marker."""
    loft: float
    """How long it stays high: 0 dives straight, 1 falls like a stone, more climbs first."""
    fragile: bool = False
    """Whether it can be shot down."""


class SaucerRow(NamedTuple):
    kind: str
    size: float
    points: int
    behaviour: Behaviour
    speed: float
    """On top of keeping pace with the car."""
    altitude: float
    stand_off: float
    """How far to one side of the car it waits, out of the line of fire."""
    reload: float
    missile: MissileRow


class CreatureRow(NamedTuple):
    kind: str
    size: float
    points: int
    behaviour: Behaviour
    stroll: float
    """Its speed while it wanders."""
    speed: float = 0.0
    """Its speed in a chase. Under `REVERSE_LIMIT`, so that backing away works."""
    hop: float = 0.0


class BonusRow(NamedTuple):
    kind: str
    share: float
    """Of crates that hide it."""
    seconds: float = 0.0


class WaveRow(NamedTuple):
    points: int
    """To be scored before it ends."""
    saucers: int
    """The most at once."""
    saucer_gap: float
    """Seconds between arrivals."""
    saucer_mix: tuple[int, int, int]
    aim_gap: float
    """The least time between one saucer's taking aim and the next's."""
    accuracy: float
    """The share of missiles that are aimed true. The rest are marked a little to one side."""
    creature_gap: float
    creature_mix: tuple[int, int, int]


class BossRow(NamedTuple):
    points: int
    health: int
    """Shots in the core."""
    attacks: int
    """Between one opening of the core and the next."""
    volley: int
    """Shells in one."""
    rest: float
    """Seconds after each attack."""
    open_seconds: float


ORB = MissileRow("orb", 0.4, aim=0.6, flight=1.5, burst=1.7, lead=0.7, loft=1.0, fragile=True)
ROCKET = MissileRow("rocket", 0.4, aim=0.7, flight=1.1, burst=1.3, lead=0.5, loft=1.6)
BOLT = MissileRow("bolt", 0.35, aim=1.15, flight=0.4, burst=0.9, lead=0.0, loft=0.0)
SHELL = MissileRow("shell", 0.45, aim=0.0, flight=1.9, burst=1.4, lead=0.6, loft=1.5)

SAUCERS = (
    SaucerRow("drifter", 1.4, 10, wander, speed=3, altitude=5.2, stand_off=0, reload=5.0, missile=ORB),
    SaucerRow("raider", 1.2, 15, chase, speed=6, altitude=6.4, stand_off=5, reload=4.5, missile=ROCKET),
    SaucerRow("dart", 1.0, 20, hunt, speed=11, altitude=7.6, stand_off=6.5, reload=4.0, missile=BOLT),
)

CREATURES = (
    CreatureRow("crawler", 0.7, 10, wander, stroll=1.4),
    CreatureRow("hopper", 0.6, 15, chase, stroll=1.8, speed=3.5, hop=1.0),
    CreatureRow("stalker", 0.8, 20, hunt, stroll=2.0, speed=4.8),
)

BONUSES = (
    BonusRow("rapid_fire", 0.28, seconds=15),
    BonusRow("wide_blast", 0.24, seconds=25),
    BonusRow("spare_car", 0.08),
)

WAVES = (
    WaveRow(100, 3, 3.0, (6, 3, 0), aim_gap=2.8, accuracy=0.4, creature_gap=12, creature_mix=(3, 1, 0)),
    WaveRow(120, 4, 2.6, (5, 4, 1), aim_gap=2.4, accuracy=0.5, creature_gap=10, creature_mix=(3, 2, 1)),
    WaveRow(140, 5, 2.2, (4, 4, 2), aim_gap=2.0, accuracy=0.6, creature_gap=9, creature_mix=(3, 3, 1)),
    WaveRow(200, 5, 2.0, (4, 4, 3), aim_gap=1.8, accuracy=0.65, creature_gap=9, creature_mix=(2, 3, 2)),
    WaveRow(250, 6, 1.8, (3, 4, 3), aim_gap=1.5, accuracy=0.7, creature_gap=8, creature_mix=(2, 3, 2)),
    WaveRow(300, 7, 1.5, (3, 4, 3), aim_gap=1.3, accuracy=0.75, creature_gap=7, creature_mix=(2, 3, 3)),
    WaveRow(350, 7, 1.3, (2, 4, 4), aim_gap=1.1, accuracy=0.75, creature_gap=7, creature_mix=(1, 3, 3)),
    WaveRow(400, 8, 1.1, (2, 4, 4), aim_gap=0.9, accuracy=0.8, creature_gap=6, creature_mix=(1, 3, 3)),
    WaveRow(500, 9, 1.0, (2, 4, 4), aim_gap=0.8, accuracy=0.8, creature_gap=6, creature_mix=(1, 3, 3)),
)

BOSSES = (
    BossRow(200, health=14, attacks=2, volley=2, rest=1.0, open_seconds=5.0),
    BossRow(300, health=18, attacks=2, volley=3, rest=0.7, open_seconds=4.6),
    BossRow(400, health=22, attacks=3, volley=4, rest=0.5, open_seconds=4.2),
)
_MORE_HEALTH, _MORE_POINTS = 4, 100  # for each round beyond the table


def wave_row(number: int) -> WaveRow:
    """The row of a wave, counted from 1. Beyond the table, all are as thick as its last."""
    return WAVES[min(number, len(WAVES)) - 1]


def boss_row(round_number: int) -> BossRow:
    """The row of a round's mothership, counted from 1."""
    row, beyond = BOSSES[min(round_number, len(BOSSES)) - 1], max(round_number - len(BOSSES), 0)
    return row._replace(points=row.points + beyond * _MORE_POINTS, health=row.health + beyond * _MORE_HEALTH)

"""Every achievement. A mode's goals are its first three that have not been earned."""

from __future__ import annotations

from typing import Literal, NamedTuple

from scroller.sim.kinds import Mode


class Achievement(NamedTuple):
    key: str
    """Its name in the profile, which must never change."""
    title: str
    description: str
    measure: str
    """One of `RunTally.measures`."""
    over: Literal["run", "life"]
    target: float
    reward: int
    """In coins."""
    mode: Mode


_Row = tuple[str, str, str, str, Literal["run", "life"], float, int]

_ROWS: dict[Mode, tuple[_Row, ...]] = {
    "cruise": (
        ("cruise_1km", "Sunday Drive", "Cruise 1 km in one go", "distance", "run", 1000, 25),
        ("cruise_jump", "Light as Air", "Stay in the air for 1.5 seconds", "jump", "run", 1.5, 25),
        ("cruise_speed", "Wind in Your Hair", "Reach 80 km/h", "speed", "run", 80 / 3.6, 25),
        ("cruise_day", "Round the Clock", "Cruise for 6 minutes: a whole day", "seconds", "run", 360, 75),
        ("cruise_10km", "Road Trip", "Cruise 10 km in one go", "distance", "run", 10_000, 150),
        ("cruise_100km", "Wanderer", "Cruise 100 km in all", "distance", "life", 100_000, 500),
    ),
    "rally": (
        ("rally_500m", "Off the Line", "Drive 500 m in one rally", "distance", "run", 500, 25),
        ("rally_coins", "Pocket Money", "Collect 50 coins in one rally", "coins", "run", 50, 25),
        ("rally_landings", "Soft Touch", "Make 5 clean landings", "clean_landing", "life", 5, 40),
        ("rally_backflip", "Head over Heels", "Land a backflip", "backflip", "life", 1, 75),
        ("rally_wheelies", "Nose Up", "Pull 5 wheelies", "wheelie", "life", 5, 50),
        ("rally_daily", "Daily Bread", "Drive the daily track", "daily_runs", "life", 1, 50),
        ("rally_1500m", "Getting Somewhere", "Drive 1.5 km in one rally", "distance", "run", 1500, 100),
        ("rally_chain", "Hat Trick", "Chain 3 stunts", "chain", "run", 3, 75),
        ("rally_frontflip", "Face First", "Land a frontflip", "frontflip", "life", 1, 100),
        ("rally_jump", "Frequent Flyer", "Stay in the air for 2.5 seconds", "jump", "run", 2.5, 100),
        ("rally_fuel", "Thirsty Work", "Pick up 50 cans of fuel", "fuel", "life", 50, 150),
        ("rally_3km", "Long Haul", "Drive 3 km in one rally", "distance", "run", 3000, 250),
        ("rally_long_chain", "Showstopper", "Chain 6 stunts", "chain", "run", 6, 250),
        ("rally_backflips", "Acrobat", "Land 25 backflips", "backflip", "life", 25, 400),
        ("rally_hoard", "Dragon's Hoard", "Collect 5,000 coins in all", "coins", "life", 5000, 500),
        ("rally_6km", "Over the Horizon", "Drive 6 km in one rally", "distance", "run", 6000, 750),
    ),
    "invasion": (
        ("invasion_first", "First Contact", "Shoot down a saucer", "saucer_down", "life", 1, 25),
        ("invasion_crates", "Special Delivery", "Break 5 crates", "crate_broken", "life", 5, 40),
        ("invasion_creatures", "Pest Control", "Defeat 5 ground creatures", "creature_down", "life", 5, 50),
        ("invasion_250", "Holding the Line", "Score 250 in one invasion", "score", "run", 250, 75),
        ("invasion_2km", "Behind Enemy Lines", "Drive 2 km in one invasion", "distance", "run", 2000, 100),
        ("invasion_500", "Sky Sweeper", "Score 500 in one invasion", "score", "run", 500, 150),
        ("invasion_survive", "Still Standing", "Survive for 4 minutes", "seconds", "run", 240, 200),
        ("invasion_1000", "Ace", "Score 1,000 in one invasion", "score", "run", 1000, 400),
        ("invasion_saucers", "Scrap Dealer", "Shoot down 250 saucers", "saucer_down", "life", 250, 500),
        ("invasion_2000", "Earth's Last Hope", "Score 2,000 in one invasion", "score", "run", 2000, 750),
    ),
}

ACHIEVEMENTS = tuple(Achievement(*row, mode) for mode, rows in _ROWS.items() for row in rows)

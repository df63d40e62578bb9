"""What there is to achieve in a rally, and what is counted towards it."""

from __future__ import annotations

from scroller.saves.achievements import Achievement, Counted

_STUNTS = ("backflip", "frontflip", "wheelie", "clean_landing", "near_miss", "loop", "high_road")
COUNTED = tuple(Counted(kind) for kind in (*_STUNTS, "fuel", "crate_broken"))

ACHIEVEMENTS = (
    Achievement("rally_500m", "Off the Line", "Drive 500 m in one rally", "distance", "run", 500, 25),
    Achievement("rally_coins", "Pocket Money", "Collect 50 coins in one rally", "coins", "run", 50, 25),
    Achievement("rally_landings", "Soft Touch", "Make 5 clean landings", "clean_landing", "life", 5, 40),
    Achievement("rally_backflip", "Head over Heels", "Land a backflip", "backflip", "life", 1, 75),
    Achievement("rally_wheelies", "Nose Up", "Pull 5 wheelies", "wheelie", "life", 5, 50),
    Achievement("rally_daily", "Daily Bread", "Drive the daily track", "daily_runs", "life", 1, 50),
    Achievement(
        "rally_1500m", "Getting Somewhere", "Drive 1.5 km in one rally", "distance", "run", 1500, 100
    ),
    Achievement("rally_chain", "Hat Trick", "Chain 3 stunts", "chain", "run", 3, 75),
    Achievement("rally_near_miss", "By a Whisker", "Get away with a near miss", "near_miss", "life", 1, 75),
    Achievement("rally_high_road", "Room at the Top", "Take a high road", "high_road", "life", 1, 100),
    Achievement("rally_loop", "Full Circle", "Drive round a loop", "loop", "life", 1, 100),
    Achievement("rally_frontflip", "Face First", "Land a frontflip", "frontflip", "life", 1, 100),
    Achievement("rally_jump", "Frequent Flyer", "Stay in the air for 2.5 seconds", "jump", "run", 2.5, 100),
    Achievement("rally_fuel", "Thirsty Work", "Pick up 50 cans of fuel", "fuel", "life", 50, 150),
    Achievement("rally_3km", "Long Haul", "Drive 3 km in one rally", "distance", "run", 3000, 250),
    Achievement("rally_long_chain", "Showstopper", "Chain 6 stunts", "chain", "run", 6, 250),
    Achievement("rally_backflips", "Acrobat", "Land 25 backflips", "backflip", "life", 25, 400),
    Achievement("rally_hoard", "Dragon's Hoard", "Collect 5,000 coins in all", "coins", "life", 5000, 500),
    Achievement("rally_6km", "Over the Horizon", "Drive 6 km in one rally", "distance", "run", 6000, 750),
)

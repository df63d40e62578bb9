"""What there is to achieve in a rally, and what is counted towards it."""

from __future__ import annotations

from scroller.saves.achievements import Achievement, Counted
from scroller.saves.missions import MissionTemplate

COUNTED = (
    Counted("backflip", wording="# {backflip|backflips}"),
    Counted("frontflip", wording="# {frontflip|frontflips}"),
    Counted("loop", wording="# {loop|loops}"),
    Counted("high_road", wording="# {high road|high roads}"),
    Counted("near_miss", wording="# {near miss|near misses}"),
    Counted("wheelie", wording="# {wheelie|wheelies}"),
    Counted("clean_landing", wording="# {clean landing|clean landings}"),
    Counted("fuel"),
    Counted("crate_broken"),
)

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

MISSIONS = (
    MissionTemplate("far", "Drive # m in one run", "distance", "run", 400, 4000, step=100),
    MissionTemplate("distance", "Drive # m in all", "distance", "life", 1000, 9000, step=500),
    MissionTemplate("rich", "Collect # coins in one run", "coins", "run", 40, 500, step=10),
    MissionTemplate("coins", "Collect # coins", "coins", "life", 200, 1500, step=50, from_rank=2),
    MissionTemplate("score", "Score # in one run", "score", "run", 1500, 15_000, step=500, from_rank=2),
    MissionTemplate("landings", "Make # clean landings", "clean_landing", "life", 4, 45),
    MissionTemplate("fuel", "Pick up # cans of fuel", "fuel", "life", 2, 15, from_rank=2),
    MissionTemplate("crates", "Smash # crates", "crate_broken", "life", 2, 10, once_done=True),
    MissionTemplate("wheelies", "Pull {a wheelie|# wheelies}", "wheelie", "life", 1, 10, once_done=True),
    MissionTemplate("backflips", "Land {a backflip|# backflips}", "backflip", "life", 1, 8, from_rank=3),
    MissionTemplate(
        "flip_run", "Land # backflips in one run", "backflip", "run", 2, 5, from_rank=6, once_done=True
    ),
    MissionTemplate(
        "frontflips", "Land {a frontflip|# frontflips}", "frontflip", "life", 1, 4, once_done=True
    ),
    MissionTemplate("air", "Spend # seconds in the air", "air_seconds", "life", 15, 90, step=5, from_rank=2),
    MissionTemplate("chain", "Chain # stunts", "chain", "run", 2, 8, from_rank=2),
    MissionTemplate("jump", "Fly for # seconds", "jump", "run", 1.5, 3, step=0.5, from_rank=3),
    MissionTemplate(
        "near_misses", "Survive {a near miss|# near misses}", "near_miss", "life", 1, 6, once_done=True
    ),
    MissionTemplate("loops", "Drive round {a loop|# loops}", "loop", "life", 1, 4, once_done=True),
    MissionTemplate(
        "high_roads", "Take {a high road|# high roads}", "high_road", "life", 1, 4, once_done=True
    ),
)

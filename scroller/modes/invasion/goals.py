"""What there is to achieve in an invasion, and what is counted towards it."""

from __future__ import annotations

from scroller.saves.achievements import Achievement, Counted
from scroller.saves.missions import MissionTemplate

COUNTED = (
    Counted("boss_down", least_value=1, wording="# {mothership|motherships}"),
    Counted("saucer_down", wording="# {saucer|saucers}"),
    # One that is run into gives no points.
    Counted("creature_down", least_value=1, wording="# {creature|creatures}"),
    Counted("crate_broken", wording="# {crate|crates}"),
)

ACHIEVEMENTS = (
    Achievement("invasion_first", "First Contact", "Shoot down a saucer", "saucer_down", "life", 1, 25),
    Achievement("invasion_crates", "Special Delivery", "Break 5 crates", "crate_broken", "life", 5, 40),
    Achievement(
        "invasion_creatures", "Pest Control", "Defeat 5 ground creatures", "creature_down", "life", 5, 50
    ),
    Achievement("invasion_250", "Holding the Line", "Score 250 in one invasion", "score", "run", 250, 75),
    Achievement(
        "invasion_2km", "Behind Enemy Lines", "Drive 2 km in one invasion", "distance", "run", 2000, 100
    ),
    Achievement(
        "invasion_boss", "Mother of All Battles", "Destroy a mothership", "boss_down", "life", 1, 200
    ),
    Achievement("invasion_500", "Sky Sweeper", "Score 500 in one invasion", "score", "run", 500, 150),
    Achievement("invasion_survive", "Still Standing", "Survive for 4 minutes", "seconds", "run", 240, 200),
    Achievement("invasion_1000", "Ace", "Score 1,000 in one invasion", "score", "run", 1000, 400),
    Achievement(
        "invasion_saucers", "Scrap Dealer", "Shoot down 250 saucers", "saucer_down", "life", 250, 500
    ),
    Achievement(
        "invasion_2000", "Earth's Last Hope", "Score 2,000 in one invasion", "score", "run", 2000, 750
    ),
)

MISSIONS = (
    MissionTemplate("saucers", "Shoot down # saucers", "saucer_down", "life", 5, 80, step=5),
    MissionTemplate("saucer_run", "Down # saucers in one run", "saucer_down", "run", 4, 40, from_rank=2),
    MissionTemplate("creatures", "Defeat # ground creatures", "creature_down", "life", 3, 25, from_rank=2),
    MissionTemplate("crates", "Break # crates", "crate_broken", "life", 2, 15, from_rank=2),
    MissionTemplate("score", "Score # in one run", "score", "run", 100, 1500, step=50),
    MissionTemplate("wave", "Reach wave #", "wave_reached", "run", 2, 10, from_rank=2),
    MissionTemplate("survive", "Survive for # seconds", "seconds", "run", 60, 300, step=30, from_rank=3),
    MissionTemplate("coins", "Collect # coins", "coins", "life", 100, 1000, step=50, from_rank=3),
    MissionTemplate(
        "bosses", "Destroy {a mothership|# motherships}", "boss_down", "life", 1, 3, once_done=True
    ),
)

"""What there is to achieve in an invasion, and what is counted towards it."""

from __future__ import annotations

from scroller.saves.achievements import Achievement, Counted

COUNTED = (
    Counted("saucer_down"),
    Counted("creature_down", least_value=1),  # one that is run into gives no points
    Counted("crate_broken"),
    Counted("boss_down", least_value=1),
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

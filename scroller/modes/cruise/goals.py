"""What there is to achieve in a cruise."""

from __future__ import annotations

from scroller.saves.achievements import Achievement
from scroller.saves.missions import MissionTemplate

ACHIEVEMENTS = (
    Achievement("cruise_1km", "Sunday Drive", "Cruise 1 km in one go", "distance", "run", 1000, 25),
    Achievement("cruise_jump", "Light as Air", "Stay in the air for 1.5 seconds", "jump", "run", 1.5, 25),
    Achievement("cruise_speed", "Wind in Your Hair", "Reach 80 km/h", "speed", "run", 80 / 3.6, 25),
    Achievement(
        "cruise_day", "Round the Clock", "Cruise for 6 minutes: a whole day", "seconds", "run", 360, 75
    ),
    Achievement("cruise_10km", "Road Trip", "Cruise 10 km in one go", "distance", "run", 10_000, 150),
    Achievement("cruise_100km", "Wanderer", "Cruise 100 km in all", "distance", "life", 100_000, 500),
)

MISSIONS = (
    MissionTemplate("distance", "Drive # m", "distance", "life", 1000, 6000, step=500),
    MissionTemplate("time", "Drive for # minutes", "seconds", "life", 2, 6, from_rank=2, scale=1 / 60),
    MissionTemplate("jumps", "Make # jumps", "jumps", "life", 5, 30, step=5, once_done=True),
    MissionTemplate(
        "air", "Spend # seconds in the air", "air_seconds", "life", 10, 40, step=5, once_done=True
    ),
)
"""A cruise takes up a new mission at once, so none is about a peak that it may have reached already."""

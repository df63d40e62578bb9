"""What there is to achieve in a cruise."""

from __future__ import annotations

from scroller.saves.achievements import Achievement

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

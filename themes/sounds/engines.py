"""The engines of the vehicles for sale."""

from scroller.theme import Engine

BUZZING_TWIN = Engine(
    cylinders=2, idle_rpm=2400, top_rpm=11500, gears=5, exhaust=520, burble=0.3, rasp=1.0, level=0.8
)
TURBO_DIESEL = Engine(
    cylinders=6,
    idle_rpm=520,
    top_rpm=1750,
    gears=7,
    exhaust=115,
    burble=0.45,
    rasp=0.35,
    turbo=0.55,
    level=1.1,
)
BLOWN_V8 = Engine(
    cylinders=8, idle_rpm=800, top_rpm=4200, gears=2, exhaust=140, burble=1.0, rasp=0.95, turbo=0.3, level=1.0
)
RACING_V12 = Engine(
    cylinders=12, idle_rpm=900, top_rpm=4400, gears=4, exhaust=400, burble=0.15, rasp=0.6, level=0.8
)

"""The Moon: a sixth of the gravity, no air, and a six-wheeled rover. `scroller play --theme moon.py`."""

import math
from collections.abc import Iterator
from dataclasses import replace

from scroller.art import Brush, Figure, curve, smoothstep
from scroller.theme import (
    Axle,
    Course,
    Depth,
    Disc,
    Driver,
    Engine,
    Layer,
    Light,
    Link,
    Livery,
    Music,
    Page,
    Profile,
    Soundscape,
    Spray,
    Terrain,
    Theme,
    Vehicle,
)

WHITE, GREY, IRON, GOLD, RED, BLUE = "#f4f4f8", "#a8b0c4", "#383c50", "#f0b038", "#e85038", "#3058b8"

# With no air the sky stays black, so `dark` keeps the stars out all day.
DAY = Light(
    hour=8,
    sky=("#04040e", "#070818", "#0c1028", "#161c40", "#2c3468"),
    direct="#fff8ec",
    shade="#484c80",
    haze="#303868",
    mist="#1c2048",
    glow="#fff4e070",
    dark=0.85,
)
LOW_SUN = replace(DAY, direct="#ffc8a0", shade="#483c78", haze="#403468")
EARTHSHINE = replace(DAY, direct="#c0d4ff", shade="#343c78", disc="#ffffff", glow="#5890ff80", dark=1)
HOURS = {4: EARTHSHINE, 6.2: LOW_SUN, 8: DAY, 16: DAY, 18.2: LOW_SUN, 20: EARTHSHINE}


def earth(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    with brush.inside():
        brush.circle(0, 0, 1)
        brush.fill_radial((-0.4, 0.4), 1.5, "#58a8f8", "#1c48b8")
        brush.blob([(-0.9, 0.5), (-0.3, 0.85), (0.05, 0.4), (-0.35, 0.2), (-0.3, -0.1), (-0.7, 0.1)])
        brush.blob([(-0.4, -0.05), (0.15, -0.15), (-0.05, -0.55), (-0.2, -0.95), (-0.3, -0.4)])
        brush.blob([(0.4, 0.6), (1, 0.5), (0.9, -0.4), (0.65, -0.4), (0.6, 0.1), (0.3, 0.15)])
        brush.fill("#68c080")
        for x, y in ((-0.5, 0.62), (0.2, 0.25), (-0.6, -0.35), (0.3, -0.6), (0, 0.93)):
            brush.limb(curve((x - 0.35, y - 0.05), (x, y + 0.1), (x + 0.35, y)), 0.13, 0.04)
        brush.fill("#ffffffd0")
        brush.circle(0, 0, 1)
        brush.fill_radial((-0.5, 0.4), 1.7, "#04041000", "#04041000", "#04041020", "#040410f0")


def highland(name: str, parallax: float, haze: float, level: float, height: float, length: float) -> Depth:
    """Worn ridges, whose flanks catch the sun from one side in the morning and the other in the evening."""

    def skyline(page: Page) -> Profile:
        ridge, rubble = page.noise("ridge", length), page.noise("rubble", length / 5, octaves=3)
        return lambda x: level + height * (1 - math.hypot(ridge(x), 0.08) + 0.1 * rubble(x))

    def rock(page: Page) -> None:
        page.below(skyline(page), step=0.1)

    def flanks(side: int) -> Layer:
        def faces(page: Page) -> None:
            top, gullies = skyline(page), page.noise("gullies", 0.5, octaves=2)

            def foot(x: float) -> float:
                fall = side * (top(x - 0.35) - top(x + 0.35))
                return top(x) - height * fall * (1.5 + 0.7 * gullies(x))

            page.between(lambda x: top(x) + 0.1, foot, step=0.1)

        return Layer(faces, "#c8c8dc", lit=0.4 + 0.15 * side, facing=0.5 * side, within=rock)

    layers = (Layer(rock, "#a0a0bc", lit=0.2), flanks(-1), flanks(1))
    return Depth(
        name=name, parallax=parallax, haze=haze, mist=0.6, mist_between=(level + 1, level - 2), layers=layers
    )


def plain(page: Page) -> None:
    swell = page.noise("swell", 9, octaves=2)
    page.below(lambda x: 0.3 + 0.3 * swell(x))


def craters(page: Page) -> Iterator[tuple[float, float, float]]:
    """Rows that grow towards the viewer. Three layers draw the same ones, by asking for the same names."""
    for row, y in enumerate((-0.4, -1.3, -2.6, -4.4, -6.6)):
        size = 0.5 + 0.5 * row
        for x, rng in page.scatter(f"craters {row}", 4 * size, reach=1.3 * size, density=0.7):
            yield x, y + rng.uniform(-0.2, 0.2) * size, size * rng.uniform(0.35, 1)


def rims(page: Page) -> None:
    for x, y, radius in craters(page):
        page.ellipse(x, y, 1.2 * radius, 0.26 * radius)


def bowls(page: Page) -> None:
    for x, y, radius in craters(page):
        page.ellipse(x, y + 0.03 * radius, radius, 0.18 * radius)


def floors(page: Page) -> None:
    for x, y, radius in craters(page):
        page.ellipse(x - 0.25 * radius, y - 0.08 * radius, 0.9 * radius, 0.17 * radius)


BASE = Figure()
BASE.add("hull", lambda pen: pen.blob([(-2.6, -0.9), (-2.4, 1.9), (1.0, 1.9), (1.2, -0.9)]))
BASE.box("hull", 1.8, -0.6, 2.6, 1.3)
BASE.line("hull", [(2.4, 0), (2.4, 2.4)], 0.08)
BASE.add("hull", lambda pen: pen.ellipse(2.45, 2.5, 0.6, 0.16, angle=-0.6))
for across in (-1.6, -0.95, -0.3, 1.6, 2.4):
    BASE.box("window", across, 0.25 if across > 1 else 0.7, 0.4, 0.22)


def base(material: str, colour: str, lamp: bool = False) -> Layer:
    def part(page: Page) -> None:
        for x, _ in page.landmarks("base", reach=3.5):
            BASE.draw(page, material, x, 0.4)

    return Layer(part, colour, lit=0.9, lamp=lamp)


def dust(page: Page) -> None:
    page.below(page.ground)
    fields = page.noise("boulder fields", 30)
    for x, rng in page.scatter("boulders", 1.1, reach=1, density=lambda x: smoothstep(-0.6, 1, fields(x))):
        with page.at(x, page.ground(x), scale=0.1 + 0.55 * rng.random() ** 4, angle=rng.uniform(-0.4, 0.4)):
            page.blob([(-1.2, -0.5), (-0.8, rng.uniform(0.5, 0.9)), (0.4, 1), (1.3, -0.5)], roundness=0.4)


def stratum(depth: float, colour: str) -> Layer:
    def bed(page: Page) -> None:
        wander = page.noise(f"bed {depth}", 5, octaves=3)
        page.below(lambda x: page.ground(x) - depth * (1 + 0.25 * wander(x)))

    return Layer(bed, colour, lit=0.35)


def buried(page: Page) -> None:
    for x, rng in page.scatter("buried", 0.7, reach=0.5):
        size = 0.06 + 0.3 * rng.random() ** 3
        page.ellipse(x, page.ground(x) - rng.uniform(0.9, 9), 1.4 * size, size, rng.uniform(-0.5, 0.5))


def body(brush: Brush) -> None:
    brush.limb([(-1.45, 0.4), (-1.6, 1.45)], 0.06)
    brush.limb([(1.15, 0.2), (1.2, 1.0)], 0.07)
    brush.limb([(0.55, 0.1), (0.4, 0.55)], 0.06)
    brush.fill(GREY)
    brush.polygon(curve((-2.0, 1.75), (-1.8, 1.2), (-1.15, 1.45)))
    brush.blob([(1.0, 0.92), (1.0, 1.17), (1.5, 1.17), (1.5, 0.92)], roundness=0.4)
    brush.fill(WHITE)
    brush.blob([(-1.7, 0.1), (-1.7, 0.72), (-0.8, 0.72), (-0.7, 0.1)], roundness=0.2)
    brush.fill_linear((-1.5, 0.8), (-1, 0.1), "#ffe088", GOLD, "#b87020")
    brush.blob([(-1.85, -0.2), (-1.85, 0.22), (1.3, 0.22), (1.85, 0.05), (1.7, -0.2)], roundness=0.15)
    brush.fill_linear((0, 0.2), (0, -0.25), WHITE, WHITE, GREY)
    brush.rectangle(-1.6, 0, 2.7, 0.08)
    brush.fill(RED)
    brush.circle(1.36, 1.045, 0.08)
    brush.fill(BLUE)


def wheel(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill(GREY)
    brush.circle(0, 0, 0.8)
    brush.fill(IRON)
    for spoke in range(3):
        with brush.at(0, 0, angle=spoke * math.tau / 3):
            brush.limb(curve((0, 0), (0.5, -0.2), (0.75, 0.25)), 0.18, 0.1)
    brush.fill(WHITE)
    brush.circle(0, 0, 0.22)
    brush.fill(GOLD)


def strut(brush: Brush) -> None:
    brush.limb([(0, 0), (0.6, 0)], 0.12)
    brush.fill(GREY)


def suit(brush: Brush) -> None:
    brush.blob([(-0.5, 0.05), (-0.5, 0.7), (-0.15, 0.7), (-0.15, 0.05)], roundness=0.4)
    brush.fill(GREY)
    brush.limb([(0, 0.1), (0, 0.45)], 0.46)
    brush.limb([(0.05, 0.48), (0.3, 0.3), (0.58, 0.4)], 0.2, 0.15)
    brush.fill(WHITE)
    brush.rectangle(-0.08, 0.36, 0.16, 0.11)
    brush.fill(RED)


def helmet(brush: Brush) -> None:
    brush.circle(0.02, 0.25, 0.31)
    brush.fill(WHITE)
    brush.ellipse(0.13, 0.26, 0.19, 0.18)
    brush.fill_linear((0, 0.45), (0.25, 0.1), "#ffe8a0", GOLD, "#804818")


WHEELS_AT = (-1.35, 0.0, 1.35)
ROVER = Vehicle(
    name="rover",
    livery=Livery(
        body=body,
        wheel=wheel,
        driver=Driver(torso=suit, head=helmet, seat=(-0.2, 0.15), neck=(0, 0.62)),
        links=tuple(
            Link(picture=strut, length=0.6, mount=(x + 0.35, -0.15), axle=index)
            for index, x in enumerate(WHEELS_AT)
        ),
        headlamp=(1.75, 0.05),
        tail_lamp=(-1.85, 0.05),
        beam="#d8ecff",
    ),
    engine=Engine(cylinders=12, idle_rpm=900, top_rpm=7000, gears=1, burble=0, rasp=0, level=0.5),
    hull=((-1.85, -0.2), (1.8, -0.2), (1.3, 1.15), (-1.6, 1.4)),
    axles=tuple(Axle(x=x, y=-0.62, radius=0.48, hertz=0.9, damping=0.7, grip=2) for x in WHEELS_AT),
    centre_of_mass=(0.1, -0.55),
    gyration=1.3,
    # Little weight means little grip: a car's pull would spin the wheels, or flip the rover on its back.
    top_speed=12,
    reverse_speed=5,
    pull=2.6,
    power=24,
    braking=2.8,
    coasting=0.4,
    air_control=2.5,
    air_spin=2.2,
)

THEME = Theme(
    name="moon",
    home_seed=4,
    start_hour=21.5,
    lights=tuple(replace(light, hour=hour) for hour, light in HOURS.items()),
    sun=Disc(radius=0.6, halo=8),
    moon=Disc(radius=1.9, halo=5, picture=earth),
    landmarks=("base",),
    depths=(
        highland("far rim", parallax=0.03, haze=0.55, level=1.6, height=3.4, length=7),
        highland("near rim", parallax=0.09, haze=0.3, level=0.2, height=2.4, length=6),
        Depth(
            name="sea",
            parallax=0.25,
            haze=0.25,
            layers=(
                base("hull", WHITE),
                base("window", "#ffc040", lamp=True),
                Layer(plain, "#9898b0", lit=0.55),
                Layer(rims, "#b8b8cc", lit=0.7, within=plain),
                Layer(bowls, "#686888", lit=0.2, within=plain),
                Layer(floors, "#9090a8", lit=0.45, within=bowls),
            ),
        ),
        Depth(
            name="road",
            parallax=1,
            layers=(
                Layer(dust, "#e8e8f0", lit=1),
                stratum(0.35, "#8888a4"),
                stratum(1.7, "#646484"),
                stratum(4, "#484868"),
                Layer(buried, "#c8c8e040", lit=0.8),
            ),
        ),
    ),
    terrain=Terrain(gravity=1.62, hill_height=16, hill_length=110, hill_steepness=0.4, crests=0.3, swell=8),
    vehicle=ROVER,
    breeze=0,
    spray=Spray(puff="#c8c8d830", grain="#d8d8e4"),
    course=Course(obstacles=("boulder", "ramp"), stone="#9898b0", wood=GREY),
    sound=Soundscape(music=Music(key="D", scale=(0, 2, 4, 6, 7, 11), tempo=48, busy=0.25, echo=7), howl=0),
)

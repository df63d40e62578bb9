"""The desert: red buttes, long dunes and saguaros under a big sky."""

from scroller.art import Colour, mix, multiply, with_opacity
from scroller.theme import (
    Birds,
    Depth,
    Disc,
    Layer,
    Light,
    Particles,
    Spray,
    Theme,
    Weather,
    parts_of,
)
from scroller_themes import courses, garages
from scroller_themes.land import desert_road as road
from scroller_themes.land import desert_sky as sky
from scroller_themes.land.common import crescent
from scroller_themes.land.desert_basin import REGIONS, Sands, Stage
from scroller_themes.land.desert_buttes import Buttes
from scroller_themes.land.desert_lights import LIGHTS
from scroller_themes.land.desert_matter import Matter
from scroller_themes.landmarks.desert import LANDMARKS
from scroller_themes.sounds.desert import SOUND
from scroller_themes.vehicles.buggy import TERRAIN, VEHICLE

ROCK, LIT_ROCK = "#b8544c", "#fc8c60"
SCRUB = "#404058"

MESAS = Buttes(plain=1.5, spacing=7, heights=(3, 5.5), scale=0.5)
MONUMENTS = Buttes(plain=0.9, spacing=13, heights=(4.6, 6.6), shyness=0.85, clearing=8)
FAR_SANDS = Sands(floor=0.6, length=7, height=2.2, least=0.15, scale=0.13)
STAGE = Stage(floor=0.1, length=10, height=2.9, scale=0.27)
LOW_SANDS = Sands(floor=-2.1, length=12, height=2.6, least=0.3, scale=0.3)
NEAR_SANDS = Sands(floor=-4.4, length=14, height=2.8, least=0.45, scale=0.36, terraces=2)
PLANTS = parts_of(road.roadside, Matter.DARK)


def cloud(light: Light) -> Colour:
    return with_opacity(mix(mix(light.sky[2], light.mist, 0.4), light.direct, 0.3 * (1 - light.dark)), 0.8)


def cloud_belly(light: Light) -> Colour:
    return with_opacity(mix(light.sky[4], light.direct, 0.5), 0.9 - 0.5 * light.dark)


def rain_cloud(light: Light) -> Colour:
    return mix(mix(light.shade, light.sky[0], 0.45), light.sky[3], 0.25 * light.dark)


def rain(light: Light) -> Colour:
    return with_opacity(rain_cloud(light), 0.5)


def water(light: Light) -> Colour:
    return mix(mix("#00a8e8", light.sky[0], 0.3), light.sky[2], light.dark)


def plaster(light: Light) -> Colour:
    """Paler than any lit sand, so that bone and adobe stand out from it."""
    return mix(light.direct, "#fff4e4", 0.6 - 0.4 * light.dark)


def dust(light: Light) -> Colour:
    """Warm even by moonlight."""
    return mix(mix(light.mist, light.direct, 0.35), "#8c5840", 0.75 * light.dark)


def blown_sand(light: Light) -> Colour:
    return with_opacity(mix(multiply(light.direct, "#ffd8b8"), dust(light), light.dark), 0.47)


def dust_shadow(light: Light) -> Colour:
    return with_opacity(multiply(light.haze, "#d8b0b0"), 0.5)


def on_rock(row: Buttes | Stage, matter: Matter, colour: str, lit: float = 0, facing: float = 0) -> Layer:
    return Layer(parts_of(row.figures, matter), colour, lit=lit, facing=facing, within=row.rock)


def dune_layers(row: Sands, sand: str, slip_face: str, lit: float) -> tuple[Layer, Layer]:
    return (
        Layer(row.sand, sand, lit=lit, facing=0.08),
        Layer(row.slip_faces, slip_face, lit=0.25, facing=-0.08, within=row.sand),
    )


DEPTHS = (
    Depth(
        name="clouds",
        parallax=0.012,
        drift=-0.12,
        layers=(
            Layer(sky.clouds, cloud, fair=True),
            Layer(sky.cloud_bellies, cloud_belly, within=sky.clouds, fair=True),
        ),
    ),
    Depth(
        name="showers",
        parallax=0.02,
        drift=-0.25,
        haze=0.12,
        layers=(
            Layer(sky.virga, rain, weather="shower", blur=0.35, fade=(1.5, 8)),
            Layer(sky.rain_clouds, rain_cloud, weather="shower", fade=(12.4, 9.2)),
        ),
    ),
    Depth(
        name="mesas",
        parallax=0.035,
        haze=0.78,
        mist=0.85,
        mist_between=(4.2, 1.2),
        layers=(
            Layer(MESAS.rock, ROCK, lit=0.3, facing=-0.3),
            on_rock(MESAS, Matter.EAST_FACE, LIT_ROCK, lit=0.7, facing=0.6),
        ),
    ),
    Depth(
        name="monuments",
        parallax=0.08,
        haze=0.34,
        mist=0.7,
        mist_between=(4.2, 0.4),
        layers=(
            Layer(MONUMENTS.rock, ROCK, lit=0.12),
            on_rock(MONUMENTS, Matter.WEST_FACE, "#e87854", lit=0.25, facing=-0.9),
            on_rock(MONUMENTS, Matter.EAST_FACE, LIT_ROCK, lit=0.72, facing=0.7),
            on_rock(MONUMENTS, Matter.SEAM, "#70283050"),
        ),
    ),
    Depth(
        name="far sands",
        parallax=0.14,
        haze=0.45,
        mist=0.5,
        mist_between=(1.8, -0.2),
        layers=dune_layers(FAR_SANDS, "#ffc484", "#e89478", 0.9),
    ),
    Depth(
        name="sand wall",
        parallax=0.17,
        drift=-3.5,
        layers=(
            Layer(sky.billows, dust, weather="sandstorm", blur=0.28, fade=(0.4, 4.5)),
            Layer(sky.billow_shadows, dust_shadow, weather="sandstorm", blur=0.55, fade=(0.4, 3.5)),
        ),
    ),
    Depth(
        name="stage",
        parallax=0.22,
        haze=0.25,
        mist=0.45,
        mist_between=(0.9, -1.6),
        layers=(
            Layer(STAGE.rock, "#b85850", lit=0.3, facing=-0.25),
            on_rock(STAGE, Matter.EAST_FACE, LIT_ROCK, lit=0.85, facing=0.2),
            *dune_layers(STAGE, "#ffb470", "#e48c70", 0.85),
            Layer(STAGE.water, water),
            Layer(STAGE.plaster, plaster),
            Layer(STAGE.plants_and_iron, SCRUB, lit=0.3),
            Layer(parts_of(STAGE.figures, Matter.LAMP), "#ffe08c", lamp=True),
        ),
    ),
    Depth(
        name="low sands",
        parallax=0.3,
        haze=0.2,
        mist=0.4,
        mist_between=(-1.2, -4),
        layers=(
            *dune_layers(LOW_SANDS, "#fca068", "#d47c64", 0.72),
            Layer(LOW_SANDS.plants, "#886068", lit=0.3),
        ),
    ),
    Depth(
        name="near sands",
        parallax=0.4,
        haze=0.13,
        layers=(
            *dune_layers(NEAR_SANDS, "#ec9068", "#c46c5c", 0.6),
            Layer(NEAR_SANDS.plants, "#785460", lit=0.3),
        ),
    ),
    Depth(
        name="gusts",
        parallax=0.4,
        drift=-13,
        layers=(Layer(sky.gusts, blown_sand, weather="sandstorm", blur=0.3),),
    ),
    Depth(
        name="road",
        parallax=1,
        layers=(
            Layer(PLANTS, "#386460", lit=0.25, facing=-0.15),
            Layer(parts_of(road.roadside, Matter.EAST_FACE), "#94ac78", lit=0.6, facing=0.25, within=PLANTS),
            Layer(road.crust, "#ffe4b8", lit=1),
            Layer(road.sand, "#d8785c", lit=0.45),
            Layer(road.clay, "#b05850", lit=0.35),
            Layer(road.bedrock, "#6c3850", lit=0.2),
            Layer(road.shale, "#8c444c", lit=0.28),
            Layer(road.ripples_and_stones, "#ffb88050", lit=0.7),
            Layer(road.fossils, "#f8d8b8b0", lit=0.6),
        ),
    ),
    Depth(name="verge", parallax=1.18, layers=(Layer(road.verge, "#482444"),)),
)

SANDSTORM = Weather(
    name="sandstorm",
    often=0.35,
    veil="#ff9444",
    thickness=0.87,
    mist=0.6,
    wind=-15,
    particles=(
        Particles(colour="#ffe4b8a0", count=90, size=3.6, picture=sky.sand_streaks, flutter=0.3, sail=1.4),
    ),
)
SHOWER = Weather(
    name="shower",
    often=0.25,
    veil="#c8c0e0",
    thickness=0.3,
    mist=0.4,
    wind=-2,
    rain=0.25,
    particles=(
        Particles(colour="#ffffff90", count=45, size=0.7, picture=sky.raindrop, fall=13, streak=True),
    ),
)

THEME = Theme(
    name="desert",
    order=1,
    home_seed=13,
    start_hour=17.0,
    lights=LIGHTS,
    depths=DEPTHS,
    sun=Disc(radius=1.75, halo=13),
    moon=Disc(radius=1.0, halo=7, picture=crescent(-0.36, 0.2, 0.92, "#ffffff12")),
    regions=REGIONS,
    landmarks=tuple(LANDMARKS),
    particles=(Particles(colour="#ffe0b860", count=30, size=0.16, flutter=0.5, band=(0.3, 0.6)),),
    weathers=(SANDSTORM, SHOWER),
    breeze=-1.5,
    spray=Spray(puff="#f8c89080", grain="#d89058", amount=1.2),
    birds=Birds(colour="#381c38", wingspan=0.8, flock=(2, 5), wingbeats=1.6),
    vehicle=VEHICLE,
    terrain=TERRAIN,
    sound=SOUND,
    course=courses.DESERT,
    garage=garages.DESERT,
)

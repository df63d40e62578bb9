"""The forest: ridge behind wooded ridge, with mist between."""

from scroller.art import Colour, mix, multiply, rgba, with_opacity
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
from scroller_themes.flora.forest_tones import Tone
from scroller_themes.land import forest_road as road
from scroller_themes.land import forest_sky as sky
from scroller_themes.land.forest_lights import LIGHTS
from scroller_themes.land.forest_range import far_range, range_faces
from scroller_themes.land.forest_regions import REGIONS
from scroller_themes.land.forest_rows import FAR_RIDGE, FAR_WOOD, LOOKOUT_RIDGE, NEAR_WOOD, Row
from scroller_themes.landmarks.forest import LANDMARKS
from scroller_themes.sounds.forest import SOUND
from scroller_themes.vehicles.jeep import TERRAIN, VEHICLE

PINE, LEAF, SUNLIT = "#145458", "#428450", "#94bc58"
WET = ("rain", "thunderstorm")


def cloud_top(light: Light) -> Colour:
    """Bright while the sun's glow is strong, and close to the sky under rain or stars."""
    return mix(light.sky[3], light.disc, min(rgba(light.glow)[3] * 1.5, 0.7) * (1 - 0.9 * light.dark))


def cloud_belly(light: Light) -> Colour:
    return mix(light.sky[2], cloud_top(light), 0.4)


def rain_cloud(light: Light) -> Colour:
    return multiply(light.sky[2], "#b8c0d0")


def scud(light: Light) -> Colour:
    return with_opacity(multiply(light.sky[2], "#98a4b8"), 0.8)


def foam(light: Light) -> Colour:
    return mix(light.direct, "#f0ffff", 0.7 - 0.5 * light.dark)


def fog(light: Light) -> Colour:
    return with_opacity(mix(light.mist, light.direct, 0.3), 0.7)


def sunbeam(light: Light) -> Colour:
    return with_opacity(mix(light.direct, light.disc, 0.4), 0.42 * (1 - light.dark))


def lamps(row: Row) -> tuple[Layer, Layer]:
    """A row's windows, lanterns and fires, each in a pool of its own light."""
    return (
        Layer(parts_of(row.sights, Tone.HALO), "#ff983868", lamp=True, blur=0.8),
        Layer(parts_of(row.sights, Tone.GLOW), "#ffdc80", lamp=True),
    )


DEPTHS = (
    Depth(
        name="clouds",
        parallax=0.015,
        drift=-0.12,
        layers=(
            Layer(sky.clouds, cloud_top),
            Layer(sky.cloud_bellies, cloud_belly, within=sky.clouds, blur=0.27),
            *(Layer(sky.cloud_level, rain_cloud, within=sky.clouds, weather=wet) for wet in WET),
        ),
    ),
    Depth(
        name="scud",
        parallax=0.02,
        drift=-0.7,
        layers=tuple(Layer(sky.scud, scud, weather=wet, blur=0.3) for wet in WET),
    ),
    Depth(
        name="range",
        parallax=0.025,
        haze=0.66,
        mist=0.9,
        mist_between=(7.5, 1.6),
        layers=(
            Layer(far_range, "#c4d0d0", lit=0.2, facing=0.8),
            Layer(range_faces, "#d0d8d0", lit=0.7, facing=-0.9, within=far_range),
        ),
    ),
    Depth(
        name="far ridge",
        parallax=0.06,
        haze=0.92,
        mist=0.8,
        mist_between=(4, 0.7),
        layers=(Layer(FAR_RIDGE.outline(), PINE),),
    ),
    Depth(
        name="lookout ridge",
        parallax=0.13,
        haze=0.7,
        mist=0.68,
        mist_between=(3, -1.3),
        layers=(
            Layer(LOOKOUT_RIDGE.outline(), PINE, lit=0.4),
            Layer(parts_of(LOOKOUT_RIDGE.sights, Tone.WOOD), "#000000"),
            *lamps(LOOKOUT_RIDGE),
        ),
    ),
    Depth(
        name="mist", parallax=0.2, drift=-0.3, layers=(Layer(sky.mist_banks, fog, weather="mist", blur=1.1),)
    ),
    Depth(
        name="far wood",
        parallax=0.25,
        haze=0.47,
        mist=0.45,
        mist_between=(0.2, -3.9),
        layers=(
            Layer(FAR_WOOD.outline(Tone.SHADE), PINE, lit=0.4),
            Layer(parts_of(FAR_WOOD.sights, Tone.STONE), "#587c70", lit=0.7),
            Layer(parts_of(FAR_WOOD.sights, Tone.PALE), foam),
            Layer(parts_of(FAR_WOOD.sights, Tone.LEAF), "#286050", lit=0.6),
            Layer(FAR_WOOD.slopes, "#103c40", lit=0.2),
        ),
    ),
    Depth(
        name="sunbeams",
        parallax=0.32,
        layers=(Layer(sky.sunbeams, sunbeam, weather="sunbeams", blur=0.42, fade=(7, 2)),),
    ),
    Depth(
        name="near wood",
        parallax=0.38,
        haze=0.27,
        mist=0.25,
        mist_between=(-2, -5.8),
        layers=(
            Layer(NEAR_WOOD.outline(Tone.SHADE), PINE, lit=0.5),
            Layer(parts_of(NEAR_WOOD.figures, Tone.WOOD), "#283434", lit=0.3),
            Layer(parts_of(NEAR_WOOD.figures, Tone.PALE), "#d0d8b8", lit=0.8),
            Layer(parts_of(NEAR_WOOD.figures, Tone.LEAF, Tone.BARK), "#2c604c", lit=0.7),
            Layer(parts_of(NEAR_WOOD.figures, Tone.SUNLIT), "#588850", lit=0.9),
            Layer(NEAR_WOOD.slopes, "#123838", lit=0.3),
            *lamps(NEAR_WOOD),
        ),
    ),
    Depth(
        name="road",
        parallax=1,
        haze=0.07,
        layers=(
            Layer(parts_of(road.roadside, Tone.SHADE), "#1e5048", lit=0.3),
            Layer(parts_of(road.roadside, Tone.PALE), "#f4f0dc", lit=0.8),
            Layer(road.earth, "#28383e", lit=0.3),
            Layer(road.loam, "#5c4a3c", lit=0.4),
            Layer(road.bark_and_roots, "#7c5638", lit=0.6, facing=-0.3),
            Layer(road.stones, "#74847c", lit=0.4),
            Layer(road.leaves, LEAF, lit=0.65),
            Layer(road.sunlit_leaves, SUNLIT, lit=1),
            Layer(parts_of(road.roadside, Tone.BLOOM), "#d888b0", lit=0.9),
        ),
    ),
    Depth(
        name="ferns",
        parallax=1.15,
        haze=0.05,
        layers=(
            Layer(parts_of(road.near_ferns, Tone.SHADE, Tone.SUNLIT), "#1c4844", lit=0.4),
            Layer(parts_of(road.near_ferns, Tone.LEAF), "#2a6450", lit=0.5),
        ),
    ),
)


def rainfall(count: int, fall: float) -> Particles:
    return Particles(colour="#f0f8ff", count=count, size=1.25, picture=sky.raindrop, fall=fall, streak=True)


WEATHERS = (
    Weather(
        name="sunbeams",
        often=3,
        hours=(6, 13),
        mist=0.2,
        particles=(
            Particles(colour="#fff8c8b0", count=26, size=0.14, fall=0.1, flutter=0.5, band=(0.2, 0.7)),
        ),
    ),
    Weather(name="mist", often=0.6, veil="#e4f4ff", thickness=0.42, mist=0.9),
    Weather(
        name="rain",
        often=0.5,
        veil="#7898bc",
        thickness=0.75,
        mist=0.5,
        wind=-2,
        rain=0.6,
        particles=(rainfall(130, 17),),
    ),
    Weather(
        name="thunderstorm",
        often=0.25,
        veil="#587cac",
        thickness=0.8,
        mist=0.5,
        wind=-8,
        rain=1,
        lightning=True,
        particles=(rainfall(165, 23),),
    ),
)

PARTICLES = (
    Particles(
        colour="#d8c050", count=9, size=0.34, picture=sky.falling_leaf, fall=0.8, flutter=0.7, spin=0.45
    ),
    Particles(
        colour="#84ac48", count=7, size=0.3, picture=sky.falling_leaf, fall=0.65, flutter=0.9, spin=0.3
    ),
    Particles(
        colour="#e4ff88",
        count=32,
        size=0.6,
        picture=sky.firefly,
        sail=0.1,
        flutter=0.9,
        glow=True,
        band=(0.12, 0.52),
        hours=(18.6, 5.4),
        fair=True,
    ),
)

THEME = Theme(
    name="forest",
    order=3,
    home_seed=12,
    start_hour=7.4,
    lights=LIGHTS,
    depths=DEPTHS,
    regions=tuple(REGIONS),
    landmarks=tuple(LANDMARKS),
    sun=Disc(radius=2, halo=13, picture=sky.sun),
    moon=Disc(radius=1.3, halo=8, picture=sky.moon),
    particles=PARTICLES,
    weathers=WEATHERS,
    spray=Spray(puff="#a8987060", grain="#6c5034"),
    birds=Birds(colour="#1c3c40", wingspan=0.55, flock=(4, 11), wingbeats=3),
    vehicle=VEHICLE,
    terrain=TERRAIN,
    sound=SOUND,
    course=courses.FOREST,
    garage=garages.FOREST,
)

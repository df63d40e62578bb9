"""The depths from the sky to the foreground, with the colour of each layer."""

from scroller.art import Colour, mix, multiply, rgba, with_opacity
from scroller.theme import Depth, Layer, Light, parts_of
from scroller_themes.forest import sky
from scroller_themes.forest.land import road
from scroller_themes.forest.land.mountains import far_range, range_faces
from scroller_themes.forest.land.ridges import FAR_RIDGE, FAR_WOOD, LOOKOUT_RIDGE, NEAR_WOOD, WoodedRidge
from scroller_themes.forest.materials import ForestMaterial

PINE = "#145458"
LEAF = "#428450"
SUNLIT = "#94bc58"
WET = ("rain", "thunderstorm")


def cloud_top(light: Light) -> Colour:
    """The colour of cloud tops: bright in a strong glow, and near the sky's under rain or stars."""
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


def far_rock(light: Light) -> Colour:
    """A ravine's far wall, in the mist that gathers there."""
    return mix(multiply(light.shade, "#487870"), mix(light.haze, light.mist, 0.4), 0.36)


def near_rock(light: Light) -> Colour:
    return mix(multiply(light.shade, "#386068"), light.haze, 0.2)


def water(light: Light) -> Colour:
    """It mirrors the sky, but keeps some blue at sunset, when it would pass for sand."""
    return mix(mix("#58b8d0", "#285888", light.dark), light.sky[1], 0.4)


def lamps(row: WoodedRidge) -> tuple[Layer, Layer]:
    """A row's windows, lanterns and fires, each in a pool of its own light."""
    return (
        Layer(parts_of(row.sights, ForestMaterial.HALO), "#ff983868", lamp=True, blur=0.8),
        Layer(parts_of(row.sights, ForestMaterial.GLOW), "#ffdc80", lamp=True),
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
            Layer(parts_of(LOOKOUT_RIDGE.sights, ForestMaterial.WOOD), "#000000"),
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
            Layer(FAR_WOOD.outline(ForestMaterial.SHADE), PINE, lit=0.4),
            Layer(parts_of(FAR_WOOD.sights, ForestMaterial.STONE), "#587c70", lit=0.7),
            Layer(parts_of(FAR_WOOD.sights, ForestMaterial.PALE), foam),
            Layer(parts_of(FAR_WOOD.sights, ForestMaterial.LEAF), "#286050", lit=0.6),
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
            Layer(NEAR_WOOD.outline(ForestMaterial.SHADE), PINE, lit=0.5),
            Layer(parts_of(NEAR_WOOD.figures, ForestMaterial.WOOD), "#283434", lit=0.3),
            Layer(parts_of(NEAR_WOOD.figures, ForestMaterial.PALE), "#d0d8b8", lit=0.8),
            Layer(parts_of(NEAR_WOOD.figures, ForestMaterial.LEAF, ForestMaterial.BARK), "#2c604c", lit=0.7),
            Layer(parts_of(NEAR_WOOD.figures, ForestMaterial.SUNLIT), "#588850", lit=0.9),
            Layer(NEAR_WOOD.slopes, "#123838", lit=0.3),
            *lamps(NEAR_WOOD),
        ),
    ),
    Depth(
        name="road",
        parallax=1,
        haze=0.07,
        layers=(
            Layer(parts_of(road.roadside, ForestMaterial.FAR_ROCK), far_rock),
            Layer(parts_of(road.roadside, ForestMaterial.NEAR_ROCK), near_rock),
            Layer(parts_of(road.roadside, ForestMaterial.HOLLOW), "#4c3430", lit=0.3),
            Layer(parts_of(road.roadside, ForestMaterial.DIM_WOOD), "#684838", lit=0.35),
            Layer(parts_of(road.roadside, ForestMaterial.WATER), water),
            Layer(parts_of(road.roadside, ForestMaterial.SHADE), "#1e5048", lit=0.3),
            Layer(parts_of(road.roadside, ForestMaterial.CAP), "#dc4c3c", lit=0.9),
            Layer(parts_of(road.roadside, ForestMaterial.PALE), "#f4f0dc", lit=0.8),
            Layer(road.earth, "#28383e", lit=0.3),
            Layer(road.loam, "#5c4a3c", lit=0.4),
            Layer(road.stones, "#74847c", lit=0.4),
            Layer(road.bark_and_roots, "#7c5638", lit=0.6, facing=-0.3),
            Layer(parts_of(road.roadside, ForestMaterial.HEARTWOOD), "#d0a870", lit=0.7),
            Layer(road.leaves, LEAF, lit=0.65),
            Layer(road.sunlit_leaves, SUNLIT, lit=1),
            Layer(parts_of(road.roadside, ForestMaterial.BLOOM), "#d888b0", lit=0.9),
            Layer(parts_of(road.roadside, ForestMaterial.GLOW), "#b0ffd8", lamp=True),
        ),
    ),
    Depth(
        name="ferns",
        parallax=1.15,
        haze=0.05,
        layers=(
            Layer(parts_of(road.near_ferns, ForestMaterial.SHADE, ForestMaterial.SUNLIT), "#1c4844", lit=0.4),
            Layer(parts_of(road.near_ferns, ForestMaterial.LEAF), "#2a6450", lit=0.5),
        ),
    ),
)

"""The depths from the sky to the foreground, with the colour of each layer."""

from collections.abc import Callable

from scroller.art import Colour, mix, with_opacity
from scroller.theme import Depth, Layer, Light, parts_of
from scroller_themes.alpine import sky
from scroller_themes.alpine.land import road
from scroller_themes.alpine.land.ranges import MountainRange
from scroller_themes.alpine.land.slopes import FAR, FOOTHILLS, PEAKS, RIDGES, VALLEY, Slopes
from scroller_themes.alpine.landmarks.sites import sights
from scroller_themes.alpine.materials import AlpineMaterial

SNOW = "#ffffff"
BLUE_SNOW = "#f0e8fc"
NEEDLES = "#24485c"
LAMPLIGHT = "#ffcf78"


def ice(light: Light) -> Colour:
    """The colour of ice, which keeps some blue in any light."""
    return mix(mix(light.shade, light.direct, 0.3), "#58ccf4", 0.5 - 0.15 * light.dark)


def meltwater(light: Light) -> Colour:
    """The colour of a lake: greener than ice, so that it does not pass for something to drive on."""
    return mix(light.shade, "#20d0dc", 0.7 - 0.3 * light.dark)


def whitewash(light: Light) -> Colour:
    """The colour of white walls: paler than the sky at low sun, so that a dome stands out."""
    return mix(light.direct, SNOW, 0.6 * (1 - light.dark))


def cloud(lit: float, opacity: float) -> Callable[[Light], Colour]:
    """A cloud colour that fades after dark, so that the stars show."""
    return lambda light: with_opacity(mix(light.shade, light.direct, lit), opacity * (1 - 0.68 * light.dark))


def aurora(colour: str, opacity: float) -> Callable[[Light], Colour]:
    """An aurora colour, which shows only after dark."""
    return lambda light: with_opacity(colour, opacity * light.dark)


def faces(
    hills: MountainRange | Slopes, turn: float, west: str = SNOW, east: str = BLUE_SNOW
) -> tuple[Layer, Layer]:
    """A range in two tones, which trade places when the sun is `turn` of the way over to the right.

    For a moment they are alike, so each range does it quickly and at an hour of its own.
    """
    body, haste = hills.body, 4
    return (
        Layer(body, east, lit=0.4 - turn * haste, facing=haste),
        Layer(hills.west_faces, west, lit=0.4 + turn * haste, facing=-haste, within=body),
    )


DEPTHS = (
    Depth(
        name="aurora",
        parallax=0.01,
        drift=0.25,
        layers=(
            Layer(sky.aurora_crown, aurora("#a060f0", 0.42), weather="aurora", blur=0.55, fade=(12.2, 9)),
            Layer(sky.aurora_glow, aurora("#20e8b0", 0.47), weather="aurora", blur=1.2),
            Layer(sky.aurora_rays, aurora("#80ffc8", 0.66), weather="aurora", blur=0.27, fade=(12.2, 8)),
        ),
    ),
    Depth(
        name="clouds",
        parallax=0.015,
        drift=-0.12,
        haze=0.3,
        layers=(
            Layer(sky.clouds, cloud(0.75, 0.53), fair=True),
            Layer(sky.cloud_bellies, cloud(1, 0.82), fair=True),
        ),
    ),
    Depth(name="far", parallax=0.025, haze=0.62, mist=0.9, mist_between=(4.2, 1), layers=faces(FAR, 0.16)),
    Depth(
        name="peaks",
        parallax=0.05,
        haze=0.19,
        mist=0.95,
        mist_between=(4.2, -0.6),
        layers=(
            *faces(PEAKS, 0.4),
            # These turn before the faces do, and so keep the peaks in relief meanwhile.
            Layer(PEAKS.gullies, BLUE_SNOW, lit=-0.3, facing=3.6, within=PEAKS.west_faces),
            Layer(PEAKS.cliffs, "#504c9088", lit=0.15, within=PEAKS.body),
        ),
    ),
    Depth(
        name="ridges",
        parallax=0.11,
        haze=0.4,
        mist=0.8,
        mist_between=(1.4, -2.2),
        layers=(
            *faces(RIDGES.hills, 0.26, "#b8c4f4", "#b8b4ec"),
            Layer(RIDGES.woods, "#40608c", lit=0.2),
        ),
    ),
    Depth(
        name="sights",
        parallax=0.17,
        haze=0.25,
        mist=0.8,
        mist_between=(1.5, -3),
        layers=(
            Layer(parts_of(sights, AlpineMaterial.ROCK), "#545890", lit=0.1),
            Layer(parts_of(sights, AlpineMaterial.FACET), "#8880bc", lit=0.5),
            Layer(parts_of(sights, AlpineMaterial.TIMBER), "#9c5848", lit=0.6),
            Layer(parts_of(sights, AlpineMaterial.SNOW), whitewash),
            Layer(parts_of(sights, AlpineMaterial.DARK), NEEDLES, lit=0.2),
            Layer(parts_of(sights, AlpineMaterial.LAMP), LAMPLIGHT, lamp=True),
        ),
    ),
    Depth(
        name="foothills",
        parallax=0.21,
        haze=0.33,
        mist=0.75,
        mist_between=(-1, -3.8),
        layers=(
            *faces(FOOTHILLS, 0.12, "#ccdcff", "#d8d4fc"),
            Layer(FOOTHILLS.ice, ice),
            Layer(FOOTHILLS.woods, "#305478", lit=0.2),
        ),
    ),
    Depth(
        name="valley",
        parallax=0.35,
        haze=0.22,
        layers=(
            *faces(VALLEY, 0.33, "#b4ccfc", "#c4c4f8"),
            Layer(VALLEY.ice, ice),
            Layer(VALLEY.woods, "#2c5070", lit=0.2),
        ),
    ),
    Depth(
        name="gusts",
        parallax=0.4,
        drift=-13,
        layers=(Layer(sky.spindrift, "#ffffff70", lit=1, weather="blizzard", blur=0.8),),
    ),
    Depth(
        name="road",
        parallax=1,
        layers=(
            Layer(parts_of(road.roadside, AlpineMaterial.FAR_SNOW), "#c0d4f8", lit=0.2),
            Layer(road.rock, "#505c8c", lit=0.1),
            Layer(road.facets, "#6c78b0", lit=0.15),
            Layer(parts_of(road.roadside, AlpineMaterial.WATER), meltwater),
            Layer(parts_of(road.roadside, AlpineMaterial.BLUE_ICE), "#3cb0f8", lit=0.3),
            Layer(parts_of(road.roadside, AlpineMaterial.DEEP_ICE), "#2050a8", lit=0.2),
            Layer(road.timber, "#7c5048", lit=0.5),
            Layer(parts_of(road.roadside, AlpineMaterial.DARK), NEEDLES, lit=0.3),
            Layer(road.ice, ice),
            Layer(road.shaded_snow, SNOW, lit=0.32),
            Layer(road.hollows, "#e8f0ff", lit=0.05),
            Layer(road.snow, SNOW, lit=1),
            Layer(parts_of(road.roadside, AlpineMaterial.STONE), "#484c78", lit=0.2),
            Layer(parts_of(road.roadside, AlpineMaterial.GLEAM), "#b0f0ff38", lit=0.7),
            Layer(parts_of(road.roadside, AlpineMaterial.LAMP), LAMPLIGHT, lamp=True),
        ),
    ),
    Depth(
        name="treetops",
        parallax=road.TREETOPS_PARALLAX,
        layers=(
            Layer(parts_of(road.treetops, AlpineMaterial.DARK, AlpineMaterial.ROCK), "#183048"),
            Layer(
                parts_of(road.treetops, AlpineMaterial.SNOW, AlpineMaterial.SHADED_SNOW), "#b0c0e8", lit=0.05
            ),
        ),
    ),
)

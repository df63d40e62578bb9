"""The depths from the sky to the foreground, with the colour of each layer."""

from collections.abc import Callable
from functools import partial

from scroller.art import Colour, mix, with_opacity
from scroller.theme import Depth, Layer, Light, parts_of
from scroller_themes.alpine import clouds, sky
from scroller_themes.alpine.land import earth, road
from scroller_themes.alpine.land.ranges import MountainRange
from scroller_themes.alpine.land.slopes import FAR, FOOTHILLS, PEAKS, RIDGES, VALLEY, Slopes
from scroller_themes.alpine.landmarks.sites import sights
from scroller_themes.alpine.materials import AlpineMaterial

SNOW = "#ffffff"
BLUE_SNOW = "#f0e8fc"
NEEDLES = "#24485c"
WASH = "#e8e8ff60"
LAMPLIGHT = "#ffcf78"


def ice(light: Light) -> Colour:
    """The colour of ice, which keeps some blue in any light."""
    return mix(mix(light.shade, light.direct, 0.3), "#58ccf4", 0.5 - 0.15 * light.dark)


def crystal(light: Light) -> Colour:
    """The colour of amethyst, which is nearly as bright at night as by day."""
    return mix(light.shade, "#8860d8", 0.65)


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
        parallax=0.02,
        drift=-0.16,
        haze=0.15,
        layers=(
            Layer(parts_of(clouds.high_clouds, AlpineMaterial.CLOUD), cloud(0.5, 0.75), fair=True),
            Layer(parts_of(clouds.high_clouds, AlpineMaterial.CLOUD_LIGHT), cloud(1, 0.66), fair=True),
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
            Layer(parts_of(clouds.summit_clouds, AlpineMaterial.CLOUD), cloud(0.6, 0.5), fair=True),
            Layer(parts_of(clouds.summit_clouds, AlpineMaterial.CLOUD_LIGHT), cloud(1, 0.62), fair=True),
            *faces(PEAKS, 0.4),
            # These turn before the faces do, and so keep the peaks in relief meanwhile.
            Layer(PEAKS.gullies, BLUE_SNOW, lit=-0.3, facing=3.6, within=PEAKS.west_faces),
            Layer(PEAKS.cliffs, "#504c9088", lit=0.15, within=PEAKS.body),
        ),
    ),
    Depth(
        name="cloud sea",
        parallax=0.075,
        drift=-0.1,
        haze=0.12,
        layers=(
            Layer(partial(clouds.cloud_sea, row=0), SNOW, lit=1),
            Layer(partial(clouds.cloud_sea, row=0), SNOW, lit=0.45, fade=(3.1, 1.4)),
            Layer(partial(clouds.cloud_sea, row=1), SNOW, lit=1),
            Layer(partial(clouds.cloud_sea, row=1), SNOW, lit=0.5, fade=(2, 0.2)),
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
            Layer(parts_of(sights, AlpineMaterial.ROCK), "#706ca8", lit=0.1, facing=1),
            Layer(parts_of(sights, AlpineMaterial.FACET), "#8078b4", lit=0.5, facing=-1),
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
            Layer(parts_of(road.roadside, AlpineMaterial.BARK), "#7c5048", lit=0.5),
            Layer(parts_of(road.roadside, AlpineMaterial.NEEDLES), NEEDLES, lit=0.3),
            Layer(parts_of(road.roadside, AlpineMaterial.WEST_BOUGH_SNOW), SNOW, lit=0.8, facing=-1.1),
            Layer(parts_of(road.roadside, AlpineMaterial.EAST_BOUGH_SNOW), SNOW, lit=0.5, facing=1.1),
            Layer(road.rock, "#606ca0", lit=0.15),
            Layer(earth.pale_beds, "#707aac", lit=0.2),
            Layer(road.cavities, "#4c5484", lit=0.08),
            Layer(parts_of(road.roadside, AlpineMaterial.FACET), "#8c94c4", lit=0.25),
            Layer(parts_of(road.roadside, AlpineMaterial.WATER), meltwater),
            Layer(parts_of(road.roadside, AlpineMaterial.BLUE_ICE), "#3cb0f8", lit=0.3),
            Layer(parts_of(road.roadside, AlpineMaterial.DEEP_ICE), "#2050a8", lit=0.2),
            Layer(road.timber, "#7c5048", lit=0.5),
            Layer(parts_of(road.roadside, AlpineMaterial.DARK), NEEDLES, lit=0.3),
            Layer(parts_of(road.roadside, AlpineMaterial.CRYSTAL), crystal),
            Layer(road.ice, ice),
            Layer(parts_of(road.roadside, AlpineMaterial.WEST_SIDE), WASH, lit=0.7, facing=-1.2),
            Layer(parts_of(road.roadside, AlpineMaterial.EAST_SIDE), WASH, lit=0.3, facing=1.2),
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
            Layer(parts_of(road.treetops, AlpineMaterial.NEEDLES, AlpineMaterial.ROCK), "#183048"),
            Layer(
                parts_of(
                    road.treetops,
                    AlpineMaterial.SNOW,
                    AlpineMaterial.WEST_BOUGH_SNOW,
                    AlpineMaterial.EAST_BOUGH_SNOW,
                ),
                "#b0c0e8",
                lit=0.05,
            ),
        ),
    ),
)

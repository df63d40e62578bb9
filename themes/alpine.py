"""High mountains in winter, drawn in sharp diagonals."""

from collections.abc import Callable

from scroller.art import Colour, mix, with_opacity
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
from scroller_themes.land import alpine_road as road
from scroller_themes.land import alpine_sky as sky
from scroller_themes.land.alpine_lights import LIGHTS
from scroller_themes.land.alpine_ranges import Range
from scroller_themes.land.alpine_slopes import FAR, FOOTHILLS, PEAKS, RIDGES, VALLEY, Slopes
from scroller_themes.land.alpine_stuff import Stuff
from scroller_themes.land.common import crescent
from scroller_themes.landmarks.alpine import sights
from scroller_themes.sounds.alpine import SOUND
from scroller_themes.vehicles.rally_car import TERRAIN, VEHICLE

SNOW, BLUE_SNOW, NEEDLES, LAMPLIGHT = "#ffffff", "#f0e8fc", "#24485c", "#ffcf78"


def ice(light: Light) -> Colour:
    """Ice keeps some blue of its own in any light."""
    return mix(mix(light.shade, light.direct, 0.3), "#58ccf4", 0.5 - 0.15 * light.dark)


def whitewash(light: Light) -> Colour:
    """Paler than the low sun's sky, which a dome would otherwise vanish into."""
    return mix(light.direct, SNOW, 0.6 * (1 - light.dark))


def cloud(lit: float, opacity: float) -> Callable[[Light], Colour]:
    """Thinner after dark, to leave the sky to the stars."""
    return lambda light: with_opacity(mix(light.shade, light.direct, lit), opacity * (1 - 0.68 * light.dark))


def aurora(colour: str, opacity: float) -> Callable[[Light], Colour]:
    """Its own light, which only the dark lets through."""
    return lambda light: with_opacity(colour, opacity * light.dark)


def faces(hills: Range | Slopes, turn: float, west: str = SNOW, east: str = BLUE_SNOW) -> tuple[Layer, Layer]:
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
            Layer(parts_of(sights, Stuff.ROCK), "#545890", lit=0.1),
            Layer(parts_of(sights, Stuff.FACET), "#8880bc", lit=0.5),
            Layer(parts_of(sights, Stuff.TIMBER), "#9c5848", lit=0.6),
            Layer(parts_of(sights, Stuff.SNOW), whitewash),
            Layer(parts_of(sights, Stuff.DARK), NEEDLES, lit=0.2),
            Layer(parts_of(sights, Stuff.LAMP), LAMPLIGHT, lamp=True),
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
            Layer(road.rock, "#505c8c", lit=0.1),
            Layer(road.facets, "#6c78b0", lit=0.15),
            Layer(road.timber, "#7c5048", lit=0.5),
            Layer(parts_of(road.roadside, Stuff.DARK), NEEDLES, lit=0.3),
            Layer(road.ice, ice),
            Layer(road.shaded_snow, SNOW, lit=0.32),
            Layer(road.hollows, "#e8f0ff", lit=0.05),
            Layer(road.snow, SNOW, lit=1),
            Layer(parts_of(road.roadside, Stuff.LAMP), LAMPLIGHT, lamp=True),
        ),
    ),
    Depth(
        name="treetops",
        parallax=1.2,
        layers=(
            Layer(parts_of(road.treetops, Stuff.DARK, Stuff.ROCK), "#183048"),
            Layer(parts_of(road.treetops, Stuff.SNOW, Stuff.SHADED_SNOW), "#b0c0e8", lit=0.05),
        ),
    ),
)

WEATHERS = (
    Weather(
        name="snowfall",
        often=0.7,
        veil="#d8e4ff",
        thickness=0.52,
        mist=0.4,
        wind=-1,
        particles=(
            *(
                Particles(
                    colour=SNOW, count=34, size=5, picture=sky.flurry(kind), fall=1.3 + kind / 4, flutter=0.4
                )
                for kind in range(3)
            ),
            Particles(colour=SNOW, count=30, size=0.36, fall=2.2, flutter=0.5),
        ),
    ),
    Weather(
        name="blizzard",
        often=0.35,
        veil="#bcc4ff",
        thickness=0.84,
        mist=0.8,
        wind=-15,
        particles=(
            Particles(colour="#ffffffd0", count=80, size=3.8, picture=sky.streaks, fall=4.5, streak=True),
            Particles(colour=SNOW, count=50, size=4, picture=sky.flurry(0), fall=3.5, flutter=0.6),
        ),
    ),
    Weather(name="aurora", often=2.5, hours=(19.8, 4.8)),
)

THEME = Theme(
    name="alpine",
    order=2,
    home_seed=7,
    start_hour=6.7,
    lights=LIGHTS,
    depths=DEPTHS,
    sun=Disc(radius=3.2, halo=10, picture=sky.sun),
    moon=Disc(radius=0.75, halo=6, picture=crescent(0.42, 0.22, 0.88, "#ffffff1c")),
    regions=("woods", "pass", "glacier", "pasture"),
    landmarks=("cable car", "cabin", "viaduct", "village", "observatory"),
    particles=(Particles(colour="#ffffffc0", count=30, size=0.14, fall=0.6, flutter=0.5),),
    weathers=WEATHERS,
    spray=Spray(puff="#ffffffa0", grain=SNOW, amount=1.3),
    birds=Birds(colour="#283050", wingspan=0.55, flock=(3, 7), wingbeats=2.2),
    vehicle=VEHICLE,
    terrain=TERRAIN,
    sound=SOUND,
    course=courses.ALPINE,
    garage=garages.ALPINE,
)

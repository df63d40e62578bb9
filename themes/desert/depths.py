"""The depths from the sky to the foreground, with the colour of each layer."""

from functools import partial

from scroller.art import Colour, mix, multiply, with_opacity
from scroller.theme import ContentProvider, Depth, Layer, Light, Stand, parts_of
from scroller_themes.desert import clouds, sky
from scroller_themes.desert.earth import strata
from scroller_themes.desert.earth.finds import buried_things
from scroller_themes.desert.land import piece_backs, piece_solids, road
from scroller_themes.desert.land.buttes import Buttes
from scroller_themes.desert.land.sands import LandmarkSands, Sands
from scroller_themes.desert.materials import EAST, WEST, DesertMaterial

ROCK, LIT_ROCK = "#c45c50", "#f08058"
SCRUB = "#404058"

MESAS = Buttes(plain=1.5, spacing=7, heights=(3, 5.5), scale=0.5)
MONUMENTS = Buttes(plain=0.9, spacing=13, heights=(4.6, 6.6), shyness=0.85, clearing=8)
FAR_SANDS = Sands(floor=0.6, length=7, height=2.2, least=0.15, scale=0.13)
LANDMARK_SANDS = LandmarkSands(floor=0.1, length=10, height=2.9, scale=0.27)
LOW_SANDS = Sands(floor=-2.1, length=12, height=2.6, least=0.3, scale=0.3)
NEAR_SANDS = Sands(floor=-4.4, length=14, height=2.8, least=0.45, scale=0.36, terraces=2)
PLANTS = parts_of(road.roadside, DesertMaterial.DARK)


def cirrus(light: Light) -> Colour:
    return with_opacity(mix(light.sky[4], light.direct, 0.6), 0.5 - 0.32 * light.dark)


def cloud_top(light: Light) -> Colour:
    return mix(mix(light.direct, light.sky[4], 0.35), light.sky[2], 0.12 + 0.6 * light.dark)


def cloud_flank(light: Light) -> Colour:
    return mix(cloud_top(light), cloud_base(light), 0.48)


def cloud_base(light: Light) -> Colour:
    return mix(mix(light.sky[2], light.haze, 0.55), light.shade, 0.14 + 0.3 * light.dark)


def rain_cloud(light: Light) -> Colour:
    return mix(mix(light.shade, light.sky[0], 0.45), light.sky[3], 0.25 * light.dark)


def rain(light: Light) -> Colour:
    return with_opacity(rain_cloud(light), 0.5)


def water(light: Light) -> Colour:
    return mix(mix("#00a8e8", light.sky[0], 0.3), light.sky[2], light.dark)


def plaster(light: Light) -> Colour:
    """The colour of bone and adobe: paler than any lit sand, so that they stand out."""
    return mix(light.direct, "#fff4e4", 0.6 - 0.4 * light.dark)


def pale_stone(light: Light) -> Colour:
    """The colour of a hazardous stone's bright facet, which night hardly dims."""
    return mix(light.direct, "#fff8ec", 0.65)


def dust(light: Light) -> Colour:
    """The colour of dust, which stays warm even by moonlight."""
    return mix(mix(light.mist, light.direct, 0.35), "#8c5840", 0.75 * light.dark)


def blown_sand(light: Light) -> Colour:
    return with_opacity(mix(multiply(light.direct, "#ffd8b8"), dust(light), light.dark), 0.47)


def dust_shadow(light: Light) -> Colour:
    return with_opacity(multiply(light.haze, "#d8b0b0"), 0.5)


def sides(stand: Stand, body: ContentProvider, colour: str, lit: float = 0.5) -> tuple[Layer, Layer]:
    """The west and east faces of a stand's figures. Each is bright while the sun is on its side."""
    return (
        Layer(parts_of(stand, DesertMaterial.WEST_FACE), colour, lit=lit - 0.08, facing=-0.62, within=body),
        Layer(parts_of(stand, DesertMaterial.EAST_FACE), colour, lit=lit + 0.08, facing=0.62, within=body),
    )


def dune_layers(row: Sands, sand: str, slip_face: str, lit: float) -> tuple[Layer, Layer]:
    return (
        Layer(row.sand, sand, lit=lit - 0.06, facing=0.16),
        Layer(row.slip_faces, slip_face, lit=0.3, facing=-0.3, within=row.sand),
    )


DEPTHS = (
    Depth(
        name="clouds",
        parallax=0.018,
        drift=-0.12,
        layers=(
            Layer(clouds.high_ice, cirrus, fair=True),
            Layer(clouds.heaps, cloud_top, fair=True),
            Layer(clouds.flanks, cloud_flank, within=clouds.heaps, fair=True),
            Layer(clouds.bases, cloud_base, within=clouds.heaps, fair=True),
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
            Layer(MESAS.rock, ROCK, lit=0.4, facing=-0.6),
            Layer(
                parts_of(MESAS.figures, DesertMaterial.EAST_FACE),
                LIT_ROCK,
                lit=0.55,
                facing=0.7,
                within=MESAS.rock,
            ),
        ),
    ),
    Depth(
        name="monuments",
        parallax=0.08,
        haze=0.34,
        mist=0.7,
        mist_between=(4.2, 0.4),
        layers=(
            Layer(MONUMENTS.rock, ROCK, lit=0.25),
            *sides(MONUMENTS.figures, MONUMENTS.rock, LIT_ROCK),
            Layer(parts_of(MONUMENTS.figures, DesertMaterial.SEAM), "#70283050", within=MONUMENTS.rock),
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
            Layer(LANDMARK_SANDS.rock, ROCK, lit=0.32),
            *sides(LANDMARK_SANDS.figures, LANDMARK_SANDS.rock, LIT_ROCK, 0.55),
            *dune_layers(LANDMARK_SANDS, "#ffb470", "#e48c70", 0.85),
            Layer(LANDMARK_SANDS.water, water),
            Layer(LANDMARK_SANDS.plaster, plaster),
            Layer(LANDMARK_SANDS.plants_and_iron, SCRUB, lit=0.3),
            Layer(parts_of(LANDMARK_SANDS.figures, DesertMaterial.LAMP), "#ffe08c", lamp=True),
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
            Layer(piece_backs.sandstone, "#d87878", lit=0.54),
            *(
                Layer(
                    partial(piece_backs.faces, side=side),
                    "#ec8c78",
                    lit=0.54 + side * 0.12,
                    facing=side * 0.4,
                    within=piece_backs.sandstone,
                )
                for side in (WEST, EAST)
            ),
            Layer(piece_backs.shadows, "#70387050", lit=0.2, within=piece_backs.sandstone),
            Layer(piece_backs.darkness, "#74447c", lit=0.15),
            Layer(piece_backs.pools, "#48b0d0", lit=0.8),
            Layer(PLANTS, "#407064", lit=0.25),
            *sides(road.roadside, PLANTS, "#80a474", 0.42),
            Layer(road.crust, "#ffe4b8", lit=1),
            Layer(strata.sand, "#e08860", lit=0.55),
            Layer(strata.clay, "#c86c54", lit=0.48),
            Layer(strata.bedrock, "#904c5c", lit=0.36),
            Layer(strata.shale, "#ac5c58", lit=0.42),
            Layer(strata.seams_and_stones, "#ffb88048", lit=0.65),
            Layer(parts_of(buried_things, DesertMaterial.HOLLOW), "#68385c", lit=0.22),
            Layer(parts_of(buried_things, DesertMaterial.ROCK), "#d08068", lit=0.5),
            Layer(parts_of(buried_things, DesertMaterial.TURQUOISE), "#509ca0", lit=0.5),
            Layer(strata.bones, "#ecbc9c", lit=0.6),
            Layer(parts_of(buried_things, DesertMaterial.LAMP), "#f8a860", lamp=True),
            Layer(piece_solids.stones, "#50486c", lit=0.35),
            Layer(piece_solids.stone_faces, pale_stone, within=piece_solids.stones),
        ),
    ),
    Depth(name="verge", parallax=1.18, layers=(Layer(road.verge, "#482444"),)),
)

"""The depths from the sky to the foreground, with the colour of each layer."""

from scroller.art import Colour, mix, multiply, with_opacity
from scroller.theme import Depth, Layer, Light, parts_of
from scroller_themes.desert import sky
from scroller_themes.desert.land import piece_backs, road
from scroller_themes.desert.land.buttes import Buttes
from scroller_themes.desert.land.sands import LandmarkSands, Sands
from scroller_themes.desert.materials import DesertMaterial

ROCK, LIT_ROCK = "#b8544c", "#fc8c60"
SCRUB = "#404058"

MESAS = Buttes(plain=1.5, spacing=7, heights=(3, 5.5), scale=0.5)
MONUMENTS = Buttes(plain=0.9, spacing=13, heights=(4.6, 6.6), shyness=0.85, clearing=8)
FAR_SANDS = Sands(floor=0.6, length=7, height=2.2, least=0.15, scale=0.13)
LANDMARK_SANDS = LandmarkSands(floor=0.1, length=10, height=2.9, scale=0.27)
LOW_SANDS = Sands(floor=-2.1, length=12, height=2.6, least=0.3, scale=0.3)
NEAR_SANDS = Sands(floor=-4.4, length=14, height=2.8, least=0.45, scale=0.36, terraces=2)
PLANTS = parts_of(road.roadside, DesertMaterial.DARK)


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


def on_rock(
    row: Buttes | LandmarkSands, material: DesertMaterial, colour: str, lit: float = 0, facing: float = 0
) -> Layer:
    return Layer(parts_of(row.figures, material), colour, lit=lit, facing=facing, within=row.rock)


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
            on_rock(MESAS, DesertMaterial.EAST_FACE, LIT_ROCK, lit=0.7, facing=0.6),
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
            on_rock(MONUMENTS, DesertMaterial.WEST_FACE, "#e87854", lit=0.25, facing=-0.9),
            on_rock(MONUMENTS, DesertMaterial.EAST_FACE, LIT_ROCK, lit=0.72, facing=0.7),
            on_rock(MONUMENTS, DesertMaterial.SEAM, "#70283050"),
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
            Layer(LANDMARK_SANDS.rock, "#b85850", lit=0.3, facing=-0.25),
            on_rock(LANDMARK_SANDS, DesertMaterial.EAST_FACE, LIT_ROCK, lit=0.85, facing=0.2),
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
            Layer(piece_backs.sunny_faces, "#f09078", lit=0.76, facing=0.15, within=piece_backs.sandstone),
            Layer(piece_backs.shadows, "#70387050", lit=0.2, within=piece_backs.sandstone),
            Layer(piece_backs.darkness, "#74447c", lit=0.15),
            Layer(piece_backs.pools, "#48b0d0", lit=0.8),
            Layer(PLANTS, "#386460", lit=0.25, facing=-0.15),
            Layer(
                parts_of(road.roadside, DesertMaterial.EAST_FACE),
                "#94ac78",
                lit=0.6,
                facing=0.25,
                within=PLANTS,
            ),
            Layer(road.crust, "#ffe4b8", lit=1),
            Layer(road.sand, "#d8785c", lit=0.45),
            Layer(road.clay, "#b05850", lit=0.35),
            Layer(road.bedrock, "#6c3850", lit=0.2),
            Layer(road.shale, "#8c444c", lit=0.28),
            Layer(road.ripples_and_stones, "#ffb88050", lit=0.7),
            Layer(road.fossils, "#f8d8b8b0", lit=0.6),
            Layer(road.dark_stones, "#50486c", lit=0.35),
            Layer(road.pale_facets, pale_stone, within=road.dark_stones),
        ),
    ),
    Depth(name="verge", parallax=1.18, layers=(Layer(road.verge, "#482444"),)),
)

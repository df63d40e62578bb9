"""The ages of sediment under the road, from the sand down to the bedrock."""

from __future__ import annotations

from scroller.theme import Page, Profile, draw_stand
from scroller_themes.desert.earth import fossils
from scroller_themes.desert.earth.finds import SOIL_DEPTH, buried_things
from scroller_themes.desert.land.piece_solids import abutments, slabs_and_loops
from scroller_themes.desert.land.road import roadside
from scroller_themes.desert.materials import DesertMaterial
from scroller_themes.library.deep_earth import beds
from scroller_themes.library.underground import band, buried, buried_stones, is_solid, underground


def _rock_top(page: Page) -> Profile:
    return underground(page, "bedrock", SOIL_DEPTH - 0.2, 0.4, 9)


def sand(page: Page) -> None:
    page.below(underground(page, "crust", 0.13, 0.05, 2))
    slabs_and_loops(page, 0.14)


def clay(page: Page) -> None:
    page.below(underground(page, "clay", 1.1, 0.35, 8))
    band(page, "clay seam", 0.8, 0.1, 0.25)
    slabs_and_loops(page, 0.4)


def bedrock(page: Page) -> None:
    page.below(_rock_top(page))
    slabs_and_loops(page, SOIL_DEPTH)


def shale(page: Page) -> None:
    beds(page, "shale", _rock_top(page), spacing=2.1, thickness=1.25, deepest=22)


def seams_and_stones(page: Page) -> None:
    """Everything that is a little paler than the earth around it."""
    for x, rng in page.scatter("ripples", 0.8, 1.6, lambda x: 0.6 + 0.4 * page.region("dunes", x)):
        depth = rng.uniform(0.24, 0.7)
        length = rng.uniform(0.5, 1.4)
        if not is_solid(page, x + length / 2, page.brim(x) - depth, length / 2):
            continue
        wave = [
            (x + length * step / 4, page.brim(x + length * step / 4) - depth - 0.025 * step)
            for step in range(5)
        ]
        page.polygon(wave + [(along, y - 0.05) for along, y in wave[3:0:-1]])
    buried_stones(page, "gravel", 0.8, (1.0, 1.8), (0.04, 0.13))
    buried_stones(page, "boulders", 2.4, (1.4, 2), (0.08, 0.3), 0.5)
    beds(page, "seams", _rock_top(page), spacing=1.5, thickness=0.24, deepest=10)
    draw_stand(page, roadside, DesertMaterial.ROOT)


def bones(page: Page) -> None:
    abutments(page)
    draw_stand(page, buried_things, DesertMaterial.PLASTER)
    for rng in buried(page, "fossils", 30, 1, (1.1, 1.7), lambda x: 0.7 * (1 - x // 30 % 2)):
        with page.at(0, 0, flip=rng.random() < 0.5):
            rng.choice((fossils.ammonite, fossils.fish, fossils.thighbone, fossils.longhorn))(page, rng)

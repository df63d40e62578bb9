"""What stands behind a set piece and is not solid. It is paler than the land, and has no bright crust."""

from __future__ import annotations

from scroller.theme import Page
from scroller_themes.desert.land.canyon_walls import canyon_walls
from scroller_themes.desert.land.columns import columns

_REACH = 2.0
_CREEK_DEPTH = 0.8


def _cave_backs(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            if slab.dark:
                floor = [(x, page.ground(x) - 1) for x, _ in reversed(slab.underside)]
                page.polygon([*((x, y + 0.5) for x, y in slab.underside), *floor])


def sandstone(page: Page) -> None:
    _cave_backs(page)
    for wall in canyon_walls(page):
        wall.body()
    for column in columns(page):
        column.body(page)


def sunny_faces(page: Page) -> None:
    for wall in canyon_walls(page):
        wall.sunny_faces()
    for column in columns(page):
        column.sunny_face(page)


def shadows(page: Page) -> None:
    _cave_backs(page)
    for wall in canyon_walls(page):
        wall.shadows()
    for column in columns(page):
        column.shadows(page)


def darkness(page: Page) -> None:
    for wall in canyon_walls(page):
        wall.darkness()


def pools(page: Page) -> None:
    """Open water, and the creek at the bottom of each canyon."""
    for feature in page.features(reach=_REACH):
        for pit in feature.pits:
            bed = feature.floor_at((pit.left + pit.right) / 2)
            page.rectangle(pit.left, bed - 2, pit.right - pit.left, 2 + _CREEK_DEPTH)
        for water in feature.waters:
            bottom = min(feature.floor) - 1
            page.rectangle(water.left, bottom, water.right - water.left, water.level - bottom)

"""Lays a menu out around the car, so that the car stays in view."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.loop import Game
from scroller.ui.area import Area
from scroller.ui.menu_canvas import MenuCanvas

_GAP = 0.25


def car_area(game: Game, canvas: MenuCanvas) -> Area:
    """Where on the menu the car is, whichever way up it lies."""
    drive, scene = game.switcher.active
    x, y = scene.camera.to_view(drive.state.x, drive.state.y)
    reach = max(abs(along) for along, _ in drive.vehicle.hull) + 0.3
    unit = canvas.ui.unit
    side = 2 * reach * scene.camera.scale / unit
    return Area.around(x / unit - canvas.right, y / unit - canvas.bottom, side, side)


def stack(column: Area, heights: Sequence[float], car: Area) -> list[Area | None]:
    """A place for each block, as high in the column as the car allows. None for one that finds no room."""
    spaces = [column]
    if car.left < column.right and column.left < car.right:
        above = min(car.top, column.bottom) - column.top
        below = column.bottom - max(car.bottom, column.top)
        spaces = [column.cut_top(above)[0], column.cut_bottom(below)[0]]
    places: list[Area | None] = []
    for height in heights:
        place = None
        for index, space in enumerate(spaces):
            if space.height >= height:
                place, spaces[index] = space.cut_top(height, _GAP)
                break
        places.append(place)
    return places

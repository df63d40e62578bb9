"""Where each part of the showroom goes, in a wide window and in an upright one."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.game.screens.common.menu import BUTTON, PAGER_HEIGHT
from scroller.ui.area import GAP, Area

_NARROWEST_CARD = 2.7
_WIDEST_CARD = 4.6
_TABS = 1.05


class Layout(NamedTuple):
    name: Area
    traits: Area
    trait_columns: int
    stand: Area
    action: Area
    """The button that buys or chooses the vehicle."""
    tabs: Area
    panel: Area
    """For the upgrades, paints or drivers."""
    caption: Area
    vehicles: Area
    vehicle_columns: int
    vehicle_rows: int


def wide(body: Area, vehicle_count: int) -> Layout:
    columns = min(vehicle_count, int((body.width + GAP) / (_NARROWEST_CARD + GAP)))
    if vehicle_count > columns:
        body = body.cut_bottom(PAGER_HEIGHT - 0.4, 0)[1]
    vehicles, body = body.cut_bottom(2.9, 0.7)
    vehicles = vehicles.at_most(columns * (_WIDEST_CARD + GAP))
    is_roomy = body.width > 27
    side, body = body.cut_right(9.0 if is_roomy else 7.8, 0.5)
    tabs, side = side.cut_top(_TABS)
    caption, panel = side.cut_bottom(0.5, 0.25)
    if is_roomy:
        words, body = body.cut_left(6.6, 0.3)
        name, traits = words.cut_top(4.6)
        traits, trait_columns = traits.cut_top(4.9)[0], 1
    else:
        words, body = body.cut_top(2.6, 0)
        name, traits = words.cut_left(7.2)  # the bars reach up beside the title
        traits, trait_columns = traits._replace(height=4.0, top=traits.top - 1.6), 1
    action, stand = body.cut_bottom(BUTTON, 0.2)
    return Layout(
        name, traits, trait_columns, stand, action.at_most(7.6), tabs, panel, caption, vehicles, columns, 1
    )


def upright(body: Area, vehicle_count: int) -> Layout:
    columns = 4
    rows = min(math.ceil(vehicle_count / columns), 2)
    if vehicle_count > columns * rows:
        body = body.cut_bottom(PAGER_HEIGHT - 0.4, 0)[1]
    vehicles, body = body.cut_bottom(rows * 2.3 - 0.3, 0.25)
    caption, body = body.cut_bottom(0.5, 0.2)
    panel, body = body.cut_bottom(4.1, 0.35)
    tabs, body = body.cut_bottom(_TABS, 0.3)
    traits, body = body.cut_bottom(2.25, 0.15)
    words, stand = body.cut_top(1.5, 0.1)
    action, name = words.cut_right(6.9, 0.3)
    return Layout(
        name, traits, 2, stand, action.cut_top(BUTTON)[0], tabs, panel, caption, vehicles, columns, rows
    )

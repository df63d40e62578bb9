"""How buttons, choices and cards look."""

from __future__ import annotations

from scroller.game.screens.common.item import Item
from scroller.ui import icons
from scroller.ui.area import Area
from scroller.ui.menu_canvas import (
    ACCENT,
    BODY,
    FAINT,
    GLASS,
    GOLD,
    HEADING,
    LIT_GLASS,
    MUTED,
    SMALL,
    WHITE,
    MenuCanvas,
)

_TALL = 1.45
"""A button this high has large letters."""


def _plate_colour(item: Item, focused: bool) -> str:
    return ACCENT if item.primary else LIT_GLASS if focused else GLASS


def draw_button(canvas: MenuCanvas, item: Item, area: Area, focused: bool, coins: int) -> float:
    """A pill, or only an icon if the area is square. Gives the x that parts a choice's two arrows."""
    canvas.pill(area, _plate_colour(item, focused))
    canvas.rim(area, area.height / 2)
    size, inner, y = HEADING if area.height >= _TALL else BODY, area.inset(0.5, 0), area.y
    if item.icon and area.width < area.height * 1.3:
        canvas.icon(item.icon, area.x, y, size=area.height * 0.88)
        return area.x
    if item.is_on is not None:
        _label(canvas, item, inner.left, y, size, 0, inner.width - 1.6)
        _draw_switch(canvas, Area(area.right - 1.6, y - 0.35, 1.3, 0.7), item.is_on)
        return area.x
    if not item.shows_label:
        if item.turn:
            _draw_arrows(canvas, inner.left, inner.right, y, focused)
        value = item._replace(label=item.value)
        _label(canvas, value, area.x, y, size, 0.5, inner.width - (0.7 if item.turn else 0))
        return area.x
    if not (item.turn or item.value or item.price is not None):
        _label(canvas, item, area.x, y, size, 0.5, area.width - 0.7)
        return area.x
    start = inner.left + _label(canvas, item, inner.left, y, size, 0, area.width * 0.55)
    if item.turn:
        start = max(start + 0.5, area.x - area.width * 0.05)
        middle = (start + inner.right) / 2
        _draw_arrows(canvas, start, inner.right, y, focused)
        canvas.text(item.value, middle, y, size, 0.5, room=inner.right - start - 0.7)
        return middle
    if item.price is not None:
        colour = MUTED if item.price > coins else WHITE if item.primary else GOLD
        canvas.coins(item.price, inner.right, y, size, colour)
    else:
        canvas.text(item.value, inner.right, y, size, 1, MUTED, inner.right - start - 0.3)
    return area.x


def draw_caption(canvas: MenuCanvas, card: Area, name: str, note: str = "", chosen: bool = False) -> None:
    """A card's name and a line under it, at its foot, and the tick of the one that is chosen."""
    inner, size = card.inset(0.35, 0.5), HEADING if card.width >= 6 else BODY
    canvas.text(name, inner.left, inner.bottom - (0.7 if note else 0.05), size, room=inner.width)
    if note:
        canvas.text(note, inner.left, inner.bottom, SMALL, colour=MUTED, room=inner.width)
    if chosen:
        canvas.badge(icons.tick, card.right - 0.55, card.top + 0.55, width=0.7)


def _draw_arrows(canvas: MenuCanvas, left: float, right: float, y: float, focused: bool) -> None:
    for icon, x in ((icons.left, left), (icons.right, right)):
        canvas.icon(icon, x, y, WHITE if focused else MUTED)


def _draw_switch(canvas: MenuCanvas, area: Area, is_on: bool) -> None:
    canvas.pill(area, ACCENT if is_on else FAINT)
    x = area.right - area.height / 2 if is_on else area.left + area.height / 2
    canvas.disc(x, area.y, area.height - 0.18, WHITE)


def _label(
    canvas: MenuCanvas, item: Item, x: float, y: float, size: float, align: float, room: float
) -> float:
    if item.icon:
        return canvas.labelled(item.icon, item.label, x, y, size, align, room=room)
    return canvas.text(item.label, x, y, size, align, room=room)

"""How the showroom's cards, upgrades and bars look."""

from __future__ import annotations

from scroller.art.colour import with_opacity
from scroller.game.screens.shop.part_icons import PART_ICONS
from scroller.game.screens.shop.pictures import Outfit
from scroller.sim.upgrades import UPGRADES
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import (
    ACCENT,
    BODY,
    FAINT,
    GLASS,
    GOLD,
    GOOD,
    LIT_GLASS,
    MUTED,
    SMALL,
    WHITE,
    MenuCanvas,
)
from scroller.ui.traits import change_in, figures, traits
from scroller.ui.ui_sprites import INK

_CARD_OPACITY = 0.88
"""More than a button's, so that the world does not show through a small picture."""
FOOT = 0.75
"""The height of a card's line of words."""
DIMMED = "#c2bedc"
"""The tint of what the player does not have yet."""


def draw_card(canvas: MenuCanvas, card: Area, is_lit: bool = False) -> None:
    canvas.tile(card, with_opacity(LIT_GLASS if is_lit else GLASS, _CARD_OPACITY))


def draw_tick(canvas: MenuCanvas, card: Area) -> None:
    canvas.badge(icons.tick, card.right - 0.4, card.top + 0.4, width=0.6)


def draw_name(canvas: MenuCanvas, card: Area, name: str) -> None:
    foot = _foot(card)
    canvas.text(name, foot.x, foot.y, SMALL, 0.5, room=foot.width)


def draw_price(canvas: MenuCanvas, card: Area, price: int, coins: int) -> None:
    foot, colour = _foot(card), GOLD if price <= coins else MUTED
    canvas.labelled(icons.coin, numbers.whole(price), foot.x, foot.y, SMALL, 0.5, colour, foot.width)


def draw_price_tag(canvas: MenuCanvas, card: Area, price: int, coins: int) -> None:
    """In the top corner, for a card that has its name at its foot."""
    words, colour = numbers.whole(price), GOLD if price <= coins else MUTED
    width = min(canvas.ui.width(words, SMALL) + 1.05, card.width - 0.2)
    tag = Area(card.right - width - 0.1, card.top - 0.22, width, 0.62)
    canvas.pill(tag, INK)
    canvas.labelled(icons.coin, words, tag.x, tag.y, SMALL, 0.5, colour, tag.width - 0.2)


def draw_lock(canvas: MenuCanvas, card: Area, rank: int) -> None:
    foot = _foot(card)
    canvas.text(f"Rank {rank}", foot.x, foot.y, SMALL, 0.5, MUTED, foot.width)
    canvas.badge(icons.lock, card.right - 0.4, card.top + 0.4, GLASS, 0.6)


def draw_prompt(canvas: MenuCanvas, card: Area, price: int) -> None:
    """The next press on it will choose it, and pay any price."""
    foot = _foot(card).at_most(2.4, 0.62)
    canvas.pill(foot, ACCENT)
    if price:
        canvas.labelled(icons.coin, numbers.whole(price), foot.x, foot.y, SMALL, 0.5, room=foot.width - 0.2)
    else:
        canvas.text("Choose", foot.x, foot.y, SMALL, 0.5, room=foot.width - 0.2)


def _foot(card: Area) -> Area:
    return Area.around(card.x, card.bottom - FOOT / 2 - 0.05, card.width - 0.25, FOOT)


def draw_upgrade(
    canvas: MenuCanvas, row: Area, part: str, outfit: Outfit, coins: int | None, focused: bool
) -> None:
    """Its level, its price and its figure, which in focus is shown changing. No `coins` puts it off sale."""
    upgrade, level = UPGRADES[part], outfit.level(part)
    is_full = level == len(upgrade.prices)
    draw_card(canvas, row, focused)
    inner = row.inset(0.35, 0.1)
    if row.width > 8:
        icon, inner = inner.cut_left(1.0, 0.3)
        canvas.icon(PART_ICONS.get(part, icons.wrench), icon.x, icon.y, size=1.6)
    upper, lower = row.y - 0.4, row.y + 0.45
    pips_width = min(inner.width - 4.3, 2.4)
    canvas.text(upgrade.title, inner.left, upper, BODY, room=1.85)
    pips = Area(inner.left + 2, upper - 0.1, pips_width, 0.22).columns(len(upgrade.prices), 0.08)
    for index, pip in enumerate(pips):
        canvas.pill(pip, GOLD if index < level else GOOD if index == level and focused else FAINT)

    price_area = Area(inner.right - 2.1, upper - 0.36, 2.25, 0.72)
    if is_full:
        canvas.text("Full", inner.right, upper, SMALL, 1, GOLD)
    else:
        price = upgrade.prices[level]
        is_on_sale = coins is not None and price <= coins
        if focused and is_on_sale:
            canvas.pill(price_area, ACCENT)
        colour = MUTED if not is_on_sale else WHITE if focused else GOLD
        canvas.labelled(icons.coin, numbers.whole(price), price_area.x, upper, SMALL, 0.5, colour, 2.0)

    if is_full or not focused:
        name, now = next(iter(figures(part, outfit.tuned, outfit.vehicle).items()))
        canvas.text(f"{name} {now}", inner.left, lower, SMALL, colour=MUTED, room=inner.width)
        return
    name, now, then = change_in(part, outfit.tuned, outfit.with_level(part, level + 1).tuned, outfit.vehicle)
    words = f"{name} {now.split()[0]}"
    x = inner.left + canvas.text(words, inner.left, lower, SMALL, room=inner.width - 2.4)
    canvas.icon(icons.right, x + 0.3, lower, GOOD, 0.7)
    canvas.text(then, x + 0.58, lower, SMALL, colour=GOOD, room=inner.right - x - 0.5)


def draw_traits(canvas: MenuCanvas, area: Area, now: Outfit, preview: Outfit, columns: int) -> None:
    """Bars, with what the `preview` would add to each."""
    draw_card(canvas, area)
    area = area.inset(0.2, 0.18)
    bars, previewed = traits(now.tuned), traits(preview.tuned)
    for name, cell in zip(bars, area.cells(columns, -(-len(bars) // columns), 0.0), strict=False):
        label, bar = cell.inset(0.2, 0).cut_left(2.3, 0.15)
        grows = previewed[name] > bars[name]
        canvas.text(name, label.left, cell.y, SMALL, colour=GOOD if grows else WHITE, room=label.width)
        canvas.bar(bar.left, cell.y, bar.width, previewed[name], GOOD if grows else GOLD, 0.22)
        if grows:
            canvas.pill(Area(bar.left, cell.y - 0.11, max(bar.width * bars[name], 0.22), 0.22), GOLD)

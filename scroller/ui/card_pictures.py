"""Pictures for cards: round at the corners, and dark at the foot so that words read on them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix, rgba, with_opacity
from scroller.art.pen import curve
from scroller.render.sprites import Sprite
from scroller.theme.livery import Picture
from scroller.ui.ui_sprites import INK, rounded_path


def card_picture(
    size: tuple[int, int], radius: float, paint: Callable[[cairo.Context[cairo.ImageSurface]], None]
) -> cairo.ImageSurface:
    """`paint` fills the card, in pixels from its top left."""
    width, height = size
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(sheet)
    context.save()
    paint(context)
    context.restore()
    foot = cairo.LinearGradient(0, height * 0.5, 0, height)
    for share, opacity in ((0, 0), (0.3, 0.12), (0.7, 0.48), (1, 0.62)):
        foot.add_color_stop_rgba(share, *with_opacity(INK, opacity))
    context.set_source(foot)
    context.rectangle(0, height // 2, width, height)
    context.fill()
    # A rim parts the card from a world of the same colours behind it.
    rounded_path(context, width, height, radius)
    context.set_source_rgba(1, 1, 1, 0.24)
    context.set_line_width(2 * max(round(radius / 12), 1))
    context.stroke()
    context.rectangle(0, 0, width, height)
    rounded_path(context, width, height, radius)
    context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
    context.set_operator(cairo.OPERATOR_CLEAR)
    context.fill()
    sheet.flush()
    return sheet


def card_sprite(sheet: cairo.ImageSurface) -> Sprite:
    return Sprite.whole(sheet, sheet.get_width() // 2, sheet.get_height() // 2)


def drawn_card(size: tuple[int, int], radius: float, picture: Picture) -> Sprite:
    """The picture covers x from -2 to 2 and y from -1 to 1, and is cropped to the card."""
    width, height = size

    def paint(context: cairo.Context[cairo.ImageSurface]) -> None:
        scale = max(width / 4, height / 2)
        context.translate(width / 2, height / 2)
        context.scale(scale, -scale)
        picture(Brush(context))  # type: ignore[arg-type]  # a context's surface type is invariant

    return card_sprite(card_picture(size, radius, paint))


def _sky_and_hills(brush: Brush, sky: Sequence[ColourLike], land: ColourLike) -> None:
    """A plain landscape, for `drawn_card`."""
    brush.rectangle(-2, -1, 4, 2)
    brush.fill_linear((0, 1), (0, -0.4), *(rgba(colour) for colour in sky))
    for heights, share in (((-0.2, 0.4, -0.8, 0.1), 0.35), ((-0.3, -0.9, 0.1, -0.6), 0.7)):
        ridge = curve(*zip((-2, -0.7, 0.7, 2), heights, strict=True), steps=20)
        brush.polygon([*ridge, (2, -1), (-2, -1)])
        brush.fill(mix(sky[-1], land, share))


def plain_cover(brush: Brush) -> None:
    _sky_and_hills(brush, ("#5a6cb0", "#f0b8a0"), INK)


def sky_card(size: tuple[int, int], radius: float, sky: Sequence[ColourLike], land: ColourLike) -> Sprite:
    return drawn_card(size, radius, lambda brush: _sky_and_hills(brush, sky, mix(land, INK, 0.4)))

"""Shows one layer alone against the sky."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scroller.theme.catalogue import Found
from scroller.view.drawlist import Backdrop, Command, Scenery
from scroller.view.viewport import Viewport

_CLEAR = "#00000000"


def with_one_layer(found: Found, depth: int, layer: int) -> Found:
    """That depth's other layers are clear. It needs pages of its own: a page knows what its layers hide."""
    depths = list(found.theme.depths)
    layers = (
        each if index == layer else replace(each, colour=_CLEAR)
        for index, each in enumerate(depths[depth].layers)
    )
    depths[depth] = replace(depths[depth], layers=tuple(layers), mist=0)
    theme = replace(found.theme, depths=tuple(depths))
    return Found(theme, found.address, f"{found.fingerprint} {depth} {layer}")


def with_one_depth(commands: Sequence[Command], depth: int, viewport: Viewport) -> list[Command]:
    """The sky and one depth. The others stay in the list, empty."""
    out: list[Command] = [each._replace(floor=viewport.height) for each in commands if type(each) is Backdrop]
    for index, scenery in enumerate(each for each in commands if type(each) is Scenery):
        strips = scenery.strips if index == depth else ()
        out.append(scenery._replace(strips=strips, upcoming=(), floor=viewport.height))
    return out

"""Shows one layer alone against the sky."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scroller.catalogue.loading import LoadedTheme
from scroller.render.drawlist import Backdrop, Command, DepthStrips
from scroller.render.viewport import Viewport

_CLEAR = "#00000000"


def with_one_layer(loaded: LoadedTheme, depth: int, layer: int) -> LoadedTheme:
    """That depth's other layers are clear. It needs pages of its own: a page knows what its layers hide."""
    depths = list(loaded.theme.depths)
    layers = (
        each if index == layer else replace(each, colour=_CLEAR)
        for index, each in enumerate(depths[depth].layers)
    )
    depths[depth] = replace(depths[depth], layers=tuple(layers), mist=0)
    theme = replace(loaded.theme, depths=tuple(depths))
    return LoadedTheme(theme, loaded.address, f"{loaded.fingerprint} {depth} {layer}")


def with_one_depth(commands: Sequence[Command], depth: int, viewport: Viewport) -> list[Command]:
    """The sky and one depth. The others stay in the list, empty."""
    out: list[Command] = [each._replace(floor=viewport.height) for each in commands if type(each) is Backdrop]
    for index, scenery in enumerate(each for each in commands if type(each) is DepthStrips):
        strips = scenery.strips if index == depth else ()
        out.append(scenery._replace(strips=strips, upcoming=(), floor=viewport.height))
    return out

"""Keys and gamepad buttons as pictures, alone and in a line of hints."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from scroller.art.brush import Brush
from scroller.render.drawlist import Pose
from scroller.render.lettering import SMALLEST_PIXELS
from scroller.render.sprites import Sprite, pack, sketch
from scroller.render.typefaces import EM, lay_out
from scroller.scene.things.style import CREAM, INK, outline
from scroller.ui.ui_sprites import UiSprites, rounded_box

_ARROWS = {"Right": 0.0, "Up": math.pi / 2, "Left": math.pi, "Down": -math.pi / 2}
_LETTERS = 0.58
"""Their size, as a share of the key's height."""
_SIDE = "#b9aec6"
_HINT_SIZE, _HINT_KEY, _HINT_GAP = 0.48, 0.78, 0.7


def _draw_key(name: str, brush: Brush) -> None:
    """One unit high, and as wide as its name needs."""
    line = lay_out(name)
    letters_width = 0 if name in _ARROWS else line.width * _LETTERS / EM
    width = max(letters_width + 0.5, 1)
    rounded_box(width, 1, 0.24, brush)
    outline(brush, 0.05)
    brush.fill(_SIDE)
    with brush.at(0, 0.06):
        rounded_box(width, 0.88, 0.24, brush)
    brush.fill(CREAM)
    if name in _ARROWS:
        with brush.at(0, 0.06):
            brush.context.rotate(_ARROWS[name])
            brush.limb([(-0.24, 0), (0.1, 0)], 0.12)
            brush.polygon([(0.02, 0.21), (0.3, 0), (0.02, -0.21)])
    else:
        with brush.at(-letters_width / 2, 0.06 - 0.35 * _LETTERS, _LETTERS / EM):
            line.add_to(brush.context)
    brush.fill(INK)


@lru_cache(32)
def _key(name: str, pixels: float) -> Sprite:
    return pack([sketch(lambda brush: _draw_key(name, brush), pixels)])[0]


def key_cap(ui: UiSprites, name: str, size: float) -> Sprite:
    """`size` is its height. It is anchored in the middle."""
    return _key(name, max(size * ui.unit, SMALLEST_PIXELS / _LETTERS))


def hint_line(ui: UiSprites, hints: Sequence[tuple[str, str]], y: float) -> list[Pose]:
    """Keys, each followed by what it does, across the middle of the window at a height in view metres.

    A hint with no key is only its words.
    """
    unit, poses, x = ui.unit, list[Pose](), 0.0
    room = ui.viewport.width / unit - 1
    for name, words in hints:
        if name:
            key = key_cap(ui, name, _HINT_KEY)
            poses.append(Pose(key, x + key.width / 2, round(y * unit)))
            x += key.width + 0.1 * unit
        label = ui.edged(words, _HINT_SIZE, 0, room)
        poses.append(Pose(label, x + label.anchor_x, round((y + 0.36 * _HINT_SIZE) * unit)))
        x += label.width + _HINT_GAP * unit
    left = (ui.viewport.width - x + _HINT_GAP * unit) / 2
    return [pose._replace(x=round(pose.x + left)) for pose in poses]

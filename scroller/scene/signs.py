"""Draws speed signs. Each kind has a shape and a colour of its own, to be known before it is read."""

from __future__ import annotations

from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.render.drawlist import Command, Pose, Tint
from scroller.render.sprites import pack, sketch
from scroller.render.typefaces import EM, lay_out
from scroller.scene.camera import Camera
from scroller.scene.pieces.sign_plan import Board, Signpost
from scroller.scene.spray import USUAL_ZOOM
from scroller.scene.things.style import CREAM, INK, box
from scroller.theme.livery import Picture

_GREEN, _RED, _AMBER = "#14965a", "#e03238", "#f5b428"
_LOWEST_BOARD, _BOARD_SPACING = 3.5, 2.45  # metres, to their middles
_POST_LENGTH = 4.0
_SIGN_SIZE, _MARKER_SIZE = 0.88, 0.6
_LETTER_SIZE = 1.45
_DIGIT_WIDTH = 0.8
_REACH = 4.0
"""Metres to either side of its post that a sign may cover."""


def _go_fast(brush: Brush) -> None:
    """An arrow."""
    for inset, colour in ((0, CREAM), (0.11, _GREEN)):
        tail, top, neck = inset - 1.45, 1.0 - inset, 0.85 - inset / 2
        brush.blob([(tail, -top), (neck, -top), (2.0 - inset * 1.4, 0), (neck, top), (tail, top)], 0.16)
        brush.fill(colour)
    brush.limb([(1.0, 0.42), (1.4, 0), (1.0, -0.42)], 0.17)
    brush.fill(CREAM)


def _slow_down(brush: Brush) -> None:
    """A disc with a red rim."""
    for radius, colour in ((1.32, CREAM), (1.25, _RED), (0.97, CREAM)):
        brush.circle(0, 0, radius)
        brush.fill(colour)


def _keep_between(brush: Brush) -> None:
    """A long amber plate."""
    for inset, colour in ((0, _AMBER), (0.08, INK), (0.17, _AMBER)):
        box(brush, inset - 2.35, inset - 0.95, 2.35 - inset, 0.95 - inset, 0.14)
        brush.fill(colour)


def _way(brush: Brush) -> None:
    """A small arrow, which is turned to point to one road of a fork."""
    for radius, colour in ((0.66, CREAM), (0.58, INK)):
        brush.circle(0, 0, radius)
        brush.fill(colour)
    brush.limb([(-0.33, 0), (0.28, 0)], 0.16)
    brush.limb([(0.04, 0.28), (0.34, 0), (0.04, -0.28)], 0.16)
    brush.fill(CREAM)


def _post(wood: ColourLike, brush: Brush) -> None:
    brush.rectangle(-0.12, 0, 0.24, _POST_LENGTH)
    brush.fill_linear((-0.12, 0), (0.12, 0), mix(wood, INK, 0.15), mix(wood, INK, 0.6))


def _letter(letter: str, colour: ColourLike, brush: Brush) -> None:
    line = lay_out(letter)
    with brush.at(0, -0.35 * _LETTER_SIZE, _LETTER_SIZE / EM):
        brush.context.translate(-line.width / 2, 0)
        line.add_to(brush.context)
    brush.fill(colour)


class SignSprites:
    def __init__(self, wood: ColourLike, unit: float) -> None:
        self._unit = unit = unit * USUAL_ZOOM
        pictures: dict[str, Picture] = {
            "fast": _go_fast,
            "slow": _slow_down,
            "between": _keep_between,
            "way": _way,
            "post": partial(_post, wood),
            **{
                ink + letter: partial(_letter, letter, ink)
                for ink in (INK, CREAM)
                for letter in "0123456789-"
            },
        }
        sprites = pack([sketch(picture, unit) for picture in pictures.values()])
        self._sprites = dict(zip(pictures, sprites, strict=True))

    def draw(self, out: list[Command], post: Signpost, camera: Camera, light: Tint) -> None:
        x, foot = camera.to_view(post.x, post.y)
        if not -_REACH * camera.scale < x < camera.viewport.width + _REACH * camera.scale:
            return
        scale = camera.scale * (_MARKER_SIZE if post.is_marker else _SIGN_SIZE)
        zoom, sprites = scale / self._unit, self._sprites
        heights = [_LOWEST_BOARD + index * _BOARD_SPACING for index in range(len(post.boards))]
        sunk = 0.15 * camera.scale
        stretch = (heights[-1] + sunk / scale) / _POST_LENGTH
        out.append(Pose(sprites["post"], x, foot + sunk, light, 0, zoom, zoom * stretch))
        for board, height in zip(post.boards, heights, strict=True):
            y = foot - height * scale
            shape, words, ink, room = _lettering(board)
            out.append(Pose(sprites[shape], x, y, light, 0, zoom, zoom))
            squeeze = min(room / len(words), 1)
            middle = x - 0.22 * scale if shape == "fast" else x
            for index, letter in enumerate(words):
                along = (index - (len(words) - 1) / 2) * _DIGIT_WIDTH * squeeze * scale
                out.append(Pose(sprites[ink + letter], middle + along, y, light, 0, zoom * squeeze, zoom))
            if board.way:
                turn, beside = -0.7 if board.way == "high" else 0.7, 2.1 if shape == "slow" else 2.9
                out.append(Pose(sprites["way"], x + beside * scale, y, light, turn, zoom, zoom))


def _lettering(board: Board) -> tuple[str, str, str, float]:
    """A board's shape, its words, their colour, and how many letters it has room for."""
    if board.least and board.most:
        return "between", f"{board.least}-{board.most}", INK, 5
    if board.least:
        return "fast", str(board.least), CREAM, 2.5
    return "slow", str(board.most), INK, 2

"""The words over the preview: where it is looking, its keys, and what has gone wrong."""

from __future__ import annotations

import linecache
from collections.abc import Sequence
from pathlib import Path

from scroller.art.colour import rgba
from scroller.authoring.easel import Easel
from scroller.theme.blame import ThemeFault, definition
from scroller.view.drawlist import UNTINTED, Command, Fill, Pose, Tint, tint
from scroller.view.ink import Ink
from scroller.view.lettering import SMALLEST_PIXELS

KEYS = (
    "Left/Right: distance",
    "Up/Down: hour",
    "Shift: faster",
    "Space: drive",
    "R: new seed",
    "W: weather",
    "[ ]: solo a layer",
    "A: all",
    "P: page edges",
    "C: colliders",
    "Home: start",
    "H: hide",
)
_BAR, _ALARM = tint(rgba("#100820a8")), tint(rgba("#580c20e8"))
_FAINT, _CODE = tint(rgba("#d8d0e8")), tint(rgba("#ffe090"))
_MARGIN, _LEADING = 0.4, 1.5
_MOST_ROWS = 5


def draw_captions(out: list[Command], ink: Ink, easel: Easel, hidden: bool) -> None:
    if not hidden:
        rows = [(row, 0.44, UNTINTED) for row in _wrapped(ink, _status(easel), "     ", 0.44)]
        rows += [(row, 0.33, _FAINT) for row in _wrapped(ink, KEYS, "     ", 0.33)]
        _panel(out, ink, rows, _BAR, at_top=False)
    if easel.fault:
        _panel(out, ink, _fault_rows(ink, easel.fault), _ALARM, at_top=True)


def _status(easel: Easel) -> list[str]:
    if not easel.found:
        return ["Waiting for a save"]
    view, theme, (hour, minute) = easel.view, easel.found.theme, divmod(round(easel.hour * 60) % 1440, 60)
    parts = [theme.name, f"seed {easel.seed}", f"{round(view.at)} m", f"{hour}:{minute:02}", view.weather]
    if view.solo:
        name, index = view.solo
        layer = next(depth for depth in theme.depths if depth.name == name).layers[index]
        parts.append(f"{name}, layer {index + 1}" + ", lit after dark" * layer.lamp)
        if place := definition(layer.provider):
            parts.append(f"{Path(place.file).name}:{place.line}")
    return parts


def _fault_rows(ink: Ink, fault: ThemeFault) -> list[tuple[str, float, Tint]]:
    rows = [(row, 0.48, UNTINTED) for row in _wrapped(ink, fault.cause.split(), " ", 0.48)]
    if not fault.place:
        return rows
    file, line = fault.place
    linecache.checkcache(file)
    code = _wrapped(ink, linecache.getline(file, line).split(), " ", 0.42)
    return [(f"{Path(file).name}, line {line}", 0.62, UNTINTED), *rows, *((row, 0.42, _CODE) for row in code)]


def _wrapped(ink: Ink, parts: Sequence[str], gap: str, size: float) -> list[str]:
    room, rows = ink.viewport.width / ink.unit - 2 * _MARGIN, list[str]()
    for part in (part[:120] for part in parts[:200]):
        if rows and ink.width(rows[-1] + gap + part, size) <= room:
            rows[-1] += gap + part
        else:
            rows.append(part)
    return rows[:_MOST_ROWS]


def _panel(
    out: list[Command], ink: Ink, rows: Sequence[tuple[str, float, Tint]], colour: Tint, at_top: bool
) -> None:
    heights = [max(size * ink.unit, SMALLEST_PIXELS) * _LEADING for _, size, _ in rows]
    margin = round(_MARGIN * ink.unit)
    height = round(sum(heights) + 1.2 * margin)
    y: float = 0 if at_top else ink.viewport.height - height
    out.append(Fill(0, y, ink.viewport.width, height, colour))
    for (words, size, ink_colour), step in zip(rows, heights, strict=True):
        y += step
        out.append(Pose(ink.text(words, size), margin, round(y + margin / 5), ink_colour))

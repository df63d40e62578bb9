"""The words over the preview: where it is looking, its keys, and what has gone wrong."""

from __future__ import annotations

import linecache
from collections.abc import Sequence
from pathlib import Path

from scroller.art.colour import rgba
from scroller.authoring.preview_state import PreviewState
from scroller.base.theme_faults import ThemeFault, definition
from scroller.render.drawlist import UNTINTED, Command, Fill, Pose, Tint, tint
from scroller.render.lettering import SMALLEST_PIXELS
from scroller.theme.plain_pieces import layer_name
from scroller.ui.ui_sprites import UiSprites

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


def draw_captions(out: list[Command], ui: UiSprites, state: PreviewState, hidden: bool) -> None:
    if not hidden:
        rows = [(row, 0.44, UNTINTED) for row in _wrapped(ui, _status(state), "     ", 0.44)]
        rows += [(row, 0.33, _FAINT) for row in _wrapped(ui, KEYS, "     ", 0.33)]
        _panel(out, ui, rows, _BAR, at_top=False)
    if state.fault:
        _panel(out, ui, _fault_rows(ui, state.fault), _ALARM, at_top=True)


def _status(state: PreviewState) -> list[str]:
    if not state.loaded:
        return ["Waiting for a save"]
    view, theme, (hour, minute) = state.view, state.loaded.theme, divmod(round(state.hour * 60) % 1440, 60)
    parts = [theme.name, f"seed {state.seed}", f"{round(view.at)} m", f"{hour}:{minute:02}", view.weather]
    if view.solo:
        name, index = view.solo
        depth = next(depth for depth in theme.depths if depth.name == name)
        layer = depth.layers[index]
        parts.append(f"{name}, {layer_name(depth, index)}" + ", lit after dark" * layer.lamp)
        if place := definition(layer.provider):
            parts.append(f"{Path(place.file).name}:{place.line}")
    return parts


def _fault_rows(ui: UiSprites, fault: ThemeFault) -> list[tuple[str, float, Tint]]:
    rows = [(row, 0.48, UNTINTED) for row in _wrapped(ui, fault.cause.split(), " ", 0.48)]
    if not fault.place:
        return rows
    file, line = fault.place
    linecache.checkcache(file)
    code = _wrapped(ui, linecache.getline(file, line).split(), " ", 0.42)
    return [(f"{Path(file).name}, line {line}", 0.62, UNTINTED), *rows, *((row, 0.42, _CODE) for row in code)]


def _wrapped(ui: UiSprites, parts: Sequence[str], gap: str, size: float) -> list[str]:
    room, rows = ui.viewport.width / ui.unit - 2 * _MARGIN, list[str]()
    for part in (part[:120] for part in parts[:200]):
        if rows and ui.width(rows[-1] + gap + part, size) <= room:
            rows[-1] += gap + part
        else:
            rows.append(part)
    return rows[:_MOST_ROWS]


def _panel(
    out: list[Command], ui: UiSprites, rows: Sequence[tuple[str, float, Tint]], colour: Tint, at_top: bool
) -> None:
    heights = [max(size * ui.unit, SMALLEST_PIXELS) * _LEADING for _, size, _ in rows]
    margin = round(_MARGIN * ui.unit)
    height = round(sum(heights) + 1.2 * margin)
    y: float = 0 if at_top else ui.viewport.height - height
    out.append(Fill(0, y, ui.viewport.width, height, colour))
    for (words, size, ink_colour), step in zip(rows, heights, strict=True):
        y += step
        out.append(Pose(ui.text(words, size), margin, round(y + margin / 5), ink_colour))

"""Rebinding keys."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.common.parts import key_label
from scroller.settings.actions import DEFAULT_KEYS, rebound
from scroller.ui import icons
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import ACCENT, BODY, FAINT, GLASS, LIT_GLASS, MUTED, SMALL, MenuCanvas

_ORDINALS = "First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth"
SECTIONS = {
    "Driving": {
        "gas": "Gas",
        "brake": "Brake",
        "fire": "Fire",
        "bomb": "Bomb",
        "restart": "Restart",
        "pause": "Pause",
        "photo": "Photo",
    },
    "Two players": {
        "player_1_gas": "Player 1 gas",
        "player_1_brake": "Player 1 brake",
        "player_2_gas": "Player 2 gas",
        "player_2_brake": "Player 2 brake",
    },
    "Worlds": {
        "next_theme": "Next world",
        **{f"theme_{number}": f"{ordinal} world" for number, ordinal in enumerate(_ORDINALS, 1)},
    },
    "Game": {
        "mute": "Mute",
        "quieter": "Quieter",
        "louder": "Louder",
        "fullscreen": "Full screen",
        "diagnostics": "Frame graph",
        "quit": "Quit",
    },
}
"""Every action's name in a player's words, by the tab that it is on."""
_NAMES = {action: name for section in SECTIONS.values() for action, name in section.items()}
_ICONS = {"Driving": icons.keyboard, "Two players": icons.people, "Worlds": icons.hills, "Game": icons.gear}
_ROW, _CAP = 1.3, 0.8
"""The heights of an action's row and of a key in it."""
_MOST_CAPS = 3


class Keys(Menu):
    _asking: str | None = None
    _section = "Driving"

    def enter(self) -> None:
        super().enter()
        self._asking = None

    def claims(self, press: Press) -> bool:
        return self._asking is not None or super().claims(press)

    def compose(self, canvas: MenuCanvas) -> None:
        canvas.dim()
        body = self.header(canvas, "Keys", "Named for their place on a US keyboard", coins=False)
        body = body.inset(0, 0.3)
        if canvas.portrait:
            tabs, body = body.cut_top(2 * BUTTON + GAP, 0.9)
            reset, rows = body.cut_bottom(BUTTON)
        else:
            side, rows = body.at_most(22).cut_left(6.5, 1.2)
            tabs = side.cut_top(len(SECTIONS) * (_ROW + GAP) - GAP)[0]
            reset = side.cut_top(len(SECTIONS["Driving"]) * (_ROW + GAP) - GAP)[0].cut_bottom(_ROW)[0]
        cells = tabs.cells(2, 2) if canvas.portrait else tabs.rows(len(SECTIONS))
        for section, cell in zip(SECTIONS, cells, strict=True):
            item = Item(section, partial(self._open, section), icon=_ICONS[section])
            self.button(canvas, item._replace(primary=section == self._section), cell)
        actions, most = self._actions_on_show(), len(SECTIONS["Driving"])
        rows = rows.cut_top(most * (_ROW + GAP) - GAP)[0]
        for index, row in self.grid(canvas, self._section, len(actions), rows, columns=1, rows=most):
            self._action_row(canvas, actions[index], row)
        self.button(canvas, Item("Reset all", partial(self._bind, DEFAULT_KEYS), icon=icons.restart), reset)

    def handle(self, happening: Input) -> None:
        action = self._asking
        if action is None:
            super().handle(happening)
        elif isinstance(happening, Press) or (isinstance(happening, Pointer) and happening.phase == "down"):
            self._ask(None)
            key = happening.key if isinstance(happening, Press) else ""
            if key and (key != "escape" or action == "pause"):
                self._give(key, action)

    def _actions_on_show(self) -> list[str]:
        """A number key is left out if there is no world for it."""
        actions = SECTIONS[self._section]
        return [each for each in actions if not each.startswith("theme_") or self.session.theme_for(each)]

    def _action_row(self, canvas: MenuCanvas, action: str, area: Area) -> None:
        keys = self.game.settings.keys[action]
        item = Item(_NAMES[action], partial(self._ask, action), value=", ".join(map(key_label, keys)))
        focused = self.spot(canvas, item, area, area.height / 2)
        canvas.pill(area, LIT_GLASS if focused else GLASS)
        canvas.text(item.label, area.left + 0.6, area.y, BODY, room=area.width * 0.4)
        right, room = area.right - 0.45, area.width * 0.5
        if action == self._asking:
            canvas.pill(Area(right - 3.8, area.y - _CAP / 2, 4, _CAP), ACCENT)
            canvas.text("Press a key", right - 1.8, area.y, SMALL, 0.5, room=3.6)
        elif not keys:
            canvas.text("No key", right, area.y, SMALL, 1, MUTED)
        else:
            labels = [key_label(key) for key in keys[:_MOST_CAPS]]
            for label in reversed(labels):
                width = min(max(canvas.ui.width(label, SMALL) + 0.5, _CAP), room / len(labels))
                canvas.tile(Area(right - width, area.y - _CAP / 2, width, _CAP), FAINT, 0.2)
                canvas.text(label, right - width / 2, area.y, SMALL, 0.5, room=width - 0.2)
                right -= width + 0.2

    def _open(self, section: str) -> None:
        self._section = section

    def _ask(self, action: str | None) -> None:
        self._asking = action
        self.refresh()

    def _give(self, key: str, action: str) -> None:
        """Bind the key, and say what else that changed, since it may be on another tab."""
        before = self.game.settings.keys
        after = rebound(before, action, key)
        self._bind(after)
        for other, keys in after.items():
            if other != action and keys != before[other]:
                now = f"is now {' or '.join(map(key_label, keys))}" if keys else "now has no key"
                self.game.toast.say(f"{_NAMES[other]} {now}.")

    def _bind(self, keys: Mapping[str, tuple[str, ...]]) -> None:
        self.game.settings.rebind(keys)
        self.game.inputs.bind(keys)

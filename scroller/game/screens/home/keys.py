"""Rebinding keys."""

from __future__ import annotations

from functools import partial

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.parts import heading, key_label
from scroller.settings.actions import DEFAULT_KEYS, rebound
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_WIDTH = 9.9


class Keys(Menu):
    _asking: str | None = None

    def claims(self, press: Press) -> bool:
        return self._asking is not None or super().claims(press)

    def compose(self, canvas: MenuCanvas) -> None:
        items = [
            Item(
                action.replace("_", " ").capitalize(),
                partial(self._ask, action),
                value="Press a key" if action == self._asking else ", ".join(map(key_label, keys)) or "None",
            )
            for action, keys in self.game.settings.keys.items()
        ]
        items += [Item("Reset all", partial(self._bind, DEFAULT_KEYS)), Item("Back", self.back)]
        top, half = heading(canvas, self.session, "Keys", 22, 15.8), (len(items) + 1) // 2
        canvas.text("Keys are named for their place on a US keyboard.", -10.1, top, 0.42, colour=MUTED)
        for x, column in ((-5.15, items[:half]), (5.15, items[half:])):
            self.column(canvas, column, x, top + 1.1, _WIDTH)

    def handle(self, happening: Input) -> None:
        action = self._asking
        if action is None:
            super().handle(happening)
        elif isinstance(happening, Press) or (isinstance(happening, Pointer) and happening.phase == "down"):
            self._ask(None)
            key = happening.key if isinstance(happening, Press) else ""
            if key and (key != "escape" or action == "pause"):
                self._bind(rebound(self.game.settings.keys, action, key))

    def _ask(self, action: str | None) -> None:
        self._asking = action
        self.refresh()

    def _bind(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.game.settings.rebind(keys)
        self.game.inputs.bind(keys)

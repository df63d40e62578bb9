"""How a run went, and the way to the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.input.inputs import Input, Press
from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import Item
from scroller.game.screens.common.parts import control_label, goals, heading, track_label
from scroller.modes.registry import find_mode
from scroller.modes.replays import playback_of
from scroller.sim.state import Event
from scroller.ui.menu_canvas import GOLD, MUTED, WHITE, MenuCanvas

REVIVE_PRICE = 100
_DEAF_SECONDS = 0.4
"""For this long, only the restart key does anything."""


class Results(GuardedMenu):
    def enter(self) -> None:
        super().enter()
        self._age = 0.0

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        super().update(seconds, events)
        self._age += seconds
        self.restless |= self._age <= _DEAF_SECONDS

    def handle(self, happening: Input) -> None:
        if self._age > _DEAF_SECONDS or (
            isinstance(happening, Press) and self.action_of(happening) == "restart"
        ):
            super().handle(happening)
        else:
            self.session.tap_guard.note(happening)

    def compose(self, canvas: MenuCanvas) -> None:
        session, run = self.session, self.session.run
        assert run
        mode = find_mode(run.mode)
        status = run.state.status
        headline = mode.headlines.get(status.cause or "") or mode.headlines.get(
            status.ended or "", "Run over"
        )
        # The wreck may have rolled on, but the tally stopped where the run did.
        tip = mode.tip(status, run.ground.feature_at(run.start + run.tally.distance)) if mode.tip else ""
        top = heading(canvas, session, headline, 18, 13.4 if tip else 12.6)
        if tip:
            canvas.text(tip, -8.1, top + 0.05, 0.46, colour=MUTED, room=16.2)
            top += 0.8
        for index, (name, text) in enumerate(mode.figures):
            figure = text(run.tally)
            x = (index - (len(mode.figures) - 1) / 2) * 5.5
            record = name in run.tally.broken
            canvas.text(figure, x, top + 0.9, 1.15, 0.5, GOLD if record else WHITE, room=5)
            canvas.text(
                f"best {name} yet!" if record else name, x, top + 1.9, 0.42, 0.5, GOLD if record else MUTED, 5
            )
        items = [Item("Again", session.start, value=control_label(session, "restart"))]
        if run.world.can_revive:
            items.append(Item("Revive", self._revive, price=REVIVE_PRICE))
        items += [
            Item("Watch the replay", lambda: session.watch(playback_of(run.recorder.finish(), run.loaded))),
            Item("Garage", partial(session.go, "garage")),
            Item("Main menu", self.back),
        ]
        self.column(canvas, items, -4.85, top + 3.6, 6.5)
        goals(canvas, session, mode, -0.6, top + 3.35, 8.7)
        canvas.text(
            track_label(run.mode, run.loaded.theme.name, run.seed), 0, top + 9.55, 0.42, 0.5, MUTED, 16
        )

    def act(self, action: str) -> bool:
        if action == "restart":
            self.session.start()
        elif loaded := self.session.theme_for(action):
            self.session.loaded = loaded
            self.session.start()
        else:
            return False
        return True

    def back(self) -> None:
        self.session.go("title", afresh=True)

    def _revive(self) -> None:
        run = self.session.run
        if run and self.paid(self.session.store.spend(REVIVE_PRICE)):
            run.world.revive()
            self.session.back()

"""Every achievement, with its badge and how far along it is."""

from __future__ import annotations

from bisect import bisect_left

from scroller.game.screens.common.menu import BUTTON, PAGER_HEIGHT, Item, Menu
from scroller.game.screens.common.parts import turned
from scroller.game.screens.progress.amounts import progress_words
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES
from scroller.saves.achievements import Achievement
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.badges import METALS, UNEARNED, badge, glyph_for
from scroller.ui.menu_canvas import BODY, GOLD, LIT_GLASS, MUTED, PANEL, SMALL, WHITE, MenuCanvas

_NARROWEST_CARD, _CARD_HEIGHT = 9.5, 2.7
_METAL_REWARDS = (50, 150, 400)
"""The most that an achievement of each metal pays, but for the last."""


class Achievements(Menu):
    def enter(self) -> None:
        super().enter()
        self._mode = self.session.mode

    def compose(self, canvas: MenuCanvas) -> None:
        canvas.dim(0.3)
        body = self.header(canvas, "Achievements", note=f"{self._count(*MODES.values())} earned")
        strip, body = body.cut_top(BUTTON)
        chooser, strip = strip.cut_left(8.5, 0.6)
        self.button(canvas, Item("Mode", turn=self._turn, value=self._mode.name.title()), chooser)
        canvas.labelled(icons.trophy, self._count(self._mode), strip.left, strip.y, BODY, colour=GOLD)
        _, body = body.cut_bottom(PAGER_HEIGHT - 0.4, 0)
        columns, rows = max(int(body.width / _NARROWEST_CARD), 1), int((body.height + 0.4) / _CARD_HEIGHT)
        achievements = self._mode.achievements
        for index, cell in self.grid(canvas, self._mode.name, len(achievements), body, columns, rows):
            self._card(canvas, achievements[index], cell)

    def _count(self, *modes: GameMode) -> str:
        achieved = self.session.store.profile.achieved
        keys = [each.key for mode in modes for each in mode.achievements]
        return numbers.out_of(len(achieved & set(keys)), len(keys))

    def _card(self, canvas: MenuCanvas, achievement: Achievement, area: Area) -> None:
        store = self.session.store
        share, is_earned = store.progress(self._mode, achievement), achievement.key in store.profile.achieved
        count = progress_words(achievement.measure, share * achievement.target, achievement.target)
        item = Item(achievement.title, value="Earned" if is_earned else count)
        canvas.tile(area, LIT_GLASS if self.spot(canvas, item, area) else PANEL)
        picture, area = area.inset(0.3).cut_left(1.7, 0.3)
        metal = METALS[bisect_left(_METAL_REWARDS, achievement.reward)] if is_earned else UNEARNED
        canvas.icon(badge(glyph_for(achievement.measure), metal), picture.x, picture.y, size=0.95)
        first, second, third = area.y - 0.66, area.y - 0.04, area.y + 0.64
        used = 0 if is_earned else canvas.coins(achievement.reward, area.right, first, SMALL) + 0.3
        canvas.text(
            achievement.title, area.left, first, BODY, 0, GOLD if is_earned else WHITE, area.width - used
        )
        canvas.text(achievement.description, area.left, second, SMALL, 0, MUTED, area.width)
        if is_earned:
            canvas.labelled(icons.tick, "Earned", area.left, third, SMALL, colour=GOLD)
        else:
            used = canvas.text(count, area.right, third, SMALL, 1, room=area.width * 0.65)
            canvas.bar(area.left, third, round(area.width - used - 0.3, 1), share)

    def _turn(self, way: int) -> None:
        self._mode = turned(list(MODES.values()), self._mode, way)

"""Both cars on the start line: who has which controls, and which vehicle."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.input.inputs import Input, Press
from scroller.game.input.seats import PLAYERS, Pedal
from scroller.game.players import COLOURS, NAMES
from scroller.game.screens.common.buttons import draw_button
from scroller.game.screens.common.item import Item, Placed
from scroller.game.screens.common.menu import Menu
from scroller.game.screens.versus.match import Match
from scroller.game.screens.versus.pane_hud import draw_divider
from scroller.game.screens.versus.pedal_labels import pedal_label
from scroller.game.session import Session
from scroller.render.drawlist import Command
from scroller.sim.state import Event
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.key_caps import key_cap
from scroller.ui.menu_canvas import BODY, GOOD, HEADING, MUTED, PANEL, SMALL, MenuCanvas

_CARD_WIDTH, _CARD_HEIGHT, _ADVICE_HEIGHT = 10.5, 4.0, 0.9
_START_WIDTH, _START_HEIGHT = 6.0, 1.5


class GetReady(Menu):
    """It makes the `match`, which the other two-player screens share."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.match = Match(session)
        self.ready = [False, False]

    def enter(self) -> None:
        super().enter()
        self.focus = 0
        self.ready = [False, False]
        self.match.seats.share_out_pads()
        self.match.line_up()
        if self.game.options.autopilot:
            self._start()

    def back(self) -> None:
        self.match.leave_for_stages()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        seats = self.match.seats
        before = list(seats.pads)
        for player in seats.share_out_pads():
            self.ready[player] = False
        if seats.pads != before:
            self.refresh()

    def claims(self, press: Press) -> bool:
        return super().claims(press) or self.match.seats.pedal_of(press) is not None

    def handle(self, happening: Input) -> None:
        if not (isinstance(happening, Press) and self._take_players_press(happening)):
            super().handle(happening)

    def draw(self, out: list[Command]) -> None:
        if self.game.switcher.views.is_split:
            draw_divider(out, self.game.ui)
        super().draw(out)

    def compose(self, canvas: MenuCanvas) -> None:
        body = self.header(canvas, self.session.track_name, coins=False)
        if canvas.portrait:
            cards = [Area(body.left, top, body.width, _CARD_HEIGHT) for top in (body.top - 0.4, 1.0)]
            start, advice = body.cut_bottom(_START_HEIGHT)[0].cut_right(_START_WIDTH)
            canvas.scrim("bottom", 3.5)
            canvas.paragraph(self._advice, advice.left, advice.top + 0.45, advice.width, SMALL)
        else:
            x = body.right - _CARD_WIDTH / 2
            cards = [Area.around(x, y, _CARD_WIDTH, _CARD_HEIGHT + _ADVICE_HEIGHT) for y in (-4.0, 4.0)]
            start = Area.around(x, 0, _START_WIDTH, _START_HEIGHT)
        self.button(canvas, Item("Start", self._start, icon=icons.flag, primary=True), start)
        for player, card in enumerate(cards):
            self._card(canvas, player, card)

    def _card(self, canvas: MenuCanvas, player: int, card: Area) -> None:
        match = self.match
        canvas.tile(card, PANEL)
        if self.ready[player]:
            canvas.ring(card, colour=COLOURS[player])
        title, rest = card.inset(0.5, 0.35).cut_top(0.9, 0.2)
        chooser, rest = rest.cut_top(1.1, 0.3)
        controls, advice = rest.cut_top(0.9, 0.2)
        canvas.text(NAMES[player], title.left, title.y, HEADING, colour=COLOURS[player])
        if self.ready[player]:
            canvas.labelled(icons.tick, "Ready", title.right, title.y, BODY, 1, GOOD)
        elif any(match.score):
            canvas.text(numbers.counted(match.score[player], "win"), title.right, title.y, BODY, 1, MUTED)

        name = match.vehicles()[player].name.replace("_", " ").capitalize()
        item = Item(f"Vehicle {player + 1}", turn=partial(self._turn_vehicle, player), value=name)
        middle = draw_button(canvas, item._replace(label="Vehicle"), chooser, focused=False, coins=0)
        reach = canvas.area(chooser.x, chooser.y, chooser.width, chooser.height)
        self.placed.append(Placed(item, reach, canvas.pixel(middle, 0)[0], pointer_only=True))

        self._controls(canvas, player, controls)
        if not canvas.portrait:
            words = f"Waiting for {NAMES[1 - player].lower()}" if self.ready[player] else self._advice
            canvas.text(words, advice.left, advice.y, SMALL, colour=MUTED, room=advice.width)

    @property
    def _advice(self) -> str:
        if self.game.inputs.device == "touch":
            return "Your pedals are in the corners of your half."
        return "Gas when you are ready. Brake for another vehicle."

    def _controls(self, canvas: MenuCanvas, player: int, area: Area) -> None:
        seats = self.match.seats
        device, pedals = area.cut_left(1.2)
        icon = icons.keyboard if seats.pads[player] is None else icons.gamepad
        canvas.icon(icon, device.x, area.y, size=1.7)
        for pedal, cell in zip(
            (Pedal(player, "brake"), Pedal(player, "gas")), pedals.columns(2), strict=True
        ):
            cap = key_cap(canvas.ui, pedal_label(seats, pedal) or "No key", 0.8)
            width = cap.width / canvas.ui.unit
            canvas.sprite(cap, cell.left + width / 2, area.y)
            canvas.text(pedal.name.capitalize(), cell.left + width + 0.2, area.y, room=cell.width - width)

    def _take_players_press(self, press: Press) -> bool:
        """Answer a press that is one player's own, and say whether it is."""
        pedal, holder = self.match.seats.pedal_of(press), self.match.seats.holder_of(press)
        if pedal and pedal.name == "gas":
            self._get_ready(pedal.player)
        elif pedal:
            self._turn_vehicle(pedal.player, 1)
        elif holder is not None and press.menu in ("left", "right"):
            self._turn_vehicle(holder, 1 if press.menu == "right" else -1)
        elif holder is not None and press.action == "fire" and self.focus == 0:
            self._get_ready(holder)
        else:
            return False
        self.game.speaker.click()
        self.refresh()
        return True

    def _turn_vehicle(self, player: int, way: int) -> None:
        self.ready[player] = False
        self.match.turn_vehicle(player, way)

    def _get_ready(self, player: int) -> None:
        self.ready[player] = True
        if all(self.ready[each] for each in PLAYERS):
            self._start()

    def _start(self) -> None:
        self.session.go("versus_driving", afresh=True)


def match_of(session: Session) -> Match:
    get_ready = session.screens["versus"]
    assert isinstance(get_ready, GetReady)
    return get_ready.match

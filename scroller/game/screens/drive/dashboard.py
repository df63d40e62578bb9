"""What can be touched at the wheel, and the hints that say how to drive with the device in hand."""

from __future__ import annotations

from scroller.art.colour import WHITE
from scroller.base.maths import smoothstep
from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.parts import control_label
from scroller.game.screens.drive.pedal_input import pressed_controls
from scroller.game.session import Session
from scroller.render.drawlist import Command, Pose, tint
from scroller.sim.state import Controls
from scroller.ui.corner_buttons import CornerButtons
from scroller.ui.hud import MARGIN, hud_sprites
from scroller.ui.key_caps import hint_line
from scroller.ui.pedals import Pedals
from scroller.ui.ui_sprites import UiSprites

_HINT_SECONDS = 7.0
_HINT_LINE = 1.0
_PORTRAIT_HINT_ROW = 12.4
_ACTION_WORDS = {"next_theme": "Next world"}
_PEDAL_HINT = ("Hold the right pedal to go, and the left to brake",)
_POINTER_HINTS = {
    ("mouse", False): _PEDAL_HINT,
    ("touch", False): _PEDAL_HINT,
    ("mouse", True): (
        "Hold the mouse button to drive and fire",
        "Point to the right to go, and to the left to brake",
        "Right click, or slide onto the bomb, to throw one",
    ),
    ("touch", True): (
        "Hold the right side to go, and the left to brake",
        "The gun fires while you hold. Tap the bomb to throw one",
    ),
}
"""For each device, in a mode with triggers and without."""


class Dashboard:
    """It follows the session's mode and world, the window's size and the player's device by itself."""

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._picks_theme = True
        self._pedals: Pedals
        self._buttons: CornerButtons
        self._hints: list[Pose] = []
        self._laid_out_for: object = None
        self._hinted: object = None
        self._hint_seconds = 0.0
        self._shown: tuple[object, list[Command]] = None, []

    @property
    def bar_height(self) -> float:
        """As `Screen.bar_height`: messages go above the hints, and in portrait above the pedals."""
        ui = self._game.ui
        tops = [pose.y - pose.sprite.anchor_y for pose in self._pedals.poses.values()]
        if not ui.viewport.is_portrait:
            is_hinting = self._hint_seconds < _HINT_SECONDS + 1
            tops = [pose.y - pose.sprite.anchor_y for pose in self._hints if is_hinting]
        return (ui.viewport.height - min(tops, default=ui.viewport.height)) / ui.unit

    def enter(self, picks_theme: bool = True) -> None:
        """Unless it `picks_theme`, it has a button to retry."""
        self._picks_theme = picks_theme
        self._laid_out_for = None  # the keys may have been changed meanwhile
        self._lay_out()
        self._session.tap_guard.pedal_at = self._pedal_at

    def action_of(self, happening: Input) -> str:
        """What a key, a button or the start of a touch asks for."""
        if isinstance(happening, Press):
            return happening.action
        if not isinstance(happening, Pointer) or happening.phase != "down":
            return ""
        self._lay_out()
        x, y = happening.x, happening.y
        return self._pedals.control_at(x, y) or self._buttons.action_at(x, y) or ""

    def controls(self) -> Controls:
        """Call it once a frame."""
        self._lay_out()
        inputs = self._game.inputs
        on_buttons = {
            which for which, each in inputs.pointers.items() if self._buttons.action_at(each.x, each.y)
        }
        return pressed_controls(inputs, self._pedals, on_buttons)

    def update(self, seconds: float) -> None:
        self._hint_seconds += seconds

    def draw(self, out: list[Command]) -> None:
        self._lay_out()
        controls = self._game.switcher.active.drive.state.controls
        freshness = round(smoothstep(_HINT_SECONDS + 1, _HINT_SECONDS, self._hint_seconds), 1)
        if (facts := (controls, freshness)) != self._shown[0]:
            self._shown = facts, self._commands(controls, freshness)
        out += self._shown[1]

    def _commands(self, controls: Controls, freshness: float) -> list[Command]:
        """`freshness` is how much is left of the hints."""
        out = list(self._buttons.commands)
        is_pointing = self._game.inputs.device in ("mouse", "touch")
        self._pedals.draw(out, controls, 0.65 if is_pointing else 0.24 + 0.4 * freshness)
        if freshness:
            out += (pose._replace(tint=tint(WHITE, freshness)) for pose in self._hints)
        return out

    def _pedal_at(self, x: float, y: float) -> int | None:
        name = self._pedals.control_at(x, y)
        return None if name is None else Controls._fields.index(name)

    def _lay_out(self) -> None:
        session, device = self._session, self._game.inputs.device
        if (facts := (self._game.ui, session.mode, session.loaded, device)) == self._laid_out_for:
            return
        self._laid_out_for, self._shown = facts, (None, [])
        if (session.mode, device) != self._hinted:
            self._hinted, self._hint_seconds = (session.mode, device), 0.0
        ui, mode = hud_sprites(self._game.ui), session.mode
        world = session.loaded.theme.name.title() if self._picks_theme else None
        self._pedals = Pedals(ui, mode.has_triggers)
        self._buttons = CornerButtons(ui, world, mode.has_score)
        self._hints = self._lay_out_hints(ui) if self._hint_seconds < _HINT_SECONDS + 1 else []

    def _lay_out_hints(self, ui: UiSprites) -> list[Pose]:
        """Between the pedals, or in portrait, where there is no room there, in the sky."""
        session, is_portrait = self._session, ui.viewport.is_portrait
        if sentences := _POINTER_HINTS.get((self._game.inputs.device, session.mode.has_triggers)):
            lines = [[("", sentence)] for sentence in sentences]
        else:
            keys = [
                (control_label(session, action), _ACTION_WORDS.get(action, action.capitalize()))
                for action in session.mode.hints
            ]
            lines = [keys[:2], keys[2:]] if is_portrait else [keys]
        bottom = ui.viewport.height / ui.unit - MARGIN - self._pedals.radius
        top = _PORTRAIT_HINT_ROW if is_portrait else bottom - (len(lines) - 1) * _HINT_LINE * 0.6
        return [
            pose for index, line in enumerate(lines) for pose in hint_line(ui, line, top + index * _HINT_LINE)
        ]

"""Keeps messages off a menu's buttons."""

from __future__ import annotations

from scroller.ui.menu_canvas import MenuCanvas
from scroller.ui.ui_sprites import UiSprites


def toast_clearance(canvas: MenuCanvas, top: float, ui: UiSprites) -> float:
    """The `bar_height` that leaves clear all that is below `top` on the canvas."""
    return (canvas.bottom - top) * canvas.ui.unit / ui.unit

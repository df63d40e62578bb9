"""A screen's own picture, with no world behind it."""

from scroller.export.still import paint_still
from scroller.render.drawlist import Fill


def overlay(player):
    viewport = player.game.switcher.viewport
    player.game.screen.draw(commands := [Fill(0, 0, *viewport, (150, 170, 200, 255))])
    return paint_still(commands, viewport)

"""What is on the screen at the wheel."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from support.game import started
from support.overlay import overlay
from support.pictures import pixels

from scroller.catalogue.loading import find_theme
from scroller.export.still import paint_still
from scroller.headless import start
from scroller.modes.registry import find_mode
from scroller.render.drawlist import Fill, Pose, Stamps
from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.sim.state import Controls, Status
from scroller.ui.corner_buttons import CornerButtons
from scroller.ui.gauges import Gauges
from scroller.ui.hud import hud_sprites
from scroller.ui.pedals import Pedals
from scroller.ui.run_hud import BestDistance
from scroller.ui.ui_sprites import UiSprites

WORLD = start(find_theme("desert").theme, 1, 0, "cruise")
CROWDED = Status(88_888, 8_888, 0.5, combo=12, spare_cars=5, wave=12, clock=30, chain=0.5, next_fuel=888)


def gauges(viewport, mode):
    state = WORLD.state._replace(x=8888, vx=30, status=CROWDED)
    camera = Camera(viewport, WORLD.ground.height, state)
    best = BestDistance(9999, is_beaten=False)
    Gauges().draw(out := [], UiSprites(viewport), state, camera, find_mode(mode).hud, -888, best)
    return out


def boxes(commands):
    """Of each sprite, less its clear border and its edge."""
    placed = [(each.sprite, each.x, each.y) for each in commands if type(each) is Pose]
    for each in (each for each in commands if type(each) is Stamps):
        placed += [(each.book.frames[number], x, y) for number, x, y in each.marks]
    return [
        pygame.Rect(x - sprite.anchor_x, y - sprite.anchor_y, sprite.width, sprite.height).inflate(-6, -6)
        for sprite, x, y in placed
    ]


def luminance(picture):
    shares = pixels(picture)[: picture.get_height() // 3] / 255  # the HUD's part
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("ground", [(255, 255, 255), (255, 236, 170), (200, 222, 250), (8, 6, 24)], ids=str)
@pytest.mark.parametrize("size", [(800, 450), (360, 640)], ids=str)
def test_every_figure_and_button_stands_out_against_cloud_sun_snow_and_night(size, ground):
    """By the measure of the Web Content Accessibility Guidelines, which ask 4.5 of text."""
    viewport = Viewport(*size)
    buttons = CornerButtons(hud_sprites(UiSprites(viewport)), "Desert", has_score=True).commands
    figures = gauges(viewport, "invasion")
    light = luminance(paint_still([Fill(0, 0, *size, (*ground, 255)), *figures, *buttons], viewport))
    alone = luminance(paint_still([Fill(0, 0, *size, (0, 0, 0, 255)), *figures, *buttons], viewport))
    assert len(boxes(figures)) > 30
    for box in boxes(figures + buttons):
        area = np.s_[box.top - 1 : box.bottom + 1, box.left - 1 : box.right + 1]
        ink = light[area].flat[alone[area].argmax()]
        assert (ink + 0.05) / (light[area].min() + 0.05) >= 4.5, box


@pytest.mark.parametrize("mode", ["rally", "invasion"])
@pytest.mark.parametrize("size", [(360, 640), (720, 1280), (640, 480), (1280, 720)], ids=str)
def test_nothing_overlaps_or_leaves_the_window(size, mode):
    viewport = Viewport(*size)
    ui, figures = hud_sprites(UiSprites(viewport)), boxes(gauges(viewport, mode))
    plates = [each for each in CornerButtons(ui, "W" * 40, has_score=True).commands if each.tint[3] < 255]
    controls = boxes([*plates, *Pedals(ui, armed=True).poses.values()])
    assert len(controls) == 6
    assert all(pygame.Rect(0, 0, *size).contains(box) for box in figures + controls)
    assert not any(one.colliderect(other) for one, other in combinations(controls, 2))
    assert all(box.collidelist(figures) == -1 for box in controls)
    for one, other in combinations(figures, 2):  # neighbouring digits may share an edge
        assert min(one.clip(other).size) <= 0.12 * ui.unit, (one, other)


def test_the_picker_names_the_present_world_and_leads_both_ways_round_all_of_them():
    with started() as player:
        session, seen = player.session, []
        for x in [420] * len(session.roster.themes) + [390]:
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                player.post(kind, pos=(x, 17), button=1, touch=False)
            player.game.listen()
            seen.append(session.loaded)
            player.game.screen.draw(out := [])
            label = player.game.ui.text(session.loaded.theme.name.title(), 0.44, 0.5, 4.4 - 1.6)
            assert any(type(each) is Pose and each.sprite is label for each in out)
        themes = session.roster.themes
        assert seen == [*themes[1:], themes[0], themes[-1]]


@pytest.mark.parametrize("size", [(480, 270), (270, 480)], ids=str)
def test_one_pointer_drives_fires_and_bombs_at_once_and_the_screens_look_as_they_did(size, golden):
    with started(size=size, mode="invasion", hour=12) as player:
        width, height = size
        bomb = Pedals(hud_sprites(player.game.ui), armed=True).poses["bomb"]

        def after(kind, pos, **details):
            player.post(kind, pos=pos, touch=False, **details)
            player.skip(0.1)
            return player.state.controls

        ahead, behind = (0.7 * width, height / 2), (0.3 * width, height / 2)
        assert after(pygame.MOUSEBUTTONDOWN, ahead, button=1) == Controls(1, 0, True, False)
        golden.check(f"dashboard-mouse-{width}", overlay(player))
        assert after(pygame.MOUSEMOTION, behind, rel=(1, 1)) == Controls(0, 1, True, False)
        assert after(pygame.MOUSEBUTTONDOWN, behind, button=3) == Controls(0, 1, True, True)
        assert after(pygame.MOUSEBUTTONUP, behind, button=3) == Controls(0, 1, True, False)
        assert after(pygame.MOUSEMOTION, ahead, rel=(1, 1)) == Controls(1, 0, True, False)
        assert after(pygame.MOUSEMOTION, (bomb.x, bomb.y), rel=(1, 1)) == Controls(1, 0, True, True)
        assert after(pygame.MOUSEBUTTONUP, ahead, button=1) == Controls()

        player.finger(pygame.FINGERDOWN, 0.1, 0.95, finger=1)
        player.finger(pygame.FINGERDOWN, bomb.x / width, bomb.y / height, finger=2)
        player.skip(0.1)
        assert player.state.controls == Controls(0, 1, True, True)

        player.press("p")
        golden.check(f"photo-bar-{width}", overlay(player))

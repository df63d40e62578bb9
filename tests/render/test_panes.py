from contextlib import closing

import pygame
import pytest
from support.pictures import difference, pixels

from scroller.catalogue.loading import find_theme
from scroller.export.still import paint_still, still_commands
from scroller.pages.bank import Bank
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import DepthStrips, Fill, Pane
from scroller.render.gpu.painter import GpuPainter
from scroller.render.viewport import Viewport

WINDOW, HALF = Viewport(320, 240), Viewport(320, 120)
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture(scope="module")
def scene():
    return still_commands(find_theme("desert"), 4, HALF, 300, bank=Bank())


def zoomed_out(commands):
    return [
        each._replace(scale=each.scale * 0.9) if isinstance(each, DepthStrips) and each.scale else each
        for each in commands
    ]


def test_each_pane_is_the_picture_that_it_would_be_alone(scene):
    scenes = scene, zoomed_out(scene)
    whole = paint_still([Pane(0, 120, scenes[0]), Pane(120, 120, scenes[1])], WINDOW)
    for top, commands in zip((0, 120), scenes, strict=True):
        assert not difference(whole.subsurface((0, top), HALF), paint_still(commands, HALF)).any()


def test_both_painters_move_and_cut_off_a_pane_and_then_use_the_whole_picture(x_display):
    commands = [
        Fill(0, 0, *WINDOW, (0, 0, 0, 255)),
        Pane(100, 50, [Fill(10, -30, 20, 500, RED), Fill(50, 5, 10, 10, RED)]),
        Fill(100, 0, 10, 240, BLUE),
    ]
    expected = pygame.Surface(WINDOW)
    for colour, box in ((RED, (10, 100, 20, 50)), (RED, (50, 105, 10, 10)), (BLUE, (100, 0, 10, 240))):
        expected.fill(colour, box)
    assert (pixels(paint_still(commands, WINDOW)) == pixels(expected)).all()
    pygame.display.init()
    window = pygame.Window(size=WINDOW)
    with closing(GpuPainter(window, vsync=False)) as gpu:
        gpu.paint(commands, WINDOW)
        painted, size = pixels(gpu.read()), gpu.size
    window.destroy()
    pygame.display.quit()
    assert size == WINDOW and (painted == pixels(expected)).all()


def test_panes_share_coloured_strips_and_never_recolour_each_others(scene, monkeypatch):
    coloured, colour = [], StripColourer.strip
    monkeypatch.setattr(
        StripColourer,
        "strip",
        lambda self, strip, *rest: coloured.append(strip) or colour(self, strip, *rest),
    )
    with closing(CpuPainter()) as painter:
        for _ in range(3):
            painter.paint([Pane(0, 120, scene), Pane(120, 120, zoomed_out(scene))], WINDOW)
    depths = [each for each in scene if isinstance(each, DepthStrips)]
    for depth in depths:
        assert {coloured.count(strip) for strip in depth.strips} <= {2 if depth.scale else 1}
    assert any(depth.strips for depth in depths)

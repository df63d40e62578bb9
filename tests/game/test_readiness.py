"""What would hold up a frame is made before it is shown."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest
from support.game import started
from support.themes import write_theme

from scroller.modes.race.recovery import Recovery, Restart
from scroller.render.cpu import sprites
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import DepthStrips, Pose, flattened
from scroller.render.sprites import disc, pack, sketch
from scroller.render.viewport import Viewport
from scroller.ui.gauges import Gauges
from scroller.ui.ui_sprites import UiSprites


def strips_of(commands):
    return {strip for each in flattened(commands) if type(each) is DepthStrips for strip in each.strips}


@pytest.mark.parametrize("players", [1, 2])
def test_the_land_where_a_crashed_car_is_put_back_is_prepared_during_the_wait(tmp_path, players):
    stages = 'name="plain", stages=(Stage(name="Sprint", lead_in=300),),'
    path = write_theme(
        tmp_path, ('name="plain",', stages), ("NOON = ", "from scroller.theme import Stage\nNOON = ")
    )
    with started(path, (320, 240), mode="race", players=players, autopilot=True) as player:
        player.settle_unpainted()
        player.skip(2.5)
        game = player.game
        drive, scene = game.switcher.views.scenes[-1]
        before, prepared = strips_of(scene.draw()), set()
        deadline = time.monotonic() + 60
        with mock.patch.object(Recovery, "after_failing", return_value=Restart(150.0, 4.0)):
            drive.world.rules.crashed("head")
        with mock.patch.object(
            game.display.painter, "prepare", lambda out, _: prepared.update(strips_of(out))
        ):
            while not prepared:
                game.advance(0)
                assert time.monotonic() < deadline, "nothing was prepared"
                time.sleep(0.005)
        while drive.state.x < 140:
            game.advance(1 / 60)
        shown = strips_of(scene.draw())
        assert shown - before
        assert shown <= prepared


def test_a_prepared_hud_is_made_once_and_on_another_thread():
    threads, ui, gauges = [], UiSprites(Viewport(320, 180)), Gauges()

    def hud(ui):
        threads.append(threading.current_thread())
        return mock.Mock()

    with ThreadPoolExecutor(1) as background:
        for _ in range(2):
            gauges.prepare(ui, hud, background)
    gauges.draw([], ui, mock.Mock(x=0.0, vx=0.0), None, hud)
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


def test_a_turned_sprite_that_comes_back_into_view_is_not_made_again():
    pose = Pose(pack([sketch(disc, 8)])[0], 10, 10, (200, 200, 200, 255), 0.3)
    with (
        closing(CpuPainter()) as painter,
        mock.patch.object(sprites, "tinted", wraps=sprites.tinted) as tinted,
    ):
        for commands in ([pose], *[[]] * 300, [pose]):
            painter.paint(commands, (20, 20))
    assert tinted.call_count == 1

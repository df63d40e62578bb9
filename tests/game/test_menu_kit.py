"""What every menu is made of: pages of cards, the focus, pictures of worlds, entrances and numbers."""

from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pygame
import pytest
from support.game import started

from scroller.game.screens.common import motion, world_pictures
from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.world_pictures import WorldView, pictures_of
from scroller.render.drawlist import UNTINTED, Pose
from scroller.render.viewport import Viewport
from scroller.ui import allowance, numbers
from scroller.ui.area import Area
from scroller.ui.toast import Toast
from scroller.ui.ui_sprites import UiSprites


class Cards(Menu):
    """Ten cards, four to a page, over a button."""

    def __init__(self, session):
        super().__init__(session)
        self.pressed = []

    def compose(self, canvas):
        room = self.header(canvas, "Cards")
        for index, cell in self.grid(canvas, "cards", 10, room.cut_top(5)[0], 4, show=5):
            self.spot(canvas, Item(str(index), partial(self.pressed.append, index)), cell)
        self.button(canvas, Item("Done"), room.cut_bottom(1.2)[0])


class OneWorld(Menu):
    def compose(self, canvas):
        self.world_card(canvas, Item("World"), WorldView(self.session.loaded, 1), Area.around(0, 0, 8, 5))


@pytest.fixture
def player():
    with started("desert", (320, 240)) as player:
        player.game.show(Cards(player.session))
        yield player


def focused(player):
    return player.labels()[player.game.screen.focus]


def test_cards_are_paged_by_keys_wheel_arrows_and_swipes(player):
    assert player.labels()[:4] == ["4", "5", "6", "7"]
    visited = []
    for key in [*["right"] * 5, *["left"] * 9, "down", "down"]:
        player.press(key)
        visited.append(focused(player))
    assert visited == [*"56789876543210", "Done", "Back"]

    for _ in range(2):  # a touchpad's half turns
        player.post(pygame.MOUSEWHEEL, precise_y=-0.5)
    assert player.labels()[0] == "4"
    player.click("Next page")
    player.click("Next page")
    assert player.labels()[:3] == ["8", "9", "Done"]

    player.finger(pygame.FINGERDOWN, 0.08, 0.3)
    player.finger(pygame.FINGERUP, 0.22, 0.3)
    assert player.labels()[0] == "4" and player.game.screen.pressed == []
    player.click("6")
    assert player.game.screen.pressed == [6]


def test_a_menu_glides_in_unless_motion_is_reduced(player, monkeypatch):
    clock = SimpleNamespace(perf_counter=lambda: now)
    monkeypatch.setattr(motion, "time", clock)
    monkeypatch.setattr(motion, "SECONDS", 0.2)
    menu = player.game.screen

    def last_row():
        menu.draw(out := [])
        return out[-1].y

    now, rows = 0, []
    menu.enter()
    for now in (0, 0.05, 0.2):
        rows.append(last_row())
        assert menu.restless == (now < 0.2)
    assert rows[0] > rows[1] > rows[2]
    player.game.settings.change(reduced_motion=True)
    menu.enter()
    assert last_row() == rows[2] and not menu.restless


def test_a_slow_menu_is_made_over_several_frames_and_never_flickers(player, monkeypatch):
    menu = player.game.screen
    menu.draw(whole := [])
    monkeypatch.setattr(allowance, "SECONDS", -1)  # so each frame has time for one more sprite

    def frames():
        drawn = []
        while not drawn or menu.restless:
            menu.draw(out := [])
            drawn.append(out)
        return drawn

    menu.enter()
    opening = frames()
    assert len(opening) > 10 and len(opening[0]) < len(opening[5]) and opening[-1] == whole
    menu.refresh()
    assert all(frame == whole for frame in frames())


@pytest.mark.parametrize(("frame_seconds", "tries"), [(1 / 60, 34), (1 / 10, 3)])
def test_a_menu_takes_little_of_a_quick_frame_and_does_not_wait_for_many_slow_ones(
    frame_seconds, tries, monkeypatch
):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(allowance, "time", clock)
    monkeypatch.setattr(allowance, "SECONDS", 0.002)
    share, made, tried = allowance.Allowance(), 0, 0
    while made < 100:
        clock.now += frame_seconds
        tried += 1
        share.begin()
        with suppress(allowance.OutOfTime):
            while made < 100:
                made += 1
                clock.now += 0.0009
                share.check(made)
    assert tried == tries


def test_a_world_s_picture_comes_from_another_process_and_is_kept(player, monkeypatch):
    monkeypatch.setattr(world_pictures, "FRAMES_BEFORE_STARTING", 0)
    menu = OneWorld(player.session)
    player.game.show(menu)

    def picture():
        menu.draw(out := [])
        return next(each.sprite for each in out if type(each) is Pose and each.tint == UNTINTED)

    placeholder = picture()
    player.until(lambda: picture() and not menu.restless)
    made = picture()
    assert made.sheet.get_data() != placeholder.sheet.get_data()
    assert (made.width, made.height) == (placeholder.width, placeholder.height) == (107, 67)
    menu.enter()
    assert picture() is made and not pictures_of(player.session).wanted


@pytest.mark.parametrize("size", [(320, 240), (240, 420), (1920, 1080)])
def test_a_long_message_stays_in_the_window(size):
    toast = Toast()
    toast.say(f"Could not read /{'folder/' * 20}run.replay, since it is not a replay.", urgent=True)
    toast.draw(out := [], UiSprites(Viewport(*size)))
    plate, *lines = (
        pygame.Rect(x - sprite.anchor_x, y - sprite.anchor_y, sprite.width, sprite.height)
        for sprite, x, y, *_ in out
    )
    assert len(lines) > 1 and pygame.Rect((0, 0), size).contains(plate)
    assert all(plate.contains(line.inflate(-4, -4)) for line in lines)


@pytest.mark.parametrize(
    ("write", "number", "words"),
    [
        (numbers.distance, 1234.6, "1,235 m"),
        (numbers.distance, 9999.6, "10.0 km"),
        (numbers.whole, -0.2, "0"),
        (numbers.gain, 1530, "+1,530"),
        (numbers.lap_time, 59.996, "1:00.00"),
        (numbers.lap_time, 7.5, "0:07.50"),
        (numbers.time_gap, -0.001, "+0.00"),
        (numbers.time_gap, -0.42, "-0.42"),
        (numbers.duration, 3.44, "3.4 s"),
        (numbers.duration, 3599, "1 h 0 min"),
        (numbers.place, 2, "2nd"),
        (numbers.place, 112, "112th"),
    ],
)
def test_numbers_are_written_one_way(write, number, words):
    assert write(number) == words

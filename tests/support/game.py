"""The real game loop in this process, with no screen, stepped a frame at a time."""

import math
import time
from collections import deque
from contextlib import contextmanager
from unittest import mock

import pygame

from scroller.catalogue.loading import find_theme
from scroller.game.art_cache import art_cache
from scroller.game.launch import launch
from scroller.game.options import Options
from scroller.game.screens.common import motion, picture_worker, world_pictures
from scroller.settings.actions import SCANCODES
from scroller.ui import allowance


class Player:
    def __init__(self, session):
        self.session, self.game = session, session.game

    @property
    def state(self):
        return self.game.switcher.active.drive.state

    def wait(self, seconds, fps=30):
        for _ in range(round(seconds * fps)):
            self.game.frame(1 / fps)

    def until(self, done, seconds=60):
        deadline = time.monotonic() + seconds
        while not done():
            assert time.monotonic() < deadline, "it never happened"
            self.game.frame(1 / 60)
            time.sleep(0.002)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def hold(self, key, mod=0):
        self.post(pygame.KEYDOWN, scancode=SCANCODES[key], mod=mod)

    def release(self, key, mod=0):
        self.post(pygame.KEYUP, scancode=SCANCODES[key], mod=mod)

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)
            self.game.frame(0)

    @property
    def screen(self):
        return self.session.screen_name

    def settle(self):
        self.until(lambda: not self.game.switcher.changing)

    def settle_unpainted(self):
        """Like `settle`, but quicker. The scene that is on its way out stands still."""
        while self.game.switcher.pending:
            self.game.frame(0)
            time.sleep(0.005)
        self.skip(5, lambda: not self.game.switcher.changing)
        self.game.frame(0)

    def pictures(self):
        """Paint the pictures of worlds that the menu is waiting for, here and now."""
        self.game.frame(0)
        pictures = world_pictures.pictures_of(self.session)
        for order in pictures.wanted:
            pictures.keep(order, picture_worker.paint(order, art_cache(self.game.settings)))
        self.game.screen.refresh()
        self.game.frame(0)

    def labels(self):
        self.game.frame(0)
        return [each.item.label for each in self.game.screen.placed]

    def pick(self, label, way="return", press=None):
        """Walk to a menu item with the keys, or whatever will `press` in their place, and work it."""
        press = press or self.press
        self.turn_to(label)
        steps = self.way_to(label)
        assert steps is not None, f"no way to {label} among {self.labels()}"
        for step in steps:
            press(step)
        assert self.labels()[self.game.screen.focus] == label
        press(way)

    def turn_to(self, label):
        """Turn pages until an item is on show."""
        menu = self.game.screen
        for pager in list(menu.pagers.values()) if label not in self.labels() else []:
            for page in [*range(pager.pages), pager.page]:
                pager.page = page
                menu.refresh()
                if label in self.labels():
                    return
        assert label in self.labels()

    def way_to(self, label):
        """The fewest arrow keys that lead to an item, or None."""
        menu = self.game.screen
        ways, queue = {menu.focus: []}, deque([menu.focus])
        while queue:
            here = queue.popleft()
            item = menu.placed[here].item
            if item.label == label:
                return ways[here]
            for step in ("down", "up") if item.turn else ("down", "up", "right", "left"):
                sets_off = (self.screen, here, step) == ("title", 0, "right")
                there = None if sets_off else menu.neighbour(here, step)
                if there is not None and there not in ways and not menu.turns_page(here, step):
                    ways[there] = [*ways[here], step]
                    queue.append(there)
        return None

    def click(self, label, across=0.5):
        self.turn_to(label)
        area = self.game.screen.placed[self.labels().index(label)].area
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=(area.left + area.width * across, area.centery), button=1, touch=False)
        self.game.frame(0)

    def skip(self, seconds, done=lambda: False):
        """Like `wait`, but quicker, since most frames go unpainted."""
        for _ in range(round(seconds * 10)):
            if done():
                return
            self.game.listen()
            self.game.advance(0.1)

    def finger(self, kind, x, y, finger=1):
        self.post(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def tap_at(self, x, y):
        """In shares of the window's size."""
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            self.finger(kind, x, y)
        self.game.frame(0)

    def tap(self, label):
        self.turn_to(label)
        x, y = self.game.screen.placed[self.labels().index(label)].area.center
        width, height = self.game.switcher.viewport
        self.tap_at(x / width, y / height)

    def push(self, *buttons):
        """A gamepad's, by SDL's names for them."""
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
            self.game.frame(0)


@contextmanager
def started(theme="desert", size=(480, 270), **options):
    """Menus come on show at once, and pictures of worlds only on asking, so that frames can be compared."""
    chosen = Options(theme=theme and find_theme(str(theme)), size=size, **options)
    with (
        mock.patch.object(motion, "SECONDS", 0),
        mock.patch.object(allowance, "SECONDS", math.inf),
        mock.patch.object(world_pictures, "FRAMES_BEFORE_STARTING", math.inf),
        launch(chosen) as session,
    ):
        session.game.frame(0)
        yield Player(session)

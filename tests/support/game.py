"""The real game loop in this process, with no screen, stepped a frame at a time."""

import time
from contextlib import contextmanager

import pygame

from scroller.app.actions import SCANCODES
from scroller.app.launch import launch
from scroller.app.options import Options
from scroller.theme.catalogue import find_theme


class Player:
    def __init__(self, game):
        self.game = game

    @property
    def state(self):
        return self.game.stage.act.drive.state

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

    def hold(self, key):
        self.post(pygame.KEYDOWN, scancode=SCANCODES[key])

    def release(self, key):
        self.post(pygame.KEYUP, scancode=SCANCODES[key])

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)
            self.game.frame(0)

    def finger(self, kind, x, y, finger=1):
        self.post(kind, touch_id=1, finger_id=finger, x=x, y=y)


@contextmanager
def started(theme="desert", size=(480, 270), **options):
    with launch(Options(theme=find_theme(str(theme)), size=size, **options)) as game:
        game.frame(0)
        yield Player(game)

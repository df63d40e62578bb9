"""What a run is measured against: a ghost on the same track, and a flag at the best distance."""

from __future__ import annotations

import contextlib
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from scroller.base.errors import ScrollerError
from scroller.game.rival import SAME_START
from scroller.game.run import Run
from scroller.game.session import Session
from scroller.modes.registry import find_mode
from scroller.modes.replays import playback_of
from scroller.saves.replay_library import ReplayLibrary
from scroller.scene.car import CarSprites
from scroller.scene.playback import Playback
from scroller.scene.scene import Scene
from scroller.theme.vehicle import Vehicle


def _rival(run: Run, friend: Playback | None, replays: ReplayLibrary) -> Playback | None:
    if friend and (friend.loaded, friend.seed, friend.mode) == (run.loaded, run.seed, run.mode):
        return friend
    replay = replays.ghost(run.mode, run.tally.theme, run.seed) if find_mode(run.mode).has_ghosts else None
    with contextlib.suppress(ScrollerError):
        # On ground that has since been retuned, it would drive through the hills.
        if (
            replay
            and abs(replay.start - run.start) <= SAME_START
            and not (playback := playback_of(replay, run.loaded)).survey
        ):
            return playback
    return None


class _Ghost(NamedTuple):
    playback: Playback
    first_pedal: float
    """The moment of its replay at which it waits for the player's own."""


def _find_ghost(run: Run, friend: Playback | None, replays: ReplayLibrary) -> _Ghost | None:
    playback = _rival(run, friend, replays)
    return _Ghost(playback, playback.replay.first_pedal) if playback else None


class Ghosts:
    """The ghost is read and painted on other threads, and joins when it is ready."""

    def __init__(self, session: Session) -> None:
        self._session, self._background = session, session.game.switcher.background
        self._rival: Future[_Ghost | None] | None = None
        self._ghost: _Ghost | None = None
        self._sprites: tuple[tuple[Vehicle, float], Future[CarSprites]] | None = None
        self._flag: float | None = None

    def begin(self, run: Run) -> None:
        session, self._ghost = self._session, None
        # In turn with the saves, so that the last run can be the ghost and this one cannot.
        find = partial(_find_ghost, run, session.game.options.replay, session.run_saver.replays)
        self._rival = session.run_saver.writer.after_saves(find)
        record = session.store.profile.record(run.mode, run.tally.theme)
        self._flag = (
            run.start + record.distance if record.distance and find_mode(run.mode).has_ghosts else None
        )

    def place(self, run: Run, scene: Scene) -> None:
        scene.flag = self._flag
        if self._rival and self._rival.done():
            self._ghost, self._rival = self._rival.result(), None
        if self._ghost:
            ghost, first_pedal = self._ghost
            look = ghost.vehicle, scene.scene_sprites.viewport.unit
            if self._sprites is None or self._sprites[0] != look:
                self._sprites = look, self._background.submit(CarSprites, *look)
            if self._sprites[1].done():
                seconds = first_pedal + run.seconds_driven  # past its end, a replay stands still
                scene.ghost = self._sprites[1].result(), ghost.state_at(seconds, things=False)

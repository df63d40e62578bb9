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


def _shares_track(run: Run, other: Playback) -> bool:
    is_same_road = (other.loaded, other.seed, other.stage) == (run.loaded, run.seed, run.stage)
    return is_same_road and other.mode == run.mode and abs(other.replay.start - run.start) <= SAME_START


def _rival(run: Run, friend: Playback | None, replays: ReplayLibrary) -> Playback | None:
    if friend and _shares_track(run, friend):
        return friend
    if not find_mode(run.mode).has_ghosts:
        return None
    replay = replays.ghost(run.mode, run.tally.theme, run.seed, run.stage.id if run.stage else None)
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
        find = partial(_find_ghost, run, session.friend, session.run_saver.replays)
        self._rival = session.run_saver.writer.after_saves(find)
        self._flag = None
        if not run.stage:
            self._flag = self._best_place(run)
        elif (friend := session.friend) and _shares_track(run, friend):
            run.world.best_splits, run.ghost_seconds = friend.replay.splits, friend.replay.time
        else:
            run.world.best_splits = session.progress.record(run.loaded, run.stage).splits

    def _best_place(self, run: Run) -> float | None:
        """How far the player has come on this mode and theme, or on today's track if that is driven."""
        profile, key = self._session.store.profile, run.tally.theme
        day = run.tally.day
        record = profile.daily_record(day, run.mode, key) if day else profile.record(run.mode, key)
        return run.start + record.distance if record.distance and find_mode(run.mode).has_ghosts else None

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
                # A stage's countdown starts both cars together. Past its end, a replay stands still.
                seconds = run.state.seconds if run.stage else first_pedal + run.seconds_driven
                scene.ghost = self._sprites[1].result(), ghost.state_at(seconds, things=False)

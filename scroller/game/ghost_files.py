"""Saving a run as a file that a friend can drop on their window."""

from __future__ import annotations

from scroller.base.errors import ScrollerError
from scroller.base.files import new_file, safe_stem
from scroller.base.folders import ghost_folder
from scroller.catalogue.loading import LoadedTheme
from scroller.game.run_saver import RunSaver
from scroller.modes.registry import STAGED_MODE
from scroller.replay.file import SUFFIX, encode_replay
from scroller.replay.replay import Replay
from scroller.terrain.stages import ThemeStage


def save_best_ghost(saver: RunSaver, loaded: LoadedTheme, stage: ThemeStage) -> None:
    """Save the best run of a stage in the background, and tell the player where, or why it failed."""
    key = saver.record_key(STAGED_MODE, loaded)

    def save() -> None:
        replay = saver.replays.ghost(STAGED_MODE.name, key, stage.seed, stage.id)
        stem = f"{safe_stem(loaded.theme.name)}-{safe_stem(stage.name)}".lower()
        saver.notices.appendleft(_write(replay, stem) if replay else "This stage has no ghost to save yet.")

    saver.writer.after_saves(save)


def _write(replay: Replay, stem: str) -> str:
    """Gives the message for the player."""
    try:
        with new_file(ghost_folder(), f"{stem}-{replay.time:.2f}s", SUFFIX) as (path, file):
            file.write(encode_replay(replay))
    except ScrollerError as error:
        return f"The ghost was not saved. {error}"
    return f"Saved {path}. A friend can drop it on their game."

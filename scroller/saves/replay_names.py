"""The names of the files that hold the best replays."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from scroller.replay.file import SUFFIX
from scroller.replay.header import Header
from scroller.saves.eras import without_era
from scroller.saves.theme_keys import FILE_ENDING, short_digest

_MOST_LETTERS = 32


class Slot(NamedTuple):
    """The place of one best replay: that of a mode and theme or that of one track or stage."""

    mode: str
    record_key: str
    """The theme's key, with its era."""
    seed: int | None = None
    stage: str | None = None
    """A stage's id. It names the file in place of the seed."""

    @property
    def file_name(self) -> str:
        """Keeps the letters of any script. A digest keeps apart keys that differ only in what is left out."""
        if self.stage:
            digest = short_digest(f"{self.record_key}/{self.stage}")
            return f"stage-{self.mode}-{_readable(self.stage)[:_MOST_LETTERS]}-{digest}{SUFFIX}"
        return self._named(_readable(self.record_key), self.record_key)

    @property
    def old_file_name(self) -> str:
        """As 0.2.0 named it: in ASCII, and alike for a file and an installed theme."""
        name = self.record_key.removesuffix(FILE_ENDING)
        return self._named(re.sub(r"[^a-z0-9]+", "_", name.lower()), name)

    def fits(self, header: Header) -> bool:
        return (
            header.mode == self.mode
            and header.theme_from_file == without_era(self.record_key).endswith(FILE_ENDING)
            and self.seed in (None, header.seed)
            and self.stage == header.stage
        )

    def _named(self, readable: str, whole: str) -> str:
        stem = f"{self.mode}-{readable[:_MOST_LETTERS]}-{short_digest(whole)}"
        return f"best-{stem}{SUFFIX}" if self.seed is None else f"track-{stem}-{self.seed}{SUFFIX}"


def _readable(name: str) -> str:
    letters = (each if unicodedata.category(each)[0] in "LMN" else "_" for each in name.lower())
    return re.sub("_+", "_", "".join(letters))

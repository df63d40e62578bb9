"""Where the art cache and the player's files live."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs

_CHECKOUT = Path(__file__).resolve().parents[2]


def cache_folder() -> Path:
    if chosen := os.environ.get("SCROLLER_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    if (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "themes").is_dir():
        return _CHECKOUT / "cache"
    return platformdirs.user_cache_path("scroller", appauthor=False)


def data_folder() -> Path:
    if chosen := os.environ.get("SCROLLER_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("scroller", appauthor=False)


def photo_folder() -> Path:
    if os.environ.get("SCROLLER_DATA_DIR"):
        return data_folder() / "photos"
    return platformdirs.user_pictures_path() / "Scroller"


def ghost_folder() -> Path:
    """Where a ghost goes that the player saves to share."""
    if os.environ.get("SCROLLER_DATA_DIR"):
        return data_folder() / "ghosts"
    return platformdirs.user_documents_path() / "Scroller"

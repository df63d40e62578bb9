"""A TOML file that people edit: read forgivingly, and rewritten with its comments kept."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from scroller.errors import ScrollerError
from scroller.files import replacing

_LARGEST = 100_000
_SWITCH = re.compile(r"^([^#=\n]*=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)


def fold(name: str) -> str:
    return re.sub(r"[ -]", "_", name.strip().lower())


def read_table(path: Path) -> dict[str, Any]:
    """Names come back folded to lower case. A missing file is an empty one."""
    return _parse(path, _text(path) or "")


def write_values(path: Path, values: Mapping[str, object], starter: str) -> None:
    """Change these values in the file as it is now, or in `starter`. A file with a mistake is left alone."""
    import tomlkit

    text = _text(path)
    _parse(path, text or "")
    document = tomlkit.parse(starter if text is None else text)
    _merge(document, values)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path.resolve(), durable=True) as file:
            file.write(tomlkit.dumps(document).encode())
    except OSError as error:
        raise ScrollerError(f"Cannot write {path}: {error.strerror}.") from error


def _merge(table: MutableMapping[str, Any], values: Mapping[str, object]) -> None:
    spellings = {fold(name): name for name in table}
    for name, value in values.items():
        if isinstance(value, Mapping) and isinstance(table.get(spellings.get(name, name)), MutableMapping):
            _merge(table[spellings[name]], value)
        else:
            table[spellings.get(name, name)] = value


def _text(path: Path) -> str | None:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(_LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ScrollerError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ScrollerError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    if len(text) > _LARGEST:
        raise ScrollerError(f"{path} is longer than {_LARGEST:,} characters.")
    return _SWITCH.sub(lambda match: match[1] + match[2].lower(), text)


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return _folded(tomllib.loads(text + "\n"))  # with the last line ended, every error has a line number
    except (ValueError, RecursionError) as error:
        raise ScrollerError(f"{path}: {error}") from error


def _folded(table: Mapping[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for name, value in table.items():
        if fold(name) in folded:
            raise ValueError(f"`{fold(name)}` is set twice.")
        folded[fold(name)] = _folded(value) if isinstance(value, dict) else value
    return folded

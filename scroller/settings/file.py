"""A TOML file that people edit: read forgivingly, and rewritten with its comments kept."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from pathlib import Path
from typing import Any

from scroller.base.errors import ScrollerError
from scroller.base.files import replacing

_MOST_CHARACTERS = 100_000
_HOW_TO_WRITE = 'Write name = value, with a value such as 0.5, true, "word" or ["a", "b"].'
_TRUE_OR_FALSE = re.compile(r"^([^#=\n]*=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)
_STATEMENT_START = re.compile(r"""^(?=[ \t]*[^\s"'#,\]])""", re.MULTILINE)
"""The start of any line but a comment, a blank or the rest of a list."""


def _normal_name(name: str) -> str:
    """The name in lower case, with `_` for each space or dash."""
    return re.sub(r"[ -]", "_", name.strip().lower())


def read_table(path: Path, mistakes: list[str]) -> dict[str, Any]:
    """All that can be read, with names in lower case. The rest is described in `mistakes`."""
    try:
        return _parse(_read_text(path) or "", mistakes)
    except ValueError as error:
        mistakes.append(f"{error} The defaults are used.")
        return {}


def write_values(path: Path, values: Mapping[str, object], starter: str) -> None:
    """Change these values in the file as it is now, or in `starter`. One that is not TOML is left alone."""
    import tomlkit

    mistakes: list[str] = []
    try:
        text = _read_text(path)
        _parse(text or "", mistakes)
        if mistakes:
            raise ValueError(mistakes[0])
        document = tomlkit.parse(starter if text is None else text)
    except ValueError as error:
        raise ScrollerError(f"{path}: {error}") from error
    _merge(document, values)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path.resolve(), durable=True) as file:
            file.write(tomlkit.dumps(document).encode())
    except OSError as error:
        raise ScrollerError(f"Cannot write {path}: {error.strerror}.") from error


def _merge(table: MutableMapping[str, Any], values: Mapping[str, object]) -> None:
    """Set these values in a TOML table, keeping the file's spelling of each name."""
    spellings = {_normal_name(name): name for name in table}
    for name, value in values.items():
        written = spellings.get(name, name)
        if isinstance(value, Mapping) and isinstance(table.get(written), MutableMapping):
            _merge(table[written], value)
        else:
            table[written] = value


def _read_text(path: Path) -> str | None:
    """The text, or None if there is no such file. Raises `ValueError` if it cannot be read."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(_MOST_CHARACTERS + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ValueError(f"It cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ValueError("It is not UTF-8 text. Save it again as UTF-8.") from error
    if len(text) > _MOST_CHARACTERS:
        raise ValueError(f"It is longer than {_MOST_CHARACTERS:,} characters.")
    return _TRUE_OR_FALSE.sub(lambda match: match[1] + match[2].lower(), text)


def _parse(text: str, mistakes: list[str]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    whole = _try_toml(text)
    for part in _readable_statements(text, mistakes) if whole is None else [whole]:
        _add_entries(table, part, mistakes)
    return table


def _try_toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _readable_statements(text: str, mistakes: list[str]) -> Iterator[dict[str, Any]]:
    """Parse each statement by itself, under its section's heading, so that a bad one spoils no other."""
    heading = ""
    headings: set[tuple[str, ...]] = set()
    line = 1
    for statement in _STATEMENT_START.split(text):
        first_line = statement.partition("\n")[0].strip()
        is_heading = first_line.startswith("[")
        part = _try_toml(statement if is_heading else heading + statement)
        if part is None:
            mistakes.append(f"Cannot read line {line}, {first_line[:60]!r}. {_HOW_TO_WRITE}")
        else:
            yield part
            if is_heading:
                heading = f"{first_line}\n"
                if (section := tuple(part)) in headings:
                    mistakes.append(f"The section at line {line} has been started before.")
                headings.add(section)
        line += statement.count("\n")


def _add_entries(
    table: dict[str, Any], part: Mapping[str, Any], mistakes: list[str], top: bool = True
) -> None:
    """Copy `part` into `table` under normal names, joining sections that have the same name."""
    for written, value in part.items():
        name = _normal_name(written)
        if top and isinstance(value, dict) and isinstance(table.setdefault(name, {}), dict):
            _add_entries(table[name], value, mistakes, top=False)
        elif name in table:
            mistakes.append(f"`{name}` is set twice. The first is used.")
        else:
            table[name] = value

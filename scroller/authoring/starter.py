"""Writes the theme that an author starts from."""

from __future__ import annotations

from pathlib import Path
from string import Template

from scroller.base.errors import ScrollerError
from scroller.base.files import safe_stem
from scroller.theme.theme import LONGEST_NAME


def write_starter(path: Path) -> None:
    """Write a new theme, named after its file. A file that is already there is never replaced."""
    if path.suffix.lower() != ".py":
        raise ScrollerError(f"Cannot write {path}: the name must end in .py.")
    name = " ".join(safe_stem(path.stem).replace("_", " ").split())[:LONGEST_NAME] or "mine"
    template = Template(Path(__file__).with_name("starter.txt").read_text(encoding="utf-8"))
    try:
        file = path.open("x", encoding="utf-8")
        try:
            with file:
                file.write(template.substitute(name=f'"{name}"'))
        except BaseException:
            path.unlink()
            raise
    except FileExistsError as error:
        raise ScrollerError(f"{path} already exists. Choose another name.") from error
    except OSError as error:
        raise ScrollerError(f"Cannot write {path}: {error.strerror or error}.") from error

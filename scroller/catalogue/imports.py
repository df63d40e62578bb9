"""Finds the modules that a source file imports, without running it."""

from __future__ import annotations

import re
from collections.abc import Iterator

_STATEMENT = re.compile(
    r"[\n;:][ \t]*+"  # where a statement may start
    r"(?:from\b([\w. \t]+)\b)?import\b[ \t]*"
    r"(?:\(((?:[^)#]++|#.*)*+)\)|([^\n;#]*))"  # the names, with or without brackets
)
_COMMENT = re.compile(r"#.*")
_CALL = r"""(?:import_module|__import__)\(\s*(?:["']([\w.]+)["'])?"""


def imported_names(source: str, package: str) -> Iterator[tuple[str, list[str]]]:
    """Yields each imported module's full name, with the names that are taken from it.

    `package` is what a relative import starts from. Imports within functions count, and so does a line of
    a string that reads like one. This searches the text, since `ast` is too slow to use at every launch.
    """
    source = "\n" + source
    if "\r" in source or "\\" in source:
        source = source.replace("\r\n", "\n").replace("\r", "\n")
        if "\\\n" in source:
            # Both with its lines joined and without, since a backslash continues no comment.
            source += source.replace("\\\n", " ")
    last = source.rfind("import")  # most of a file lies after it, and need not be searched
    position = 0
    while position <= last and (match := _STATEMENT.search(source, position)):
        position = match.start(match.lastindex or 0)
        module, bracketed, plain = match.groups()
        listed = _COMMENT.sub("", bracketed) if bracketed else plain or ""
        names = [words[0] for item in listed.split(",") if (words := item.split())]  # without any `as`
        if module:
            yield _absolute(module.replace(" ", "").replace("\t", ""), package), names
        else:
            yield from ((name, []) for name in names)


def import_calls(source: str) -> list[str]:
    """The quoted name in each call of `import_module` or `__import__`, or "" where it is worked out."""
    return re.findall(_CALL, source) if "import_" in source else []


def _absolute(module: str, package: str) -> str:
    name = module.lstrip(".")
    if not (dots := len(module) - len(name)):
        return name
    parent = package.rsplit(".", dots - 1)[0]
    return f"{parent}.{name}" if name else parent

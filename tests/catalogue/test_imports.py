"""The quick search for imports finds all that Python's own parser finds."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

from scroller.catalogue.imports import imported_names

PACKAGE = "top.middle.low"
ROOT = Path(__file__).parents[2]


def parsed(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [(alias.name, []) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), PACKAGE)
            found.append((module, [alias.name for alias in node.names]))
    return sorted(found)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "source",
    [
        "import a, b.c as d  # e, f",
        "from . import a as b, c\nfrom .. import d\nfrom ...e.f import *",
        "from.a import(b)\nfrom .import c\nfrom\td\timport\te",
        "from a import (  # one (of two)\n    b,\n\n    c as d,  # import e\n)\nimport f",
        "from a \\\n    import b, \\\n    c",
        "def f():\n    if True: import a; from b import c\n    import d",
        "import importer\nfrom imports import important\nimported = from_here = 1",
        "import краски\n# import nothing",
        "# a note: import (soon\nimport a\nprint()",
        "# a note ending in a backslash \\\nimport a",
    ],
)
def test_every_way_to_write_an_import(source, line_end):
    found = list(imported_names(source.replace("\n", line_end), PACKAGE))
    assert [each for each in parsed(source) if each not in found] == []


def test_the_themes_own_imports_are_found_and_no_others():
    for file in (ROOT / "themes").rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        assert sorted(imported_names(source, PACKAGE)) == parsed(source), file

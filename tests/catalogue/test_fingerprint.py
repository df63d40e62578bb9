"""A fingerprint changes with all the code that can change a theme's pages, and with no other world's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.themes import write_theme

import scroller_themes
from scroller.catalogue.loading import built_in_themes, load_afresh

HELPERS = {
    "tints/__init__.py": "from . import first",
    "tints/first.py": "",
    "tints/unused.py": "",
    "tints/deep/__init__.py": "",
    "tints/deep/road.py": "from ..second import X\ndef later():\n    from tints import late\n    import lone",
    "tints/second.py": "\N{BYTE ORDER MARK}import tints.bare.third\nX = 1",
    "tints/bare/third.py": "",
    "tints/late.py": "",
    "lone.py": "",
}


def run_python(code, folder):
    """Runs the code with the packages in this folder in place of the installed ones."""
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
    environment = os.environ | {"PYTHONPATH": path}
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment, text=True)


@pytest.fixture
def files_that_count(tmp_path):
    """Writes a theme with these helpers, and gives those whose editing changes its fingerprint."""

    def find(helpers, first_line):
        for name, source in helpers.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(source, encoding="utf-8")
        theme = str(write_theme(tmp_path, ("def hills", f"{first_line}\ndef hills")))
        counted = set()
        for name, source in helpers.items():
            before = load_afresh(theme).fingerprint
            (tmp_path / name).write_text(f"{source}\n# edited", encoding="utf-8")
            if load_afresh(theme).fingerprint != before:
                counted.add(name)
        return counted

    yield find
    for name in [name for name in sys.modules if name.partition(".")[0] == "tints"]:
        del sys.modules[name]


def test_each_imported_helper_counts_and_no_other(files_that_count):
    assert files_that_count(HELPERS, "import tints.deep.road") == HELPERS.keys() - {"tints/unused.py"}


@pytest.mark.parametrize(
    "package", ["__all__ = ['a']", "import importlib\nimportlib.import_module('.' + 'a', __name__)"]
)
def test_a_module_that_no_statement_names_counts(files_that_count, package):
    helpers = {"tints/__init__.py": package, "tints/a.py": ""}
    first_line = "from tints import *" if "__all__" in package else "import tints"
    assert files_that_count(helpers, first_line) == helpers.keys()


def test_a_module_imported_by_a_quoted_name_counts(files_that_count):
    first_line = "import importlib; importlib.import_module('tints')"
    assert files_that_count({"tints.py": ""}, first_line) == {"tints.py"}


def test_editing_a_world_reloads_it_and_leaves_the_others_pages_valid(tmp_path):
    copy = tmp_path / "scroller_themes"
    shutil.copytree(Path(scroller_themes.__file__).parent, copy)
    code = """
from pathlib import Path
from scroller.catalogue.loading import built_in_themes, load_afresh, source_folders

def edit(file, old, new):
    before = {each.address: load_afresh(each.address).fingerprint for each in built_in_themes()}
    file = Path("scroller_themes", file)
    file.write_text(file.read_text().replace(old, new))
    print(*(name for name in before if load_afresh(name).fingerprint != before[name]))

edit("alpine/sound.py", "wind_pitch=400", "wind_pitch=401")
print(load_afresh("alpine").theme.sound.wind_pitch == 401)
print(Path("scroller_themes/alpine/land").resolve() in {each.resolve() for each in source_folders("alpine")})
edit("library/outlines.py", "import math", "import math  # edited")
"""
    everyone = " ".join(loaded.address for loaded in built_in_themes())
    assert run_python("import sys; sys.dont_write_bytecode = True" + code, tmp_path).splitlines() == [
        "alpine",
        "True",
        "True",
        everyone,
    ]


def test_every_module_that_drawing_a_page_loads_is_covered(tmp_path, loaded):
    code = f"""
import sys
from scroller.catalogue.fingerprint import covered_modules
from scroller.catalogue.loading import find_theme
from scroller.pages.keys import PageLayout, PageKey
from scroller.pages.worker import try_page

loaded = find_theme({loaded.address!r})
for depth in range(len(loaded.theme.depths)):
    key = PageKey(loaded.address, loaded.fingerprint, 1, depth, PageLayout(4, 32, 1), 0)
    assert try_page(key, None, set())
covered = covered_modules(sys.modules["scroller_themes." + loaded.address])
print([name for name in sys.modules if name.startswith("scroller") and name not in covered])
"""
    assert run_python(code, tmp_path).strip() == "[]"

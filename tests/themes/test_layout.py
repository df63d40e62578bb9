"""Each built-in world is one folder, laid out like the others and independent of them."""

import ast
import importlib
from collections import Counter
from pathlib import Path

import scroller_themes
from scroller.catalogue.fingerprint import covered_modules
from scroller.catalogue.loading import built_in_themes

THEMES = Path(scroller_themes.__file__).parent
WORLDS = {loaded.address for loaded in built_in_themes()}
FILES = ("theme", "depths", "lights", "sky", "weather", "materials", "terrain", "sound", "garage")
FOLDERS = ("land", "plants", "landmarks")


def test_a_world_has_the_usual_files(loaded):
    folder = THEMES / loaded.address
    assert {file.stem for file in folder.glob("*.py")} >= set(FILES)
    assert {file.parent.name for file in folder.glob("*/__init__.py")} >= set(FOLDERS)


def test_every_folder_is_an_installed_world_or_is_shared():
    assert {file.parent.name for file in THEMES.glob("*/__init__.py")} == WORLDS | {"library", "vehicles"}


def test_no_world_imports_another(loaded):
    imported = covered_modules(importlib.import_module(f"scroller_themes.{loaded.address}"))
    folders = {name.split(".")[1] for name in imported if name.startswith("scroller_themes.")}
    assert folders & WORLDS == {loaded.address}


def test_no_two_classes_share_a_name():
    trees = [ast.parse(file.read_bytes()) for file in THEMES.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []

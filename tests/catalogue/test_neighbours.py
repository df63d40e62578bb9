"""A theme's file, and those beside it, may have any name."""

import importlib
import sys

import pytest
from support.command import scroller
from support.themes import plain_theme, write_theme

NAMES = ("scroller_themes", "sitecustomize", "random", "typer", "numpy", "cython", "winreg", "fcntl", "av")


@pytest.mark.parametrize("command", ["theme check", "play --seconds 1 --size 320x240 --theme"])
def test_no_file_beside_a_theme_is_run_in_place_of_a_module(tmp_path, command):
    for name in NAMES:
        (tmp_path / f"{name}.py").write_text("import os; os.write(2, b'a stray file ran')")
    guard = ("def hills", "assert __name__ != 'scroller'\ndef hills")
    result = scroller(*command.split(), write_theme(tmp_path, guard, name="scroller"))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_theme_in_the_working_folder_shadows_nothing(tmp_path):
    write_theme(tmp_path, name="typer")
    result = scroller("simulate", "--seconds", 1, "--theme", "typer.py", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_only_the_theme_and_its_neighbours_can_import_its_neighbours(tmp_path, request):
    request.addfinalizer(lambda: [sys.modules.pop(name, None) for name in ("palette", "inks", "late")])
    (tmp_path / "palette.py").write_text("import importlib\nROAD = importlib.import_module('inks').RED")
    (tmp_path / "inks.py").write_text("RED = '#ff0000'\ndef later():\n    import late\n    return late.VALUE")
    (tmp_path / "late.py").write_text("VALUE = 7")
    plain_theme(tmp_path, ('"#204060"', "ROAD"), ("def hills", "from palette import ROAD\ndef hills"))
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("late")
    assert sys.modules["inks"].later() == 7

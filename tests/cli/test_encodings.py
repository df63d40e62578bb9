"""Output that is redirected, as on Windows, in an encoding that lacks a theme's letters."""

import os
import subprocess

import pytest
from support.command import SCROLLER
from support.themes import write_theme


@pytest.mark.parametrize("encoding", ["cp1252", "ascii:surrogateescape"])
@pytest.mark.parametrize(
    "command",
    [
        "theme new Тундра.py",
        "theme check Степь.py",
        "snapshot --size 320x240 --theme Степь.py -o Вид.png",
        "cache info",
    ],
)
def test_letters_that_the_output_lacks_stop_no_command(tmp_path, command, encoding):
    chatter = ("def road(page):", "def road(page):\n    print('Степь')")
    write_theme(tmp_path, ('"plain"', '"Степь"'), chatter, name="Степь")
    environment = os.environ | {"PYTHONIOENCODING": encoding, "SCROLLER_CACHE_DIR": str(tmp_path / "Кэш")}
    result = subprocess.run([*SCROLLER, *command.split()], cwd=tmp_path, env=environment, capture_output=True)
    assert result.returncode == 0, result.stderr
    assert b"\\u04" in result.stdout

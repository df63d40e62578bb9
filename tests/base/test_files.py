import sys

import pytest

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file


@pytest.mark.parametrize("name", ["a" * 251 + ".png", "a" + "é" * 125 + ".png"])
def test_the_longest_legal_name_can_be_written(tmp_path, name):
    with output_file(tmp_path / name) as file:
        file.write(b"whole")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [(name, b"whole")]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_loop_of_links_is_reported(tmp_path):
    (loop := tmp_path / "loop.png").symlink_to(loop)
    with pytest.raises(ScrollerError, match="symbolic links"), output_file(loop):
        pass
    assert loop.is_symlink()

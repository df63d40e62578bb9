import shutil
import sys

import pytest
from support.command import eventually

pytest.importorskip("watchfiles", exc_type=ImportError)  # Wine 8 lacks a DLL that it needs

from scroller.authoring.watch import FileWatch


def watching(*folders):
    watch = FileWatch()
    for folder in folders:
        watch.add({folder})
    return watch


def test_a_save_is_seen_even_if_another_folder_is_added_after_it(tmp_path):
    (tmp_path / "more").mkdir()
    watch = watching(tmp_path)
    (tmp_path / "theme.PY").write_text("")
    watch.add({tmp_path / "more"})
    eventually(watch.saved)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS may report what came just before the watch")
def test_other_files_and_reading_are_no_save(tmp_path):
    (tmp_path / "theme.py").write_text("")
    watch = watching(tmp_path)
    (tmp_path / "notes.txt").write_text((tmp_path / "theme.py").read_text())
    assert not any(watch.saved() for _ in range(20))


def test_a_folder_that_comes_late_or_is_made_again_is_watched(tmp_path):
    folder = tmp_path / "late"
    watch = watching(folder)
    for _ in range(2):
        folder.mkdir()
        eventually(watch.saved)
        (folder / "theme.py").write_text("")
        eventually(watch.saved)
        shutil.rmtree(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_linked_file_is_watched_where_it_really_is(tmp_path):
    (tmp_path / "links").mkdir()
    (tmp_path / "theme.py").write_text("")
    (tmp_path / "links" / "theme.py").symlink_to(tmp_path / "theme.py")
    watch = watching(tmp_path / "links")
    (tmp_path / "theme.py").write_text("# edited")
    eventually(watch.saved)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_names_that_are_not_utf8_do_not_end_the_preview(tmp_path, capsys):
    watch = watching(tmp_path)
    (odd := tmp_path / "caf\udce9").mkdir()
    eventually(watch.saved)
    (tmp_path / "theme.py").write_text("")
    eventually(watch.saved)
    assert not watching(odd).saved()
    assert "cannot be watched" in capsys.readouterr().err

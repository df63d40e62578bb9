import json
import os
import subprocess
import sys

import pytest
from support.command import refusal, succeed
from support.themes import SOURCE, write_theme

from scroller.authoring.starter import write_starter
from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme


def test_a_new_theme_is_short_clean_and_drivable(tmp_path):
    path = tmp_path / "my world.py"
    off_the_path = os.environ | {"PATH": str(tmp_path)}
    check = succeed("theme", "new", path, env=off_the_path).splitlines()[2]
    assert len(path.read_text().splitlines()) < 60
    assert (
        subprocess.check_output(check, shell=True, env=off_the_path, text=True)
        == "my world: no faults found.\n"
    )
    report = json.loads(succeed("simulate", "--theme", path, "--at", 3000, "--seconds", 60, "--json"))
    assert report["distance_m"] > 700 and report["rescues"] == 0


@pytest.mark.parametrize(("stem", "name"), [('a"+$b\n{c}', "a b c"), ("---", "mine"), ("月" * 50, "月" * 40)])
def test_any_file_name_gives_a_theme_that_loads(tmp_path, stem, name):
    if sys.platform == "win32":  # which allows neither in a name
        stem = stem.replace('"', "'").replace("\n", " ")
    write_starter(tmp_path / f"{stem}.py")
    assert find_theme(str(tmp_path / f"{stem}.py")).theme.name == name


@pytest.mark.parametrize(
    ("name", "message"),
    [("old.py", "exists"), ("new.txt", "end in .py"), ("no/new.py", "Cannot write")],
)
def test_new_harms_nothing(tmp_path, name, message):
    (tmp_path / "old.py").write_text("mine")
    with pytest.raises(ScrollerError, match=message):
        write_starter(tmp_path / name)
    assert (tmp_path / "old.py").read_text() == "mine"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["old.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_new_writes_through_no_link(tmp_path):
    (tmp_path / "link.py").symlink_to(tmp_path / "nowhere")
    with pytest.raises(ScrollerError, match="exists"):
        write_starter(tmp_path / "link.py")
    assert [each.name for each in tmp_path.iterdir()] == ["link.py"]


def test_a_broken_installed_theme_is_listed_and_stops_no_other(tmp_path):
    site = tmp_path / "site-packages"
    (about := site / "extra-1.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: extra\nVersion: 1\n")
    points = "good = good:THEME\nquits = quits:THEME\ngone = gone:THEME\n"
    (about / "entry_points.txt").write_text(f"[scroller.themes]\n{points}")
    (site / "good.py").write_text(SOURCE)
    (site / "quits.py").write_text("import sys\nsys.exit(0)\n")
    listed = succeed("theme", "list", env=os.environ | {"PYTHONPATH": str(site)})
    rows = dict(line.split(maxsplit=1) for line in listed.splitlines())
    assert [name for name in rows if "BROKEN" not in rows[name]] == ["desert", "alpine", "forest", "good"]
    assert "quits.py:2: SystemExit" in rows["quits"] and "No module named 'gone'" in rows["gone"]


QUITS = [('    ridge = page.noise("ridge", 9, 3)', "    raise SystemExit")]
FAILS_AT_THREE = [
    ('"#c06040"', 'lambda light: "#c06040" if light.hour != 3 else 1 / 0'),
    ("(NOON,)", "(NOON, Light(**vars(NOON) | {'hour': 0}))"),
]


@pytest.mark.parametrize(
    ("command", "edits", "message"),
    [
        (["snapshot", "-o", "x.png", "--size", "320x240"], QUITS, "plain.py:6: SystemExit"),
        (["play", "--seconds", 1, "--size", "320x240"], QUITS, "plain.py:6: SystemExit"),
        (["snapshot", "-o", "x.png", "--hour", 3], FAILS_AT_THREE, "plain.py:28: ZeroDivisionError"),
    ],
)
def test_a_mistake_that_shows_late_still_gets_its_line(tmp_path, command, edits, message):
    assert message in refusal(*command, "--theme", write_theme(tmp_path, *edits), cwd=tmp_path)
    assert not (tmp_path / "x.png").exists()

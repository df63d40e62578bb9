import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from support.command import SCROLLER, refusal, scroller, succeed
from support.pictures import difference
from support.themes import write_theme


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play --theme dessert", "Did you mean 'desert'?"),
        ("play --theme nowhere.py", "no theme file nowhere.py"),
        ("play --size big", "like 1280x720"),
        ("play --size 100x100", "from 320x240 to 7680x4320"),
        ("play --fps -1", "--fps"),
        ("play --hour 25", "from 0 to 24"),
        ("play --weather hail", "no weather 'hail'"),
        ("simulate", "--seconds"),
        ("simulate --seconds nan", "not a number"),
        ("simulate --seconds 1 --at 2e9", "1,000,000,000"),
        ("simulate --seconds 1 --seed x", "'x' is not a whole number"),
        ("simulate --seconds 1 --driver me", "autopilot"),
        ("snapshot -o missing/out.png", f"Cannot write {Path('missing/out.png')}"),
        ("snapshot -o .", "not a plain file"),
        ("snapshot -o out.txt", "must end in .png"),
        ("theme", "list, new, check, preview"),
        ("fly", "No such command"),
    ],
)
def test_bad_input_gets_a_short_clear_error(tmp_path, arguments, message):
    assert message in refusal(*arguments.split(), cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_no_display_is_explained():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    assert "no display" in refusal("play", env=environment | {"SDL_VIDEODRIVER": "x11"})


def test_a_failed_snapshot_harms_no_file(tmp_path):
    theme = write_theme(tmp_path, ("page.below(page.ground)", "1 / 0"))
    output = tmp_path / "out" / "kept.png"
    output.parent.mkdir()
    output.write_text("mine")
    assert "plain.py:11: ZeroDivisionError" in refusal("snapshot", "--theme", theme, "-o", output)
    assert list(output.parent.iterdir()) == [output] and output.read_text() == "mine"


def test_snapshot_honours_size_seed_and_scenery_only(tmp_path):
    def snapshot(*options):
        succeed(
            "snapshot",
            "--theme",
            write_theme(tmp_path),
            "-o",
            tmp_path / "a.PNG",
            "--size",
            "400X300",
            *options,
        )
        return pygame.image.load(tmp_path / "a.PNG")

    whole = snapshot()
    assert whole.get_size() == (400, 300)
    assert 0 < difference(whole, snapshot("--scenery-only")).any(axis=2).mean() < 0.1
    assert difference(whole, snapshot("--seed", 2)).any(axis=2).mean() > 0.1


def test_simulate_prints_the_agreed_fields():
    report = json.loads(succeed("simulate", "--seconds", 20, "--at", 1e9, "--theme", "forest", "--json"))
    assert 200 < report["distance_m"] < 20 * report["top_speed_mps"]
    assert (report["seconds"], report["ended"], report["rescues"], report["score"]) == (20, None, 0, 0)
    assert report["max_axle_error_m"] < 0.05 and report["state_hash"]


def test_cache_build_info_and_clear(tmp_path):
    def info():
        return json.loads(succeed("cache", "info", "--json"))

    build = ("cache", "build", "--theme", write_theme(tmp_path), "--size", "320x240")
    assert info()["pages"] == 0
    assert "0 already there" in succeed(*build)
    report, folder = info(), tmp_path / "cache"
    assert report["bytes"] == sum(path.stat().st_size for path in folder.iterdir())
    assert report["themes"]["plain"]["pages"] == report["pages"] > 10
    assert ": 0 pages drawn" in succeed(*build)
    assert f": {report['pages']} pages drawn" in succeed(*build, "--force")

    mine = [folder / "notes.txt", folder / "mine.scrollerpage"]
    for path in mine:
        path.write_text("mine")
    succeed("cache", "clear")
    assert sorted(folder.iterdir()) == sorted(mine)


def test_play_fills_the_cache_and_a_built_one_has_all_it_needs(tmp_path):
    def pages():
        return {path.name for path in (tmp_path / "cache").glob("plain-*.scrollerpage")}

    options = ("--theme", write_theme(tmp_path), "--size", "320x240")
    succeed("play", "--seconds", 0.5, "--autopilot", *options)
    played = pages()
    succeed("cache", "clear")
    succeed("cache", "build", *options)
    assert played and played <= pages()


def test_building_into_an_unwritable_cache_says_so(tmp_path):
    (tmp_path / "cache").write_text("mine")
    assert "Cannot write to the art cache" in refusal("cache", "build", "--size", "320x240")


def test_a_cache_too_small_for_what_was_built_says_so(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_text("cache_megabytes = 0")
    built = scroller("cache", "build", "--theme", write_theme(tmp_path), "--size", "320x240")
    assert built.returncode == 0 and "do not fit" in built.stderr


def test_version_and_short_help():
    assert succeed("--version").startswith("scroller 0.")
    assert not any(line.endswith("...") for line in succeed("theme", "-h").splitlines()[1:])


def test_no_command_overwrites_or_overrules_what_it_reads(tmp_path):
    theme, replay = write_theme(tmp_path), tmp_path / "run.gif"
    drive = ("--seconds", 1, "--theme", theme)
    succeed("simulate", *drive, "--at", 50, "--record", replay)
    before = theme.read_bytes(), replay.read_bytes()
    assert "the theme itself" in refusal("simulate", *drive, "--record", "plain.py", cwd=tmp_path)
    assert "the theme itself" in refusal("play", *drive, "--record", theme)
    assert "the replay itself" in refusal("export", *drive, "--replay", replay, "-o", replay)
    assert "starts at 50 m" in refusal("play", *drive, "--ghost", replay, "--at", 0)
    assert (theme.read_bytes(), replay.read_bytes()) == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_gets_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*SCROLLER, "--version"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2 and result.stderr == "scroller: [Errno 28] No space left on device\n"


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX limits")
def test_a_picture_that_does_not_fit_on_the_disk_gets_one_line(tmp_path):
    import resource

    def cramp():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    command = ("snapshot", "--theme", write_theme(tmp_path), "--size", "640x480", "-o", tmp_path / "a.png")
    assert "File too large" in refusal(
        *command, preexec_fn=cramp, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert not list(tmp_path.glob("a.*"))


def test_names_may_be_typed_in_any_letter_case(tmp_path):
    succeed("simulate", "--seconds", 0, "--driver", "Idle", "--mode", "Rally")
    for command, name, more in (("snapshot", "a.png", ()), ("export", "a.gif", ("--seconds", 0.04))):
        for number, weather in enumerate(("sandstorm", "SandStorm")):
            path = tmp_path / f"{number}{name}"
            succeed(command, "-o", path, "--size", "320x240", "--weather", weather, *more)
        assert len({path.read_bytes() for path in tmp_path.glob(f"*{name}")}) == 1

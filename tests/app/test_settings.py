import pygame
import pytest

from scroller.app.actions import DEFAULT_KEYS, SCANCODES
from scroller.app.settings import load_settings
from scroller.errors import ScrollerError

CLEAN = '# mine\nvolume = 0.3  # quiet\nreduced_motion = true\n\n[keys]\ngas = ["w", "a"]\n'


def load(folder, content):
    (folder / "settings.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings(folder)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace("_", "-").replace("true", "True").replace("\n", " \n\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    settings = load(tmp_path, content)
    assert (settings.volume, settings.reduced_motion, settings.muted) == (0.3, True, False)
    assert settings.keys == DEFAULT_KEYS | {"gas": ("w", "a"), "brake": ("left",), "fire": ("up",)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("muted = false\nvolume = 0,5", "line 2"),
        ("volume =", "line 1"),
        ("volume = 80", "`volume` must be a number from 0 to 1, not 80"),
        ("volume = nan", "`volume` must be a number"),
        ("volume = true", "`volume` must be a number"),
        ('muted = "yes"', "`muted` must be true or false"),
        ("volumme = 1", "Did you mean volume"),
        ("volume = 1\nVolume = 0", "`volume` is set twice"),
        ('[keys]\ngas = "rigth"', "`keys.gas` has 'rigth'.*Did you mean right"),
        ('[keys]\ngas = "w"\nbrake = "W"', "`keys.brake` and `keys.gas` both use"),
        ("[keys]\nmuted = true", "`muted` must come before"),
        (CLEAN.encode("utf-16"), "Save it again as UTF-8"),
        pytest.param("#" * 200_000, "longer than", id="huge"),
    ],
)
def test_a_mistake_is_reported_with_its_key_or_line(tmp_path, content, message):
    with pytest.raises(ScrollerError, match=message):
        load(tmp_path, content)


def test_a_change_keeps_comments_and_edits_made_meanwhile(tmp_path):
    settings = load(tmp_path, CLEAN)
    settings.path.write_text(CLEAN.replace("volume", "cache_megabytes = 9\nVolume"))
    settings.change(volume=0.6, muted=True)
    settings.close()
    assert "# mine" in settings.path.read_text() and "Volume = 0.6  # quiet" in settings.path.read_text()
    again = load_settings(tmp_path)
    assert (again.volume, again.muted, again.cache_megabytes, again.keys["gas"]) == (0.6, True, 9, ("w", "a"))


def test_a_file_broken_meanwhile_is_left_alone(tmp_path):
    settings = load(tmp_path, CLEAN)
    settings.path.write_text("volume = = 1")
    settings.change(muted=True)
    settings.close()
    assert settings.muted and settings.path.read_text() == "volume = = 1"
    assert "not saved" in settings.problems[0]


def test_the_first_change_writes_a_file_that_explains_itself(tmp_path):
    settings = load_settings(tmp_path / "new")
    settings.change(volume=0.5)
    settings.close()
    assert load_settings(tmp_path / "new") == settings
    assert '# gas = ["right", "d", "space"]' in settings.path.read_text()


def test_key_positions_are_sdls():
    known = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in SCANCODES}
    assert known == SCANCODES

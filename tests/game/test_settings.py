from pathlib import Path

import pygame
import pytest
from support.command import eventually, scroller
from support.game import started

from scroller.base.errors import ScrollerError
from scroller.game.screens.home.keys import SECTIONS
from scroller.settings.actions import DEFAULT_KEYS, SCANCODES, owner_of, rebound
from scroller.settings.key_names import keys_named
from scroller.settings.settings import Settings, load_settings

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


def test_a_file_written_by_0_2_0_opens_whole(tmp_path):
    settings = load(tmp_path, Path(__file__).with_name("settings-0.2.0.toml").read_bytes())
    keys = {"gas": ("kp_6",), "fire": ("lalt",), "mute": ("minus",), "quieter": ("m",), "pause": ("return",)}
    assert settings == Settings(settings.path, 0.4, muted=True, reduced_motion=True, keys=DEFAULT_KEYS | keys)
    assert not settings.problems


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("volume = 0,5", "line 2, 'volume = 0,5'"),
        ("volume =", "line 2"),
        ("painter = gpu", "line 2"),
        ('painter = "gpu', "line 2"),
        ("just some words", "line 2"),
        ("window_size = [800, 600", "line 2"),
        ("volume = 80", "`volume` must be a number from 0 to 1, not 80"),
        ("volume = nan", "`volume` must be a number"),
        ("music_volume = true", "`music_volume` must be a number"),
        ('muted = "yes"', "`muted` must be true or false"),
        ('painter = "vulkan"', '`painter` must be "auto", "gpu" or "cpu"'),
        ("fps = 59.9", "`fps` must be"),
        ("fps = -1", "`fps` must be"),
        ('window_size = "1x1"', "`window_size` must be"),
        ("volumme = 1", "Did you mean volume"),
        ("Cache_Megabytes = 0", "`cache_megabytes` is set twice"),
        ("cache_megabytes = 0", "`cache_megabytes` is set twice"),
        ('gas = "w"', "`gas` must come after"),
    ],
)
def test_a_mistake_is_reported_and_spoils_no_other_value(tmp_path, capsys, mistake, message):
    content = f'cache_megabytes = 9\n{mistake}\nreduced_motion = true\n[keys]\nphoto = [\n  "o",\n]\n'
    settings = load(tmp_path, content)
    keys = DEFAULT_KEYS | {"photo": ("o",)}
    assert settings == Settings(settings.path, cache_megabytes=9, reduced_motion=True, keys=keys)
    assert len(settings.problems) == 1 and message in settings.problems[0]
    assert message in capsys.readouterr().err
    settings.close()
    assert settings.path.read_text() == content


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ('gas = ["x", "rigth"]', "`keys.gas` has 'rigth', which is not a key's name. Did you mean right?"),
        ('gas = "O"', "`keys.gas` and `keys.photo` both use"),
        ("gas = Enter", "line 3"),
        ('gass = "x"', "Did you mean gas"),
        ("muted = true", "`muted` must come before"),
        ("[keys]", "started before"),
    ],
)
def test_a_wrong_binding_keeps_its_default(tmp_path, mistake, message):
    settings = load(tmp_path, f'[keys]\nphoto = "o"\n{mistake}\nquit = "z"')
    assert settings.keys == DEFAULT_KEYS | {"photo": ("o",), "quit": ("z",)}
    assert len(settings.problems) == 1 and message in settings.problems[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [(CLEAN.encode("utf-16"), "Save it again as UTF-8"), (b"#" * 200_000, "longer than")],
    ids=["utf-16", "huge"],
)
def test_an_unreadable_file_gives_the_defaults_and_is_never_replaced(tmp_path, content, message):
    settings = load(tmp_path, content)
    assert settings == Settings(settings.path) and message in settings.problems[0]
    settings.change(muted=True)
    with pytest.raises(ScrollerError, match=message):
        settings.close()
    assert settings.path.read_bytes() == content


def test_a_file_of_nonsense_gets_a_short_report(tmp_path):
    problems = load(tmp_path, "nonsense\n" * 100).problems
    assert len(problems) == 9 and "92 more" in problems[-1]


def test_a_mistake_is_shown_in_the_game_and_stops_no_command(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.toml").write_text("volume = 80\nmuted = true")
    with started() as player:
        assert "`volume` must be" in player.game.toast.words and player.game.settings.muted
    done = scroller("cache", "clear")
    assert done.returncode == 0 and "`volume` must be" in done.stderr


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Enter", "return"),
        ("Esc", "escape"),
        ("Left Shift", "lshift"),
        ("right-ctrl", "rctrl"),
        ("Shift", "lshift rshift"),
        ("Left Cmd", "lgui"),
        ("AltGr", "ralt"),
        ("-", "minus"),
        ("=", "equals"),
        ("[", "leftbracket"),
        (" ", "space"),
        ("Space Bar", "space"),
        ("Page Up", "pageup"),
        ("Right Arrow", "right"),
        ("Numpad 6", "kp_6"),
        ("Keypad -", "kp_minus"),
        ("Num Enter", "kp_enter"),
        ("", ""),
        ("Ctrl+S", ""),
    ],
)
def test_keys_may_be_named_as_people_type_them(typed, keys):
    assert keys_named(typed) == tuple(keys.split())


def test_every_key_answers_to_its_own_name():
    assert all(keys_named(name) == keys_named(name.upper()) == (name,) for name in SCANCODES)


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
    with pytest.raises(ScrollerError, match=r"Settings not saved.*line 1"):
        settings.close()
    assert settings.muted and settings.path.read_text() == "volume = = 1"
    assert "not saved" in settings.problems[0]


def test_changes_that_failed_are_saved_once_the_file_is_mended(tmp_path):
    settings = load(tmp_path, "volume = = 1")
    settings.problems.clear()
    settings.rebind(settings.keys | {"gas": ("x",)})
    settings.rebind(settings.keys | {"brake": ("z",)})
    eventually(lambda: settings.problems)
    settings.path.write_text("")
    settings.close()
    assert load_settings(tmp_path).keys == DEFAULT_KEYS | {"gas": ("x",), "brake": ("z",)}


def test_a_save_that_fails_while_quitting_is_an_error(tmp_path):
    with pytest.raises(ScrollerError, match="Settings not saved"), started() as player:
        (tmp_path / "data/settings.toml").mkdir(parents=True)
        player.press("m")


@pytest.mark.parametrize(("size", "kept"), [((900, 500), (900, 500)), ((240, 250), (240, 320))])
def test_any_window_size_is_saved_so_that_it_reads_back(tmp_path, size, kept):
    settings = load(tmp_path, CLEAN)
    settings.remember_window_size(size)
    settings.close()
    assert load_settings(tmp_path).window_size == kept


def test_the_first_change_writes_a_file_that_explains_itself(tmp_path):
    settings = load_settings(tmp_path / "new")
    settings.change(volume=0.5)
    settings.close()
    assert load_settings(tmp_path / "new") == settings
    assert '# gas = ["right", "d", "space"]' in settings.path.read_text()


def test_key_positions_are_sdls():
    known = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in SCANCODES}
    assert known == SCANCODES


def test_two_players_share_keys_with_one_player_but_not_with_each_other_or_the_pause(tmp_path):
    settings = load(
        tmp_path, '[keys]\nplayer_1_gas = "w"\nplayer_2_gas = "w"\nplayer_2_brake = "r"\nmute = "a"'
    )
    changed = {"player_1_gas": ("w",), "player_2_brake": ("r",), "restart": (), "mute": ("a",)}
    assert settings.keys == DEFAULT_KEYS | changed | {"brake": ("left",), "player_1_brake": ()}
    assert ["both use 'w'" in problem for problem in settings.problems] == [True]


@pytest.mark.parametrize("action", DEFAULT_KEYS)
def test_no_rebinding_makes_a_clash(action):
    for key in ("d", "right", "r", "w"):
        keys = rebound(DEFAULT_KEYS, action, key)
        assert keys[action] == (key,)
        assert not [(each, name) for each in keys for name in keys[each] if owner_of(name, each, keys)]


def test_the_keys_screen_has_every_action():
    assert sorted(action for section in SECTIONS.values() for action in section) == sorted(DEFAULT_KEYS)

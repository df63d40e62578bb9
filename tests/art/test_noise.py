import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.command import succeed

from scroller.art import Noise, chance, key, rgba


@given(st.lists(st.floats(-1e9, 1e9), min_size=2, max_size=20), st.integers())
def test_noise_is_the_same_in_any_order(places, seed):
    walked = Noise(seed, 7, 4)
    values = [walked(x) for x in places]
    assert values == [Noise(seed, 7, 4)(x) for x in places]
    assert all(-1 <= value <= 1 for value in values)


@given(st.floats(-1e9, 1e9))
def test_noise_has_no_steps(x):
    noise = Noise(1, 10, 3)
    assert all(abs(noise(x + step / 20) - noise(x + step / 20 + 0.05)) < 0.04 for step in range(220))


def test_chance_is_even():
    draws = [chance(key("test"), cell) for cell in range(-5000, 5000)]
    for tenth in range(10):
        assert sum(tenth <= draw * 10 < tenth + 1 for draw in draws) == pytest.approx(1000, rel=0.1)


def test_pictures_do_not_depend_on_pythons_hash_salt(tmp_path, monkeypatch):
    for salt in "12":
        monkeypatch.setenv("PYTHONHASHSEED", salt)
        monkeypatch.setenv("SCROLLER_CACHE_DIR", str(tmp_path / salt))
        succeed("snapshot", "-o", tmp_path / f"{salt}.png", "--size", "320x240")
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()


def test_colours_are_read_or_refused():
    assert rgba("#FF000033") == (1, 0, 0, 0.2)
    with pytest.raises(ValueError, match="'red' is not a colour"):
        rgba("red")

from dataclasses import replace

import pytest

from scroller.theme import Theme
from scroller.theme.catalogue import find_theme


@pytest.fixture(params=["desert", "alpine", "forest"])
def theme(request: pytest.FixtureRequest) -> Theme:
    return find_theme(request.param).theme


@pytest.fixture
def flat(theme: Theme) -> Theme:
    return replace(
        theme, terrain=replace(theme.terrain, hill_height=0, bump_height=0, lump_height=0, swell=0)
    )


@pytest.fixture
def desert() -> Theme:
    return find_theme("desert").theme

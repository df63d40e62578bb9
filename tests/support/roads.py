"""Themes with no set pieces, or with just one."""

from dataclasses import replace

import pytest

from scroller.catalogue.loading import find_theme


def with_pieces(theme, *pieces):
    return replace(theme, terrain=replace(theme.terrain, pieces=pieces))


@pytest.fixture(name="theme")
def plain_theme(loaded):
    return with_pieces(loaded.theme)


@pytest.fixture(name="desert")
def plain_desert():
    return with_pieces(find_theme("desert").theme)

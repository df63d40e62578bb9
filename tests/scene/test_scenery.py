import pygame
from support.pictures import difference

from scroller.scenery import Scenery


def test_a_theme_object_is_drawn_as_its_name_is_with_no_helper_process(loaded):
    by_name, by_object = pygame.Surface((160, 90)), pygame.Surface((160, 90))
    with Scenery(loaded.address, background=False) as scenery:
        scenery.draw(by_name, 300, hour=9)
    with Scenery(loaded.theme) as scenery:
        scenery.draw(by_object, 300, hour=9)
        assert scenery._bank.worker is None
    assert difference(by_name, by_object).mean() < 0.5

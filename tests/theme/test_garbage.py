import gc

import pytest

from scroller.pages.raster import draw_page
from scroller.render.viewport import Viewport
from scroller.scene.landscape import cut_for


@pytest.mark.slow_in_each_world
def test_drawing_a_page_leaves_no_cycles_for_the_collector(theme):
    def draw(number):
        for depth in theme.depths:
            draw_page(theme, theme.home_seed, depth, cut_for(depth, Viewport(320, 180)), number)

    draw(0)  # whatever is set up on first use may leave some
    gc.collect()
    gc.disable()
    try:
        draw(1)
        assert gc.collect() == 0
    finally:
        gc.enable()

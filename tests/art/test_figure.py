import cairo

from scroller.art import Figure, Pen
from scroller.catalogue.loading import find_theme
from scroller.pages.cover import Window
from scroller.pages.raster import draw_covers
from scroller.theme import Depth, Layer, Placed, parts_of


def hut():
    figure = Figure({"roof": [(-2, 1), (2, 1), (0, 3)]})
    figure.box("wall", 0, 0, 2, 1)
    return figure


def extents(figure, material):
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    figure.draw(Pen(context), material)
    return context.path_extents()


def test_a_figure_draws_one_material_of_what_was_placed_in_it():
    hamlet = Figure()
    hamlet.place(hut(), 10, 5, scale=2)
    assert extents(hamlet, "roof") == (6, 7, 14, 11)
    assert extents(hamlet, "wall") == (8, 5, 12, 7)
    assert extents(hamlet, "glass") == (0, 0, 0, 0)


def test_a_stand_is_grown_once_a_page():
    grown = []

    def huts(page):
        grown.append(page.left)
        yield Placed(hut(), page.left + 3, 0)

    layers = tuple(Layer(parts_of(huts, material), "#000000") for material in ("wall", "roof"))
    depth, theme = Depth(name="test", parallax=0.5, layers=layers), find_theme().theme
    for left in (0, 100):
        wall, roof, _ = draw_covers(theme, 1, depth, Window(left, 100, 10))
        assert [round(cover.mask.sum() / 255 / 100) for cover in (wall, roof)] == [2, 4]
    assert grown == [0, 10]

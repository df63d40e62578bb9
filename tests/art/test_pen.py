import math
from functools import partial

import cairo
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scroller.art import Brush, Pen
from scroller.pages.cover import alpha_pixels

places = st.floats(-20, 20)
points = st.tuples(places, places)
sizes = st.floats(1, 15)
triangles = st.lists(points, min_size=3, max_size=3)
shapes = st.one_of(
    st.tuples(st.just("polygon"), st.tuples(triangles)),
    st.tuples(st.just("blob"), st.tuples(triangles)),
    st.tuples(st.just("rectangle"), st.tuples(places, places, places, places)),
    st.tuples(st.just("ellipse"), st.tuples(places, places, sizes, sizes, places)),
    st.tuples(st.just("limb"), st.tuples(st.lists(points, min_size=2, max_size=5), sizes, sizes)),
    st.tuples(st.just("blade"), st.tuples(points, points, st.floats(0.5, 3), st.floats(-0.3, 0.3))),
)


def coverage(draw):
    surface = cairo.ImageSurface(cairo.FORMAT_A8, 100, 100)
    context = cairo.Context(surface)
    context.set_matrix(cairo.Matrix(1, 0, 0, -1, 50, 50))
    draw(Pen(context))
    context.fill()
    return alpha_pixels(surface).copy()


@given(st.lists(st.tuples(shapes, st.booleans(), st.floats(0, math.tau)), min_size=1, max_size=4))
def test_no_shape_cuts_a_hole_in_another(placed):
    def draw(pen):
        pen.rectangle(-60, -60, 120, 120)
        for (name, arguments), flip, angle in placed:
            with pen.at(0, 0, angle=angle, flip=flip):
                getattr(pen, name)(*arguments)

    assert coverage(draw).min() > 200


def test_raw_cairo_mirroring_does_cut_one():
    def draw(pen):
        pen.circle(0, 0, 30)
        pen.context.scale(-1, 1)
        pen.circle(0, 0, 10)

    assert coverage(draw)[50, 50] == 0


def test_winding_holds_far_from_the_origin():
    def draw(pen):
        pen.circle(0, 0, 40)
        with pen.at(-1e9, 0):
            pen.polygon([(1e9 - 3, 0), (1e9, 4), (1e9 + 3, 0)])
            pen.polygon([(1e9 - 3, 0), (1e9, -4), (1e9 + 3, 0)])

    assert coverage(draw)[45:55, 45:55].min() == 255


def test_an_ellipse_has_its_area():
    assert coverage(lambda pen: pen.ellipse(0, 0, 30, 10, 1)).sum() / 255 == pytest.approx(
        math.pi * 300, rel=0.01
    )


def test_a_zero_scale_leaves_the_pen_usable():
    def draw(pen):
        with pen.at(0, 0, scale=0):
            pen.circle(0, 0, 1)
        pen.rectangle(0, 0, 10, 10)

    assert np.count_nonzero(coverage(draw)) == 100


@pytest.mark.parametrize("shape", [Pen.polygon, Pen.blob, partial(Pen.limb, width=5)])
@pytest.mark.parametrize("too_few", [[], [(0, 0)]])
def test_too_few_points_draw_nothing(shape, too_few):
    assert not coverage(lambda pen: shape(pen, too_few)).any()


def test_a_gradient_of_one_colour_is_flat():
    def draw(pen):
        pen.rectangle(0, 0, 10, 10)
        Brush(pen.context).fill_linear((0, 0), (10, 0), "#ffffff80")

    assert set(coverage(draw)[40:50, 50:60].flat) == {128}

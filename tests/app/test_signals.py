import signal

import pytest

from scroller.app.signals import deferring_ctrl_c


@pytest.fixture(autouse=True)
def usual_ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(("presses", "steps"), [(1, ["wound down", "ended"]), (2, ["wound down"])])
def test_only_a_second_ctrl_c_cuts_a_frame_short(presses, steps):
    done = []
    with pytest.raises(KeyboardInterrupt), deferring_ctrl_c(lambda: done.append("wound down")):
        for _ in range(presses):
            signal.raise_signal(signal.SIGINT)
        done.append("ended")
    assert done == steps
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler

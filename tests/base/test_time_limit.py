from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from scroller.base.time_limit import time_limit


def spin():
    while True:
        pass


@pytest.mark.parametrize(("outer", "inner"), [(0.05, 60), (60, 0.05)])
def test_the_shorter_of_two_limits_holds(outer, inner):
    with pytest.raises(TimeoutError, match=r"after 0\.05 s"), time_limit(outer), time_limit(inner):
        spin()


def test_catching_the_error_buys_no_time():
    with pytest.raises(TimeoutError), time_limit(0.05):
        with suppress(TimeoutError):
            spin()
        spin()


def test_another_thread_runs_the_block_with_no_limit():
    def work():
        with time_limit():
            return "done"

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(work).result() == "done"

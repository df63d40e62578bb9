import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from scroller.app.cores import Usher
from scroller.pages.bank import Bank


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
def test_a_helper_makes_way_whichever_core_the_frame_is_on():
    cores = os.sched_getaffinity(0)
    with closing(Bank(background=True)) as bank, ThreadPoolExecutor(1) as errands:
        usher = Usher(errands)
        try:
            for core in sorted(cores)[:2]:
                os.sched_setaffinity(0, {core})
                usher.clear_core(bank.worker, None)
                errands.submit(int).result()
                assert set(psutil.Process(bank.worker.pid).cpu_affinity()) == cores - {core}
        finally:
            os.sched_setaffinity(0, cores)

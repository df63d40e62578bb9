import os
import sys
from contextlib import closing

import psutil
import pytest
from support.command import eventually

from scroller.game.core_affinity import CoreAffinity
from scroller.pages.bank import Bank


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
def test_a_helper_makes_way_whichever_core_the_frame_is_on():
    cores = os.sched_getaffinity(0)
    with closing(Bank(background=True)) as bank, closing(CoreAffinity()) as core_affinity:
        worker = psutil.Process(bank.worker.pid)
        try:
            for core in sorted(cores)[:2]:
                os.sched_setaffinity(0, {core})
                core_affinity.clear_core(bank.worker, None)
                eventually(lambda others=cores - {core}: set(worker.cpu_affinity()) == others)
        finally:
            os.sched_setaffinity(0, cores)

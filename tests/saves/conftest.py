import pytest
from support.replays import scripted_state

from scroller.modes.registry import find_mode
from scroller.saves.store import ProfileStore
from scroller.saves.tally import RunTally
from scroller.sim.state import Happening, Status


@pytest.fixture
def open_store(tmp_path):
    stores = []

    def open_store(modes=()):
        stores.append(ProfileStore(tmp_path, modes))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def run():
    """Takes a tally, by default a new one, to this point of a run."""

    def run(x=0.0, coins=0, score=0, happenings=(), tally=None, mode="rally", seed=7, daily=False):
        tally = tally or RunTally(find_mode(mode), "desert", seed, daily, 0.0)
        state = scripted_state(0)._replace(x=x, status=Status(score, coins))
        tally.follow(state, [Happening(kind, x, 0) for kind in happenings])
        return tally

    return run

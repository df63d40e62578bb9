import pytest
from support.game import started
from support.replays import scripted, scripted_state
from support.themes import plain_theme

from scroller.modes.replays import playback_of
from scroller.sim.state import Controls


def test_a_ghost_waits_at_the_line_and_sets_off_with_the_first_pedal(tmp_path):
    def after_two_seconds(tick):
        return scripted_state(tick)._replace(controls=Controls(gas=float(tick > 120)))

    loaded = plain_theme(tmp_path)
    friend = playback_of(scripted(after_two_seconds, loaded=loaded), loaded)
    with started(loaded.address, (320, 240), mode="rally", seed=3, replay=friend) as player:
        scene = player.game.switcher.active.scene
        player.until(lambda: scene.ghost)
        player.skip(5)
        assert scene.ghost[1].seconds == 2
        player.hold("d")
        player.skip(1)
        player.release("d")
        player.skip(1)
        assert scene.ghost[1].seconds == pytest.approx(4, abs=0.04)

"""A small theme whose stages take a few seconds each."""

from scroller.saves.stage_records import StageRecord, finish_stage
from support.command import eventually
from support.themes import write_theme

SMALL = (320, 240)
STAGES = """\
    stages=(
        Stage(name="One", idea="A dash.", lead_in=30, hour=7, medals=(30, 20, 1)),
        Stage(name="Two", lead_in=30, medals=(30, 20, 15)),
        Stage(name="Three", lead_in=30, medals=(1, 0.5, 0.2)),
        Stage(name="Four", lead_in=30, medals=(30, 20, 15)),
    ),
"""
"""At full gas they give silver, gold, no medal and gold."""


def write_staged_theme(folder, *edits, name="plain"):
    imports = "Light, Theme", "Light, Stage, Theme"
    stages = "    vehicle=VEHICLE,\n", f"    vehicle=VEHICLE,\n{STAGES}"
    return write_theme(folder, imports, stages, *edits, name=name)


def win_medals(session, *numbers):
    world = session.run_saver.theme_key(session.loaded)
    for number in numbers:
        result = StageRecord(19.5, (19.5,), "silver", 2)
        session.store.apply(
            lambda document, n=number, r=result: finish_stage(world, f"plain-{n}", r, document)
        )


def wait_for_run(player):
    """Until the run that was asked for is the session's. No time passes in the game meanwhile."""
    switcher = player.game.switcher

    def has_come():
        player.game.frame(0)
        return not switcher.pending and player.session.run is switcher.active.drive

    eventually(has_come)
    return player.session.run


def finish(player, dawdle=0.0):
    """Drive to the results, setting off `dawdle` seconds late."""
    run = wait_for_run(player)
    if dawdle:
        player.skip(run.state.status.countdown + dawdle)
    player.hold("d")
    player.skip(30, lambda: run.has_finished)
    player.release("d")
    player.skip(3, lambda: player.screen != "driving")
    assert player.screen == "stage_results"
    return run

"""Picking stages and cups, and what is kept of them."""

import json

import pytest
from support.game import started
from support.short_stages import SMALL, finish, wait_for_run, win_medals, write_staged_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.cli import play
from scroller.game import launch
from scroller.game.cup import Cup
from scroller.game.input.inputs import Pointer
from scroller.game.stage_progress import CUP_COINS
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Fill
from scroller.render.pixels import new_surface
from scroller.replay.file import read_replay
from scroller.saves.profile import new_document
from scroller.saves.stage_records import StageRecord, finish_stage
from scroller.sim.rivals import Standing
from scroller.terrain.stages import stages_of


@pytest.fixture
def staged(tmp_path):
    return write_staged_theme(tmp_path)


def profile(tmp_path):
    return json.loads((tmp_path / "data/profile.json").read_text())


def said(player):
    """The messages that are on show or still to come, once every save is done."""
    player.session.run_saver.writer.after_saves(lambda: None).result()
    toast = player.game.toast
    return " ".join([toast.words, *(words for source in toast.sources for words in source)])


def test_a_medal_opens_the_next_stage_and_only_a_faster_finish_is_kept(tmp_path, staged):
    with started(staged, SMALL, mode="race") as player:
        session = player.session
        first = finish(player, dawdle=1)
        assert first.state.status.medal == "silver" and player.labels()[0] == "Next stage"
        player.press("r")
        fastest = finish(player)
        player.press("r")
        wait_for_run(player)
        player.until(lambda: player.game.switcher.active.scene.ghost)
        assert session.run.world.best_splits == fastest.state.status.splits
        player.skip(4)  # the ghost goes at the signal, and does not wait for a pedal
        assert player.game.switcher.active.scene.ghost[1].x > player.state.x + 3
        slowest = finish(player)
        best = fastest.state.status.splits[-1]
        assert best < first.state.status.splits[-1] < slowest.state.status.splits[-1]
        firsts = [
            sum(each.coins for each in run.tally.statement() if "silver" in each.label)
            for run in (first, fastest)
        ]
        assert firsts == [80, 0]

        player.click("Save ghost")
        player.click("Save ghost")
        message, files = said(player), sorted((tmp_path / "data/ghosts").iterdir())
        assert len(files) == 2 and all(str(path) in message for path in files)
        assert [read_replay(path).time for path in files] == [best, best]

        player.pick("Stages")
        assert player.labels()[player.game.screen.focus] == "Two"
        for label in ("Three", "Rookie Cup"):
            player.pick(label)
            assert (player.screen, player.game.toast.words) == ("stages", "Win a medal on Two.")
        player.pick("Players")
        assert session.locked_by(stages_of(session.loaded.theme)) is None
        player.pick("Players")
        player.click("Two")
        assert wait_for_run(player).stage.name == "Two"
    (stages,) = profile(tmp_path)["stages"].values()
    assert list(stages) == ["plain-1"]
    assert (stages["plain-1"]["seconds"], stages["plain-1"]["medal"]) == (best, "silver")


def test_a_namesake_theme_has_its_own_times_and_a_finish_counts_though_retried_at_once(tmp_path, staged):
    with started(staged, SMALL, mode="race") as player:
        run = wait_for_run(player)
        player.hold("d")
        player.skip(30, lambda: run.has_finished)
        player.press("r")
        assert player.session.progress.record(run.loaded, run.stage).medal == "silver"
        other = find_theme(str(write_staged_theme(tmp_path, name="other")))
        stage = stages_of(other.theme)[0]
        assert stage.id == run.stage.id and player.session.progress.record(other, stage) == StageRecord()


def test_a_retry_far_from_the_start_waits_for_no_page_and_makes_no_sprites(tmp_path, monkeypatch):
    theme = write_staged_theme(tmp_path, ("lead_in=30, hour", "lead_in=400, hour"))
    with started(theme, SMALL, mode="race") as player:
        run, switcher, bank = player.session.run, player.game.switcher, player.game.bank
        sprites, first_pages = switcher.active.scene.scene_sprites, switcher.active.scene.pages(0.1, due=True)
        player.hold("d")
        player.skip(30, lambda: run.tally.distance > 200)
        wanted = []
        monkeypatch.setattr(bank, "want", lambda keys, want=bank.want: wanted.append(keys) or want(keys))
        player.skip(30, lambda: wanted)
        assert set(first_pages) <= set(wanted[-1]) and not any(map(bank.pending, first_pages))
        player.press("r")
        assert wait_for_run(player) is not run and switcher.active.scene.scene_sprites is sprites
        assert switcher.active.scene.surroundings.clock.hour(0) == 7


def test_a_cup_is_scored_over_its_stages_and_a_retry_costs_points(tmp_path, staged):
    with started(staged, SMALL, screen="title", mode="race") as player:
        session = player.session
        win_medals(session, 1, 2)
        session.proceed()
        player.pick("Rookie Cup")
        wait_for_run(player)
        player.press("r")  # during the countdown, there is nothing to gain by it
        finish(player)
        player.press("r", "r")
        assert session.cup.retries == 1 and session.cup.next_stage.name == "One"
        places = []
        for name in ("One", "Two", "Three"):
            run = finish(player)
            places.append(run.state.status.place)
            assert run.stage.name == name
            coins = session.store.profile.coins
            player.pick("Standings")
            if name != "Three":
                player.press("escape")
                assert player.screen == "cup_standings"
                player.pick("Next stage")
        place = session.cup.place
        assert session.store.profile.coins >= coins + CUP_COINS.get(place, 0)
        player.pick("Stages")
        assert session.cup is None
    (cups,) = profile(tmp_path)["cups"].values()
    assert cups == {"1": {"place": place, "points": sum((10, 7, 5, 3)[each - 1] for each in places) - 2}}


def test_a_tie_in_a_cup_goes_to_the_latest_stage_and_no_finish_scores_nothing(desert):
    def standings(names, retired=""):
        return [
            Standing(name, desert.vehicle, None if name in retired else 40, name == "Y", "#fff")
            for name in names
        ]

    one, two, three = stages_of(desert)[:3]
    cup = Cup([one, two, three])
    cup.score(one, standings("YABC"))
    cup.score(two, standings("AYBC", retired="C"))
    assert [(row.standing.name, row.gained, row.points) for row in cup.table()] == [
        ("A", 10, 17),
        ("Y", 7, 17),
        ("B", 5, 10),
        ("C", 0, 3),
    ]
    assert (cup.place, cup.next_stage) == (2, three)


def test_a_record_keeps_the_best_of_each_and_fields_that_it_does_not_know():
    document = new_document() | {"stages": {"w": {"s": {"later": 1}}}}
    for run in (
        StageRecord(50, (20, 50), "bronze", 1),
        StageRecord(40, (25, 40), "gold", 3),
        StageRecord(45, (9, 45), None, 4),
    ):
        finish_stage("w", "s", run, document)
    assert document["stages"]["w"]["s"] == {
        "later": 1,
        "seconds": 40,
        "splits": [25, 40],
        "medal": "gold",
        "place": 1,
    }


def test_the_autopilot_finishes_and_is_recorded_but_wins_nothing(tmp_path, staged):
    with started(staged, SMALL, mode="race", autopilot=True, record=tmp_path / "run") as player:
        run = player.session.run
        player.skip(30, lambda: player.game.switcher.pending)
        assert run.has_finished and player.screen == "driving"
        again = wait_for_run(player)
        player.skip(30, lambda: again.tally.distance > 12)
        assert again.recorder.snapshot().went_somewhere and not again.has_finished
    assert read_replay(tmp_path / "run").time == run.state.status.splits[-1]
    assert not list((tmp_path / "data").rglob("*.*"))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"stage": "alpine-5"}, ("alpine", "race", "alpine-5", 1)),
        ({"mode": "race"}, ("desert", "race", "desert-1", 1)),
        ({"players": 2}, ("desert", "race", "desert-1", 2)),
        ({}, ("desert", "cruise", None, 1)),
    ],
)
def test_play_takes_a_stage_and_players(given, expected, monkeypatch):
    def stop(options):
        raise InterruptedError(options)

    monkeypatch.setattr(launch, "launch", stop)
    with pytest.raises(InterruptedError) as caught:
        play.play(**given)
    (options,) = caught.value.args
    assert (
        options.theme.address,
        options.mode,
        options.stage and options.stage.id,
        options.players,
    ) == expected


def test_play_refuses_what_does_not_go_together():
    with pytest.raises(ScrollerError, match="use --mode race"):
        play.play(players=2, mode="rally")
    with pytest.raises(ScrollerError, match="one player"):
        play.play(players=2, ghost="friend.replay")


@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=["wide", "tall"])
def test_the_screens_look_as_they_did(size, staged, tmp_path, golden):
    """Over plain grey, so that a change to the scenery does not touch these."""

    def check(name):
        commands, picture = [Fill(0, 0, *size, (110, 100, 130, 255))], new_surface(size)
        player.game.screen.draw(commands)
        CpuPainter().paint_on(commands, picture)
        golden.check(f"screen-{name}-{'wide' if size[0] > size[1] else 'tall'}", picture)

    with started(staged, size, screen="title", mode="race") as player:
        session = player.session
        win_medals(session, 1, 2)
        session.proceed()
        check("stages")
        session.start_cup(stages_of(session.loaded.theme)[3:])
        wait_for_run(player)
        player.skip(1)
        check("driving")
        finish(player)
        player.skip(4)
        check("stage_results")
        player.click("Watch")
        player.settle()
        player.press("space")
        player.game.screen.handle(Pointer("down", *player.game.screen.time_line.center))
        player.settle()
        check("watching")
        player.press("escape")
        player.pick("Standings")
        player.skip(3)
        check("cup_standings")
        (tmp_path / "Holiday").mkdir()
        player.game.on_drop(tmp_path / "Holiday")
        player.until(lambda: player.labels() == ["OK"])
        check("dropped")

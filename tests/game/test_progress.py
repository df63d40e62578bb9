"""Results, records, achievements and missions, as a player meets them."""

import datetime
import json

import pytest
from support.game import started
from support.themes import plain_theme, write_theme

from scroller.game import choices
from scroller.game.screens.progress.amounts import progress_words
from scroller.game.screens.progress.clear_of_car import car_area
from scroller.game.screens.progress.results import REVIVE_PRICE
from scroller.game.screens.progress.totals import lifetime_totals
from scroller.modes.registry import MODES
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Fill
from scroller.render.pixels import new_surface
from scroller.saves import daily
from scroller.ui import icons
from scroller.ui.badges import glyph_for
from scroller.ui.menu_canvas import MenuCanvas

SMALL, COINS = (320, 240), 2500
TODAY = datetime.date(2031, 3, 9)


def mission(number, mode, template, target, progress):
    fields = {"number": number, "mode": mode, "template": template}
    return fields | {"target": target, "progress": progress, "reward": 45}


@pytest.fixture(autouse=True)
def veteran(tmp_path, monkeypatch):
    for module in ("choices", "screens.progress.missions"):
        monkeypatch.setattr(f"scroller.game.{module}.today", lambda: TODAY)
    saved = {
        "version": 1,
        "coins": COINS,
        "theme_files": {},
        "achievements": ["rally_backflip", "rally_wheelies", "rally_3km", "rally_landings"],
        "missions_done": 7,
        "missions": {
            "0": mission(0, "rally", "distance", 1000, 990),
            "1": mission(1, "rally", "backflips", 4, 1),
            "2": mission(2, "invasion", "saucers", 50, 12),
        },
        "daily": {"20310308": {"streak": 3}},
        "longest_streak": 5,
        "stages": {"desert": {"desert-1": {"seconds": 41.2, "medal": "gold", "place": 1}}},
        "records": {"rally": {"desert@2": {"distance": 1234.5, "score": 880}}},
        "totals": {
            "rally": {"distance": 41_000, "seconds": 5000, "runs": 44, "coins": 4999, "fuel": 12, "loop": 0},
            "cruise": {"distance": 500, "seconds": 40, "runs": 1},
        },
    }
    (tmp_path / "data").mkdir()
    (tmp_path / "data/profile.json").write_text(json.dumps(saved))


@pytest.fixture
def plain(tmp_path):
    return write_theme(tmp_path)


def end_run(player):
    player.session.run.world.rules.end("destroyed")
    player.skip(9, lambda: player.screen == "results")


def counted(player):
    """The lines of the count once it has finished, and its total."""
    count = player.game.screen.count
    assert count.is_counting and player.game.busy
    player.skip(4)
    assert not count.is_counting and not player.game.screen.restless
    return dict(count.lines), count.total


def test_the_results_count_every_coin_that_the_wallet_gained_also_after_a_revive(plain, monkeypatch):
    monkeypatch.setattr("scroller.saves.store.DAILY_METRES", 20)
    with started(plain, SMALL, mode="rally") as player:
        session, profile = player.session, player.session.store.profile
        session.track = "daily"
        session.start()
        player.settle()
        # Midnight passes, and the run is still the day's that it began on.
        monkeypatch.setattr(choices, "today", lambda: TODAY + datetime.timedelta(1))
        player.hold("d")
        player.skip(20, lambda: player.state.status.coins > 0 and player.state.x > 20)
        player.release("d")
        session.run.world.rules.coins += 36  # as a backflip pays
        end_run(player)
        lines, total = counted(player)
        picked_up = player.state.status.coins - 36
        assert picked_up > 0 and lines.pop("Picked up") == picked_up
        assert lines == {"Stunts": 36, "2 achievements": 550, "1 mission": 45, "Daily track": 95}
        assert total == profile.coins - COINS and profile.daily(TODAY) == (4, 0, True)
        assert profile.daily_record(TODAY, "rally", session.run.tally.theme).distance > 20

        player.pick("Garage")
        player.press("escape")
        assert not player.game.screen.count.is_counting
        player.skip(0.5)
        player.pick("Revive")
        session.run.world.rules.coins += 7
        end_run(player)
        lines, total = counted(player)
        assert lines["Revive"] == -REVIVE_PRICE and total == profile.coins - COINS


def test_a_mission_and_a_new_rank_are_announced_during_play(plain):
    with started(plain, SMALL, mode="rally") as player:
        said = player.session.run_saver.notices = []
        player.hold("d")
        player.skip(5, lambda: len(said) > 1)
        assert said == ["Mission done: Drive 1,000 m in all   +45 coins", "New rank: Hill Hopper"]
        assert player.screen == "driving"


@pytest.mark.parametrize("size", [SMALL, (270, 480)])
def test_no_panel_covers_the_wreck_wherever_it_is(plain, size, monkeypatch):
    panels = []
    with started(plain, size, mode="invasion") as player:
        end_run(player)
        monkeypatch.setattr(MenuCanvas, "tile", lambda canvas, area, *look: panels.append(area))
        camera, menu = player.game.switcher.active.scene.camera, player.game.screen
        for across in (0.1, 0.38, 0.6):
            for down in (0.2, 0.45, 0.7):
                x, y = size[0] * across, size[1] * down
                monkeypatch.setattr(camera, "to_view", lambda *place, x=x, y=y: (x, y))
                canvas, panels[:] = MenuCanvas(player.game.ui.for_menus), []
                menu.compose(canvas)
                car = car_area(player.game, canvas)
                assert canvas.pixel(car.x, car.y) == (round(x), round(y))
                boxes = [canvas.area(each.x, each.y, each.width, each.height) for each in panels]
                assert len(boxes) > 6
                assert (
                    canvas.area(car.x, car.y, car.width, car.height).inflate(-2, -2).collidelist(boxes) == -1
                )


def test_records_has_every_one_of_ten_worlds_the_medals_and_the_totals(tmp_path):
    with started("desert", SMALL, mode="rally") as player:
        session = player.session
        extra = [plain_theme(tmp_path, ('"plain"', f'"land {n}"'), name=f"land{n}") for n in range(10)]
        session.roster.themes = [*session.roster.themes, *extra][:10]
        session.go("records")
        seen = set(player.labels())
        for _ in range(3):
            player.click("Next page")
            seen |= set(player.labels())
        assert {loaded.theme.name.title() for loaded in session.roster.themes} <= seen
        while player.game.screen.placed[0].item.value != "Race":
            player.pick("Mode", "right")
        assert player.game.screen.placed[1].item.value == "1 of 6 medals"
        player.pick("Desert")
        assert player.game.screen.placed[1].item.value == "0:41.20  ·  1st"
        player.press("escape")
        assert player.screen == "records" and player.labels()[player.game.screen.focus] == "Desert"
        totals = ["41.5 km", "1 h 24 min", "45", "4,999", "1", "5 days"]
        assert list(lifetime_totals(session.store.profile).values()) == totals


def test_missions_are_swapped_and_driven_and_achievements_are_counted(plain):
    with started(plain, SMALL, screen="title") as player:
        session = player.session
        session.mode = MODES["rally"]
        session.go("achievements")
        player.turn_to("Thirsty Work")
        assert {each.item.label: each.item.value for each in player.game.screen.placed}[
            "Thirsty Work"
        ] == "12 of 50"
        session.go("missions")
        player.click("Swap mission 2")
        assert "Land 4 backflips" not in player.labels() and session.store.profile.coins == COINS
        player.pick("Shoot down 50 saucers")
        player.settle()
        assert (player.screen, session.run.mode) == ("driving", "invasion")
        session.go("title", afresh=True)
        session.go("missions")
        player.pick("Daily track")
        player.settle()
        assert session.run.seed == daily.daily_seed(TODAY) and session.run.tally.day == TODAY


def test_progress_is_never_rounded_up_to_its_target():
    assert progress_words("distance", 499.9, 500) == "499 m of 500 m"
    assert progress_words("jump", 2.49, 2.5) == "2.4 s of 2.5 s"
    assert progress_words("speed", 30, 80 / 3.6) == "80 km/h of 80 km/h"


def test_every_measure_but_the_score_has_a_picture_of_its_own():
    measures = {each.measure for mode in MODES.values() for each in mode.achievements + mode.missions}
    assert {measure for measure in measures if glyph_for(measure) is icons.star} == {"score"}


@pytest.mark.parametrize(("size", "ending"), [((640, 360), ""), ((300, 534), "-portrait")])
def test_each_screen_looks_as_it_did(golden, size, ending):
    """Over plain grey, so that a change to the scenery does not touch these."""
    with started("desert", size, mode="rally") as player:
        session, tally = player.session, player.session.run.tally
        tally.distance, tally.score, tally.coins = 1500, 640, 48
        tally.counts |= {"backflip": 2, "wheelie": 1}
        for name in ("results", "records", "achievements", "missions"):
            session.go(name)
            player.skip(3)
            picture, commands = new_surface(size), [Fill(0, 0, *size, (110, 100, 130, 255))]
            player.game.screen.draw(commands)
            CpuPainter().paint_on(commands, picture)
            golden.check(f"progress-{name}{ending}", picture)


def test_records_open_on_a_mode_that_has_some(plain):
    with started(plain, (320, 240), mode="rally") as player:
        player.hold("d")
        player.skip(9, lambda: player.session.run.tally.distance > 12)
        player.release("d")
        player.session.go("title", afresh=True)
        player.click("Invasion")
        player.click("Records")
        assert player.game.screen.placed[player.labels().index("Mode")].item.value == "Rally"

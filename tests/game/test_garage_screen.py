"""The showroom, and the roster behind it."""

import json
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
from support.game import started

from scroller.catalogue.loading import find_theme
from scroller.game import roster as roster_module
from scroller.game.roster import Roster
from scroller.game.screens.shop import pictures
from scroller.game.screens.shop.double_press import QUIET_SECONDS
from scroller.game.screens.shop.pictures import BackgroundSprites, Outfit, outfit_sprite
from scroller.game.session import Session
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Fill
from scroller.render.pixels import new_surface
from scroller.saves.profile import Profile, checked
from scroller.sim.upgrades import UPGRADES
from scroller.theme import ForHire, Livery
from scroller_themes.stock import FOX, JEEP, MONSTER_TRUCK

SMALL = (320, 240)
OLD_PROFILE = {
    "version": 1,
    "coins": 2600,
    "owned": ["log truck", "Yeti"],
    "upgrades": {"dune buggy": {"engine": 2}},
}
"""As 0.2.0 wrote it."""


def step_unpainted(game, seconds):
    """Painting the world behind would take most of these tests' time."""
    game.listen()
    game.screen.update(seconds, ())
    game.screen.draw([])


@contextmanager
def in_garage(tmp_path, size=SMALL, prepare=lambda session: None, **saved):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data/profile.json").write_text(json.dumps(OLD_PROFILE | saved))
    with mock.patch.object(Session, "stand_by"), started("desert", size, mode="rally") as player:
        player.game.frame = lambda seconds: step_unpainted(player.game, seconds)
        prepare(player.session)
        player.session.go("garage")
        pause(player)
        yield player


@pytest.fixture
def player(tmp_path):
    with in_garage(tmp_path) as player:
        yield player


def pause(player):
    player.game.screen.update(QUIET_SECONDS, ())


def focused(player):
    return player.labels()[player.game.screen.focus]


def commands_of(player):
    """Once every sprite has been painted."""
    garage = player.game.screen
    while True:
        commands = []
        garage.draw(commands)
        if not garage.sprites.is_busy:
            return commands
        player.game.switcher.background.submit(int).result()
        garage.update(0, ())


@pytest.mark.parametrize(("shape", "size"), [("wide", (480, 270)), ("upright", (270, 480))])
def test_it_looks_as_it_did(tmp_path, golden, shape, size):
    with in_garage(tmp_path, size) as player:
        steps = {"upgrades": ["Engine"], "paint": ["Monster truck", "Paint", "Glacier"]}
        steps["driver"] = ["Log truck", "Driver", "Fox"]
        for tab, (*clicks, previewed) in steps.items():
            for label in clicks:
                player.click(label)
            player.game.screen.focus_on(previewed)
            commands_of(player)
            pause(player)
            picture = new_surface(size)
            CpuPainter().paint_on([Fill(0, 0, *size, (110, 100, 130, 255)), *commands_of(player)], picture)
            golden.check(f"showroom-{shape}-{tab}", picture)


@pytest.mark.parametrize("box", [(210, 150), (90, 40)], ids=["stand", "card"])
def test_every_vehicle_fully_upgraded_fits_its_frame_and_fills_it(box):
    full = tuple((part, len(upgrade.prices)) for part, upgrade in UPGRADES.items())
    for sale in Roster(find_theme("desert")).vehicles.values():
        sprite = outfit_sprite(Outfit(sale.vehicle, FOX, "Gold", full), *box)
        opacity = np.frombuffer(sprite.sheet.get_data(), np.uint32).reshape(sprite.sheet.get_height(), -1)
        rows, columns = np.nonzero(opacity >> 24 > 30)
        width = 2 * abs(columns + 0.5 - sprite.anchor_x).max() / box[0]
        height = (sprite.anchor_y - rows.min()) / box[1]
        assert 0.7 < max(width, height) <= 1, sale.vehicle.name


def test_what_is_bought_with_keys_is_what_the_next_run_uses(tmp_path):
    with in_garage(tmp_path, missions_done=500) as player:
        profile = player.session.store.profile
        player.press("right", "right", "right", "return")
        assert focused(player) == "Buy" and not profile.owns("dirt bike")
        pause(player)
        player.press("return")
        player.pick("Engine")
        for tab, choice in (("Paint", "Glacier"), ("Driver", "Gran")):
            player.click(tab)
            player.pick(choice)
        assert profile.coins == 2600 - 1500 - 300 - 300
        vehicle = player.session.spec(player.session.loaded, player.session.mode).vehicle
        livery, roster = vehicle.livery, player.session.roster
        assert (vehicle.name, livery.paint) == ("dirt bike", "Glacier")
        assert (
            livery.upgrades == (("engine", 1),) and livery.driver.head is roster.drivers["Gran"].driver.head
        )
        assert roster.fitted(profile, JEEP, tuned=True).livery.paint is None


def test_browsing_saves_and_spends_nothing(tmp_path):
    with in_garage(tmp_path, missions_done=500) as player:
        before = deepcopy(player.session.store.profile.document)
        player.press(*["right"] * 7)
        for label in (
            "Log truck",
            "Engine",
            "Tank",
            "Paint",
            "Gold",
            "Driver",
            "Ace",
            "Gran",
            "Yeti",
            "Jeep",
        ):
            pause(player)
            player.tap(label)
        assert player.session.store.profile.document == before


def test_a_double_press_never_buys_twice_and_a_later_one_does(player):
    def level(part):
        return player.session.store.profile.levels("dune buggy").get(part, 0)

    player.pick("Tank")
    player.press("return", "return")
    assert level("tank") == 1
    pause(player)
    for _ in range(2):
        player.tap("Tyres")
    assert level("tyres") == 0  # the first only previews
    for expected in (1, 2):
        pause(player)
        for _ in range(2):
            player.tap("Tyres")
        assert level("tyres") == expected
    player.click("Dirt bike")
    pause(player)
    player.tap("Buy")
    player.tap("Use in every world")  # which has taken its place
    assert player.session.store.profile.choices["vehicle"] == "dirt bike"


def test_a_gamepad_comes_back_to_the_vehicle_that_it_left_and_turns_the_tabs(player):
    player.push("DPAD_RIGHT", "DPAD_UP", "A", "DPAD_DOWN")
    assert focused(player) == "Rally car" and player.session.store.profile.choices["vehicle"] == "rally car"
    player.push("DPAD_UP", "A")
    assert "vehicle" not in player.session.store.profile.choices
    player.push("RIGHTSHOULDER")
    assert focused(player) == "Paint" and "Glacier" in player.labels()


def test_each_refusal_says_why_and_what_was_bought_in_0_2_0_is_still_owned(player):
    profile = player.session.store.profile
    player.click("Monster truck")
    for tab, label, reason in (
        ("Upgrades", "Buy", "Not enough coins"),
        ("Upgrades", "Engine", "Buy the monster truck first"),
        ("Paint", "Gold", "rank 16"),
        ("Driver", "Bolt", "rank 4"),
    ):
        player.click(tab)
        player.pick(label)
        assert reason in player.game.toast.words
    player.pick("Yeti")
    player.click("Log truck")
    player.pick("Choose")
    assert profile.coins == 2600
    assert {key: profile.choices[key] for key in profile.choices.keys() - {"mode", "theme"}} == {
        "driver": "Yeti",
        "vehicle": "log truck",
    }


def test_a_purchase_is_heard_and_seen_and_reduced_motion_keeps_it_still(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.game.speaker, "play", heard.append)
    player.click("Dirt bike")
    commands_of(player)
    pause(player)
    unlit = commands_of(player)[-1]
    player.click("Buy")
    player.game.screen.stand.update(0.2)
    lively = commands_of(player)
    player.game.settings.reduced_motion = True
    calm = commands_of(player)
    player.game.screen.stand.update(3)
    lit = commands_of(player)[-1]
    assert {"purchase", "achievement"} <= set(heard) and lit.sprite is unlit.sprite and lit.tint > unlit.tint
    assert calm[-1][:3] == lit[:3] and calm[-1].tint < lit.tint
    hopping, *confetti = lively[len(calm) - 1 :]
    assert hopping.y < lit.y and len(confetti) > 50


def test_no_vehicle_is_painted_on_the_frames_thread(player, monkeypatch):
    threads, paint = set(), pictures.vehicle_portrait
    monkeypatch.setattr(
        pictures, "vehicle_portrait", lambda *how: threads.add(threading.current_thread()) or paint(*how)
    )
    player.click("Paint")
    player.pick("Cherry")
    commands_of(player)
    assert threads and threading.current_thread() not in threads


def test_a_sprite_that_is_no_longer_wanted_is_never_painted():
    orders = []
    sprites = BackgroundSprites(
        SimpleNamespace(submit=lambda job: orders.append((job, Future())) or orders[-1][1])
    )
    for name in ("first", "passed over", "last"):
        sprites.begin()
        sprites.get(str, name)
        sprites.end()
    sprites.begin()  # a round that is given up changes nothing
    for job, future in orders:
        future.set_result(job())
        sprites.update()
    assert [future.result() for _, future in orders] == ["first", "last"]


def ten_themes():
    """Each with a vehicle of its own in the manner of 0.2.0, and a driver."""
    desert, old_style = find_theme("desert"), Livery(body=JEEP.livery.body, wheel=JEEP.livery.wheel)
    changes = [
        {"vehicle": replace(JEEP, name=f"van {n}", livery=old_style), "garage": (ForHire(f"Fox {n}", FOX),)}
        for n in range(7)
    ]
    own = Roster(desert).themes[:3]
    return own + [replace(desert, theme=replace(desert.theme, **each)) for each in changes]


def test_ten_themes_vehicles_and_drivers_are_all_within_reach(tmp_path):
    def install(session):
        session.roster = Roster(session.loaded)
        session.roster.themes = ten_themes()

    with in_garage(tmp_path, SMALL[::-1], install) as player:
        profile = player.session.store.profile
        player.click("Driver")
        player.pick("Fox 6")
        player.click("Van 6")
        player.click("Paint")
        assert "Glacier" not in player.labels()
        player.pick("Choose")
        player.click("Monster truck")
        assert "Buy" in player.labels()
        assert (profile.choices["vehicle"], profile.choices["driver"]) == ("van 6", "Fox 6")


def test_the_number_keys_reach_nine_worlds_and_each_can_be_rebound():
    with started(size=SMALL, screen="title") as player:
        session = player.session
        session.go("keys")
        player.click("Worlds")
        assert "Third world" in player.labels() and "Fourth world" not in player.labels()
        session.roster.themes = themes = ten_themes()
        player.game.screen.refresh()
        player.pick("Ninth world")
        player.press("n", "escape", "4")
        assert session.loaded is themes[3]
        player.press("n")
        assert session.loaded is themes[8]


def test_the_roster_keeps_every_theme_in_order_and_loads_none_before_it_must(monkeypatch):
    themes, asked = ten_themes(), []
    monkeypatch.setattr(roster_module, "installed_themes", lambda: asked.append(True) or themes)
    roster, profile = Roster(themes[7]), Profile(checked({"version": 1}))
    assert roster.vehicle(profile, themes[7], tuned=True).name == "van 4" and not asked
    assert roster.themes == themes and roster.shortcuts == themes[:9]
    assert roster.nearby(themes[9]) == [themes[9], themes[0], themes[1], themes[8]]
    from_a_file = replace(themes[0])
    assert Roster(from_a_file).themes == [*themes, from_a_file]


def test_a_saved_choice_that_has_not_been_earned_is_passed_over():
    choices = {"vehicle": MONSTER_TRUCK.name, "driver": "Comet", "paint:dune buggy": "Gold"}
    desert, profile = find_theme("desert"), Profile(checked({"version": 1, "choices": choices}))
    roster = Roster(desert)
    assert roster.vehicle(profile, desert, tuned=True) == desert.theme.vehicle
    assert roster.next_unlock(3).name == "Bolt"
    assert [each.name for each in roster.unlocked_between(1, 3)] == ["Tangerine", "Glacier"]

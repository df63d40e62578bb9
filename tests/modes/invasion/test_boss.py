import pytest

from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.tables import CORE_BELOW, FORWARD_LIMIT, boss_row, wave_row
from scroller.sim.state import Controls
from scroller.sim.world import TICK

NOTHING, GAS, BRAKE = Controls(), Controls(gas=1), Controls(brake=1)
STOP = Controls(gas=1, brake=1)


def shot_at(x, y):
    shot = Actor()
    shot.x, shot.y, shot.size = x, y, 0.25
    return shot


@pytest.mark.parametrize(
    ("attack", "sign", "held", "answer"),
    [
        ("wall", "beam_warning", GAS, STOP),
        ("chase", "beam_warning", NOTHING, GAS),
        ("carpet", "boss_fired", GAS, STOP),
        ("carpet", "boss_fired", NOTHING, GAS),
        ("volley", "boss_fired", NOTHING, GAS),
    ],
)
def test_each_attack_hits_a_car_that_carries_on_and_misses_one_that_answers(
    plain_level, new_range, attack, sign, held, answer
):
    for reaction, lost in (held, [2]), (answer, []):
        place = new_range(plain_level, speed=FORWARD_LIMIT * held.gas)
        boss = place.rules.boss
        ship = boss.send(1)
        place.run(3, held)
        boss.script = getattr(boss, attack)(ship)
        place.run(5, held, until=sign)
        place.run(0.45, held)
        place.run(2.3, reaction)
        assert place.values("car_lost") == lost


def test_only_the_open_core_takes_harm_and_the_ship_shows_its_health(level):
    boss = level.rules.boss
    ship = boss.send(1)
    level.run(3)
    core, wing = shot_at(ship.x, ship.y - CORE_BELOW), shot_at(ship.x + 3, ship.y)
    assert not boss.stops(core)
    assert boss.stops(shot_at(ship.x, ship.y))
    ship.is_open = True
    assert boss.stops(wing)
    assert ship.health == boss_row(1).health
    assert boss.stops(core)
    (shown,) = (thing for thing in level.rules.things() if thing.kind == "mothership")
    assert shown.mood == pytest.approx(1 - 1 / boss_row(1).health)


def test_the_core_stays_shut_to_a_car_that_has_stalled(level):
    level.may_stall, level.rules.spare_cars = True, 99
    level.rules.boss.send(1)
    level.run(30)
    assert level.values("car_lost")
    assert not level.values("boss_open")


def test_a_boss_ends_the_round_and_its_death_pays_and_begins_the_next(plain_level, new_range):
    place = new_range(plain_level)
    rules = place.rules
    rules.powers.grant("safe", 60)
    rules.waves.number, rules.waves.ends_at, rules.waves.breath = 3, 0, TICK
    place.run(6)
    assert (place.values("boss"), place.values("wave"), rules.saucers.pool.live) == ([1], [], ())
    ship = rules.boss.ship
    ship.is_open = True
    for _ in range(ship.health):
        rules.boss.stops(shot_at(ship.x, ship.y - CORE_BELOW))
    place.run(3, GAS, until="boss_down")
    assert place.values("boss_down") == [rules.score] == [boss_row(1).points]
    place.run(5, GAS, until="wave")
    place.run(2, GAS)
    assert place.values("wave") == [4]
    assert rules.coins >= 50
    assert rules.waves.ends_at == boss_row(1).points + wave_row(4).points


def test_every_round_has_a_tougher_boss_than_the_last():
    healths = [boss_row(number).health for number in range(1, 8)]
    assert healths == sorted(set(healths))

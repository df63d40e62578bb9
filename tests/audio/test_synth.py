"""The synthesizer, rendered offline."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from audio.listening import CLICK, loudness, sounding_spans, spectrum, strongest_pitch, worst_click

from scroller.audio.blocks import BLOCK, BLOCK_SECONDS, RATE, silence
from scroller.audio.car_surroundings import CarSurroundings
from scroller.audio.effects import EFFECTS
from scroller.audio.gearbox import Gearbox
from scroller.audio.messages import Moment, Pause, Play, SoundSetup, Volume
from scroller.audio.motor import Motor
from scroller.audio.resonators import STRIDE, Resonators
from scroller.audio.synth import Synth
from scroller.catalogue.loading import built_in_themes
from scroller.modes.registry import MODES
from scroller.theme.sound import Engine, Instrument, Soundscape, Surface
from scroller_themes.alpine import THEME as ALPINE
from scroller_themes.stock import BUGGY

ALL_EFFECTS = EFFECTS | {name: cue.effect for mode in MODES.values() for name, cue in mode.art().cues.items()}
SETTINGS = [SoundSetup(each.theme.sound, each.theme.vehicle.engine, 1) for each in built_in_themes()]
BARE = SoundSetup(Soundscape(music=None), Engine(level=0), 1)
CRUISE = Moment(revs=0.8, load=1, speed=20)
STORM = Moment(revs=1.1, load=1, speed=30, slip=12, wind=20, rain=1)
each_theme = pytest.mark.parametrize("setting", SETTINGS, ids=[each.address for each in built_in_themes()])


def started(*messages):
    synth = Synth()
    play(synth, 0.1, Volume(1), moment=None)
    for message in messages:
        synth.hear(message)
    return synth


def play(synth, seconds, *messages, moment=CRUISE):
    for message in messages:
        synth.hear(message)
    blocks = []
    for _ in range(round(seconds / BLOCK_SECONDS)):
        if moment:
            synth.hear(moment)
        blocks.append(synth.render())
    return np.concatenate(blocks)


def settled(setting, moment):
    return play(started(setting), 1.2, moment=moment)[-RATE // 2 :]


def motor_note(engine, moment):
    motor = Motor(engine, np.random.default_rng(1))
    return np.concatenate([motor.render(moment) for _ in range(20)][8:])


def test_the_checks_notice_a_lost_block_and_a_gap():
    sound = settled(SETTINGS[1], CRUISE)
    assert worst_click(sound) < CLICK < worst_click(np.delete(sound, slice(BLOCK, 2 * BLOCK), axis=0))
    assert len(sounding_spans(sound)) == 1
    assert len(sounding_spans(np.insert(sound, [BLOCK] * 100, 0, axis=0))) == 2


@each_theme
def test_abrupt_driving_and_weather_make_no_click_gap_or_clipping(setting):
    synth = started(setting)
    moments = [Moment(), STORM, Moment(revs=1, contact=0, speed=25), CRUISE, Moment(slip=9, speed=9), None]
    effects = itertools.cycle(ALL_EFFECTS.values())
    sound = np.concatenate([play(synth, 0.5, Play(next(effects)), moment=moment) for moment in moments])
    assert worst_click(sound) < CLICK
    assert sounding_spans(sound)[-1][0] < 0.1 * RATE
    assert 3000 < np.abs(sound).max() < 28000
    assert not np.array_equal(sound[:, 0], sound[:, 1])


def test_a_pile_of_effects_does_not_clip():
    sound = play(started(SETTINGS[0]), 0.5, *[Play(EFFECTS["landing"], 1)] * 100, moment=STORM)
    assert 20000 < np.abs(sound.astype(int)).max() < 30000


def test_a_seed_gives_one_sound():
    first, again, other = (play(started(SETTINGS[0]._replace(seed=seed)), 0.6) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@each_theme
@pytest.mark.parametrize("revs", [0.3, 0.6, 1.0])
def test_the_note_is_the_rate_of_firing(setting, revs):
    engine = replace(setting.engine, gears=1)
    firing = engine.cylinders * (engine.idle_rpm + revs * (engine.top_rpm - engine.idle_rpm)) / 120
    heard = strongest_pitch(motor_note(engine, Moment(revs=revs)), 0.7 * firing, 1.4 * firing)
    assert heard == pytest.approx(firing, rel=0.05)


@each_theme
def test_load_makes_the_engine_louder_and_brighter(setting):
    coasting, pulling = (motor_note(setting.engine, Moment(revs=0.3, load=load)) for load in (0, 1))
    louder = loudness(pulling) - loudness(coasting)
    assert louder > 4
    assert loudness(pulling, 900) - loudness(coasting, 900) > louder + 3


def test_a_held_engine_note_recedes():
    motor = Motor(BUGGY.engine, np.random.default_rng(1))
    sound = np.concatenate([motor.render(CRUISE) for _ in range(round(10 / BLOCK_SECONDS))])
    assert 2 < loudness(sound[RATE : 2 * RATE]) - loudness(sound[-RATE:]) < 6


def test_gears_change_once_each_and_do_not_hunt():
    gearbox, rpms = Gearbox(Engine(gears=4)), []
    for revs in np.linspace(0, 1, 400) + 0.02 * np.sin(np.arange(400) / 6):
        gearbox.advance(Moment(revs=revs, load=1))
        rpms.append((gearbox.rpm, gearbox.load))
    rpm, load = np.array(rpms).T
    assert np.sum((load[:-1] > 0.5) & (load[1:] <= 0.5)) == 3
    assert np.corrcoef(rpm, np.arange(400))[0, 1] > 0.9


def test_a_car_that_arrives_at_speed_is_already_in_gear():
    gearbox, paces = Gearbox(Engine(gears=4)), []
    for _ in range(100):
        gearbox.advance(Moment(revs=0.8, load=1))
        paces.append(gearbox.pace)
    assert max(paces) == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize(
    ("without", "change", "low", "high"),
    [
        (Moment(), {"wind": 18}, 200, 1200),
        (Moment(), {"rain": 1}, 3000, 9000),
        (Moment(), {"speed": 20}, 300, 1200),
        (Moment(speed=4), {"slip": 8}, 1000, 2500),
        (Moment(speed=20, contact=0), {"contact": 1}, 50, 120),
    ],
    ids=["wind", "rain", "rolling", "slip", "touching down"],
)
def test_each_cause_is_heard(without, change, low, high):
    before, after = (
        loudness(settled(BARE, each), low, high) for each in (without, without._replace(**change))
    )
    assert after > before + 6


def test_tyres_take_the_pitch_of_the_surface():
    def centre(pitch):
        soundscape = Soundscape(music=None, surface=Surface(pitch=pitch))
        hertz, sizes = spectrum(settled(BARE._replace(soundscape=soundscape), Moment(speed=10)))
        return np.average(hertz, weights=sizes**2)

    assert centre(1500) > 2 * centre(300)


@pytest.mark.parametrize("name", ALL_EFFECTS)
def test_an_effect_follows_its_strength_and_ends(name):
    effect = ALL_EFFECTS[name]
    seconds = 0.5 + max(part.delay + part.attack + 9 * part.ring for part in effect.parts)
    soft, sound = play(started(), 0.7, Play(effect, 0.2)), play(started(), seconds, Play(effect))
    assert np.abs(sound).max() > 3 * np.abs(soft).max() > 1000
    assert worst_click(sound) < CLICK
    assert not sound[-BLOCK:].any()


def test_themes_cross_fade_however_fast_they_change():
    synth = started(SETTINGS[0])
    before = play(synth, 1)
    flurry = [play(synth, 0.1, SETTINGS[index % 3]) for index in range(1, 12)]
    after = play(synth, 1.5, BARE._replace(soundscape=Soundscape(music=None, surface=Surface(level=0))))
    assert worst_click(np.concatenate([before, *flurry, after])) < CLICK
    assert min(map(loudness, flurry)) > loudness(before[-RATE // 4 :]) - 9
    assert loudness(after[-RATE // 4 :], 50, 250) < loudness(before[-RATE // 4 :], 50, 250) - 15


@pytest.mark.parametrize(("off", "on"), [(Volume(0), Volume(1)), (Pause(True), Pause(False))])
def test_mute_and_pause_fade_to_true_silence_and_back(off, on):
    synth = started(SETTINGS[0])
    parts = [play(synth, 1), play(synth, 0.5, off), play(synth, 0.5, on)]
    assert not parts[1][-RATE // 5 :].any()
    assert loudness(parts[2]) > loudness(parts[0]) - 6
    assert worst_click(np.concatenate(parts)) < CLICK


def test_only_the_interface_is_heard_in_a_pause():
    synth = started(SETTINGS[0])
    play(synth, 0.3)
    play(synth, 0.2, Volume(0))
    play(synth, 0.1, Pause(True))
    assert not play(synth, 0.2, Volume(1), Play(EFFECTS["landing"])).any()
    assert play(synth, 0.1, Play(EFFECTS["click"])).any()


def test_a_theme_left_during_a_pause_does_not_come_back():
    synth = started(SETTINGS[0])
    before = play(synth, 1)[-RATE // 4 :]
    play(synth, 0.4, Pause(True))
    play(synth, 0.1, BARE)
    assert loudness(play(synth, 0.5, Pause(False))) < loudness(before) - 15


def test_the_car_falls_silent_when_the_game_stops_reporting():
    synth = started(BARE._replace(engine=Engine()))
    driving = play(synth, 1.2)[-RATE // 4 :]
    assert loudness(play(synth, 1.3, moment=None)[-RATE // 4 :]) < loudness(driving) - 10


def test_a_note_equals_its_formula():
    instrument = Instrument(partials=((1, 1.0),), attack=0.01, ring=0.2)
    resonators, delay = Resonators(), 5 * STRIDE
    resonators.strike(instrument, 440, 0.5, pan=-1, delay=delay)
    left, right = np.concatenate([resonators.render() for _ in range(10)], axis=1)
    age = np.maximum(np.arange(len(left)) - delay, 0) / RATE
    envelope = np.exp(-age / 0.2) * (1 - np.exp(-age / 0.01))
    assert np.abs(left - 0.5 * envelope / envelope.max() * np.sin(2 * np.pi * 440 * age)).max() < 1e-4
    assert not right.any()


def test_music_has_its_own_volume():
    def heard(soundscape, music):
        synth = Synth()
        return play(synth, 2, Volume(1, music), SETTINGS[1]._replace(soundscape=soundscape)).astype(float)

    tuneless = heard(replace(ALPINE.sound, music=None), 1)
    assert np.array_equal(heard(ALPINE.sound, 0), tuneless)
    full, half = (loudness(heard(ALPINE.sound, music) - tuneless) for music in (1, 0.5))
    assert full - half == pytest.approx(12, abs=0.5)  # the same curve as the main volume's


def test_turning_the_music_off_and_on_makes_no_click():
    synth = started(SETTINGS[1])
    sound = np.concatenate([play(synth, 0.8, Volume(1, music)) for music in (1, 0, 1)])
    assert worst_click(sound) < CLICK


def test_a_cave_echoes_the_car_with_no_click_and_the_open_air_does_not():
    for shelter in (0, 1):
        rng = np.random.default_rng(1)
        motor, surroundings, moment = (
            Motor(Engine(), rng),
            CarSurroundings(rng),
            CRUISE._replace(shelter=shelter),
        )
        heard = [surroundings.render(silence() + motor.render(moment) * (n < 30), moment) for n in range(40)]
        assert (np.std(heard[-1]) > np.std(heard[29]) / 10) == shelter
    synth = started(SETTINGS[0])
    through = [play(synth, 0.5, moment=CRUISE._replace(shelter=shelter)) for shelter in (0, 1, 0)]
    assert worst_click(np.concatenate(through)) < CLICK


def test_water_rushes_under_a_moving_car_and_not_under_a_parked_one():
    for moment, is_heard in ((CRUISE, True), (Moment(), False)):
        dry, wet = (settled(BARE, moment._replace(wading=wading)) for wading in (0, 1))
        assert (loudness(wet, 1500, 5000) > loudness(dry, 1500, 5000) + 4) == is_heard
        assert worst_click(wet) < CLICK

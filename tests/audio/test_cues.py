import math
import random
from dataclasses import replace

import numpy as np
import pytest
from audio.listening import CLICK, loudness, worst_click

from scroller.audio.composer import Composer
from scroller.audio.cues import Cues
from scroller.audio.messages import SoundSetup, Volume
from scroller.audio.shots import Shots
from scroller.audio.synth import Synth
from scroller.modes.invasion.music import tightened
from scroller.modes.invasion.sounds import SHOT, WARNING
from scroller.modes.registry import MODES
from scroller.sim.state import Happening, Landing, Rescue

CUES = {name: cue for mode in MODES.values() for name, cue in mode.art().cues.items()}
HAPPENINGS = {name for mode in MODES.values() for name in mode.art().all_happenings}
HAPPENINGS -= {"towed", "clean_finish"}  # each comes with another, whose sound is heard


def pitch(play):
    return play.effect.parts[0].hertz[0]


def test_every_happening_has_a_sound_of_its_own():
    plays = [Cues(CUES).answer(Happening(kind, 0, 0, 4), 0) for kind in HAPPENINGS]
    assert all(play.strength > 0 for play in plays)
    assert len({play.effect for play in plays}) == len(HAPPENINGS)


def test_what_is_unknown_or_doubled_is_silent():
    cues, blast = Cues(CUES), Happening("blast", 0, 0, 3)
    assert cues.answer(Happening("eclipse", 0, 0), 0) is cues.answer(Rescue(0, True), 0) is None
    assert [bool(cues.answer(blast, now)) for now in (0, 0.001, 0.2)] == [True, False, True]


@pytest.mark.parametrize("value", [math.nan, math.inf, -math.inf, -1, 1e300])
def test_an_absurd_value_is_no_louder_or_shriller(value):
    for kind in HAPPENINGS:
        play = Cues(CUES).answer(Happening(kind, 0, 0, value), 0)
        assert 0 <= play.strength <= 1
        assert pitch(play) < 4000


def test_a_harder_landing_is_louder():
    assert [Cues(CUES).answer(Landing(0, 0, speed, 1), 0).strength for speed in (3, 6, 40)] == [0.25, 0.5, 1]


def test_coins_and_combos_climb():
    cues = Cues(CUES)
    first, second, third, later = (
        pitch(cues.answer(Happening("coin", 0, 0, 1), t)) for t in (0, 0.1, 0.2, 5)
    )
    assert later == first < second < third
    assert pitch(cues.answer(Happening("combo", 0, 0, 2), 0)) < pitch(
        cues.answer(Happening("combo", 0, 0, 4), 1)
    )


def test_a_hail_of_shots_leaves_room_for_a_warning():
    def heard(*effects):
        shots = Shots(np.random.default_rng(1))
        for effect in effects:
            shots.start(effect, 1)
        return shots.render()

    assert np.abs(heard(*[SHOT] * 50, WARNING) - heard(*[SHOT] * 50)).max() > 0.02


def test_invasion_music_is_the_themes_own_but_more_urgent_even_at_night(loaded):
    music = loaded.theme.sound.music

    def notes_a_second(composer):
        bars = [composer.next_bar(dark=1) for _ in range(32)]
        return sum(len(bar.notes) for bar in bars) / sum(bar.seconds for bar in bars)

    tense = tightened(music)
    assert (tense.key, tense.melody.partials) == (music.key, music.melody.partials)
    assert notes_a_second(Composer(tense, random.Random(1), True)) > 3 * notes_a_second(
        Composer(music, random.Random(1))
    )


def test_invasion_music_is_clean_and_about_as_loud(loaded):
    def heard(tense):
        synth = Synth()
        synth.hear(Volume(1))
        sound = loaded.theme.sound
        sound = replace(sound, music=tightened(sound.music)) if tense else sound
        synth.hear(SoundSetup(sound, loaded.theme.vehicle.engine, 1, tense))
        return np.concatenate([synth.render() for _ in range(100)])

    calm, tense = heard(False), heard(True)
    assert worst_click(tense) < CLICK
    assert not np.array_equal(calm, tense)
    assert abs(loudness(tense) - loudness(calm)) < 5

"""What the composer writes, and what a theme may declare."""

import itertools
import random
from functools import partial

import pytest

from scroller.audio.composer import Composer
from scroller.audio.messages import Moment, SoundSetup, Volume
from scroller.audio.synth import Synth
from scroller.catalogue.loading import built_in_themes
from scroller.theme.sound import KEYS, Engine, Instrument, Music, Soundscape, Surface

MUSICS = [loaded.theme.sound.music for loaded in built_in_themes()]
each_music = pytest.mark.parametrize(
    "music", [*MUSICS, Music()], ids=[*(loaded.address for loaded in built_in_themes()), "default"]
)


def ten_minutes(music, dark=0.0):
    composer, bars = Composer(music, random.Random(5)), []
    while sum(bar.seconds for bar in bars) < 600:
        bars.append(composer.next_bar(dark))
    return bars


def notes_in(bars):
    return [note for bar in bars for note in bar.notes]


@each_music
def test_it_stays_in_key_and_in_the_bar(music):
    bars = ten_minutes(music)
    played = {(note.pitch - KEYS.index(music.key)) % 12 for note in notes_in(bars)}
    assert played == set(music.scale).union(*music.chords)
    assert all(0 <= note.seconds < bar.seconds for bar in bars for note in bar.notes)


@each_music
def test_no_eight_bars_come_twice_in_ten_minutes(music):
    bars = [tuple(sorted(note.pitch for note in bar.notes)) for bar in ten_minutes(music)]
    runs = [tuple(bars[start : start + 8]) for start in range(len(bars) - 8)]
    assert len(set(runs)) == len(runs)


@each_music
def test_night_is_slower_and_sparser(music):
    day, night = ten_minutes(music), ten_minutes(music, dark=1.0)
    assert len(night) < 0.9 * len(day)
    assert len(notes_in(night)) < 0.7 * len(notes_in(day))


def test_the_themes_differ_in_pace():
    counts = sorted(len(notes_in(ten_minutes(music))) for music in MUSICS)
    assert all(faster > 1.15 * slower for slower, faster in itertools.pairwise(counts))


@pytest.mark.parametrize(
    ("music", "engine"),
    [
        (
            Music(
                scale=(1,), chords=((0,),), beats=2, tempo=180, busy=1, swing=1, echo=0.2, ripple=Instrument()
            ),
            Engine(cylinders=1, idle_rpm=300, top_rpm=1000, gears=1, exhaust=50, burble=1),
        ),
        (
            Music(
                melody=Instrument(partials=((32, 1),), octave=7),
                pad=None,
                bass=Instrument(ring=0.01, attack=5),
            ),
            Engine(cylinders=12, top_rpm=12000, gears=8, exhaust=800, rasp=1, turbo=1, burble=0, level=2),
        ),
    ],
)
@pytest.mark.filterwarnings("error")
def test_the_extremes_of_each_range_play(music, engine):
    synth = Synth()
    synth.hear(Volume(1))
    synth.hear(SoundSetup(Soundscape(music=music), engine, -(10**30)))
    for _ in range(100):
        synth.hear(Moment(revs=3, load=1, speed=90, wind=60, dark=0.5))
        block = synth.render()
    assert block.any()


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (partial(Engine, cylinders=0), "cylinders"),
        (partial(Engine, gears=2.5), "gears must be a whole number"),
        (partial(Engine, idle_rpm=3000, top_rpm=2000), "above idle_rpm"),
        (partial(Engine, rasp=float("nan")), "rasp"),
        (partial(Surface, pitch="high"), "pitch"),
        (partial(Instrument, partials=(1, 0.5)), "partials"),
        (partial(Music, key="H"), "key"),
        (partial(Music, scale=(0, 14)), "scale"),
        (partial(Music, chords=()), "chords"),
        (partial(Music, chords=(0, 4, 7)), "chords"),
        (partial(Soundscape, howl=2), "howl"),
    ],
)
def test_nonsense_is_refused_by_name(make, named):
    with pytest.raises(ValueError, match=named):
        make()

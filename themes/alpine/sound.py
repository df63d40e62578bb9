"""The mountains: a slow waltz of bells in E Lydian, in a vast space."""

from scroller.theme import Instrument, Music, Soundscape, Surface

BELL = ((1, 1.0), (2, 0.22), (3, 0.05), (4.02, 0.1), (5.43, 0.025))
FELT_PIANO = ((1, 1.0), (2.002, 0.3), (3.008, 0.08))
GLASS = ((1, 1.0), (2, 0.25), (4, 0.06))

SOUND = Soundscape(
    music=Music(
        key="E",
        scale=(0, 2, 4, 6, 7, 9, 11),
        chords=((0, 4, 7, 11), (2, 6, 9), (9, 0, 4, 7), (7, 11, 2), (4, 7, 11)),
        tempo=58,
        beats=3,
        busy=0.3,
        echo=6.5,
        melody=Instrument(partials=BELL, octave=5, attack=0.003, ring=1.3, damping=0.9, level=0.7),
        ripple=Instrument(partials=FELT_PIANO, octave=4, attack=0.008, ring=1.1, level=0.8),
        pad=Instrument(partials=GLASS, octave=3, attack=2.5, ring=2.4, damping=0.1, chorus=7, level=0.9),
        bass=Instrument(partials=GLASS, octave=2, attack=0.5, ring=2.2, level=0.7),
    ),
    surface=Surface(pitch=420, crunch=0.6),
    wind_pitch=400,
    howl=0.9,
)

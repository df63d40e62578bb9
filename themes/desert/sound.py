"""The desert: a lazy, swung guitar in D Dorian over a reedy drone."""

from scroller.theme import Instrument, Music, Soundscape, Surface

STEEL_STRING = ((1, 1.0), (2, 0.62), (3, 0.42), (4, 0.16), (5, 0.14), (6, 0.08), (7, 0.04))
GUT_STRING = ((1, 1.0), (2, 0.45), (3, 0.22), (4, 0.08))
REED = ((1, 1.0), (2, 0.3), (3, 0.28), (5, 0.07))

SOUND = Soundscape(
    music=Music(
        key="D",
        scale=(0, 2, 3, 5, 7, 9, 10),
        chords=((0, 3, 7), (5, 9, 0), (10, 2, 5), (3, 7, 10), (7, 10, 2)),
        tempo=78,
        beats=4,
        swing=0.6,
        busy=0.55,
        echo=2.6,
        melody=Instrument(partials=STEEL_STRING, octave=4, attack=0.003, ring=0.85, chorus=2.5, level=1.1),
        ripple=Instrument(partials=GUT_STRING, octave=3, attack=0.004, ring=0.55),
        pad=Instrument(partials=REED, octave=3, attack=1.6, ring=2.4, damping=0.1, chorus=4, level=0.7),
        bass=Instrument(partials=GUT_STRING, octave=2, attack=0.012, ring=1.3),
    ),
    surface=Surface(pitch=800, crunch=0.3),
    wind_pitch=480,
    howl=0.35,
)

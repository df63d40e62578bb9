"""The forest: a wooden flute over a pattering marimba in G major."""

from scroller.theme import Instrument, Music, Soundscape, Surface

MARIMBA = ((1, 1.0), (3.98, 0.3), (9.9, 0.05))
FLUTE = ((1, 1.0), (2, 0.14), (3, 0.16), (4, 0.02))
HUM = ((1, 1.0), (2, 0.35), (3, 0.08))

SOUND = Soundscape(
    music=Music(
        key="G",
        scale=(0, 2, 4, 7, 9),
        chords=((0, 4, 7), (5, 9, 0), (9, 0, 4), (7, 0, 2), (2, 5, 9, 0)),
        tempo=104,
        beats=6,
        busy=0.7,
        echo=1.9,
        melody=Instrument(partials=FLUTE, octave=5, attack=0.09, ring=0.36, damping=0.2, level=0.62),
        ripple=Instrument(partials=MARIMBA, octave=4, attack=0.002, ring=0.3, damping=1.2, level=1.35),
        pad=Instrument(partials=HUM, octave=3, attack=1.2, ring=2.8, damping=0.3, chorus=3, level=0.7),
        bass=Instrument(partials=HUM, octave=2, attack=0.01, ring=0.8, level=1.1),
    ),
    surface=Surface(pitch=330, crunch=0.85),
    wind_pitch=620,
    howl=0.05,
)

"""The alpine's music, and its vehicle's engine."""

from scroller.theme import Engine, Soundscape

ENGINE = Engine()
SOUND = Soundscape()

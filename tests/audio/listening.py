"""Ways to measure a recording, which is 16-bit frames shaped (n, 2)."""

import numpy as np

from scroller.audio.blocks import RATE

CLICK = 8
"""Rounding to 16 bits leaves about 1 above 15 kHz. A step of 0.1% of full scale leaves more than this."""


def spectrum(sound):
    mono = sound.mean(axis=1) if sound.ndim == 2 else sound
    return np.fft.rfftfreq(len(mono), 1 / RATE), np.abs(np.fft.rfft(mono * np.hanning(len(mono))))


def loudness(sound, low=0, high=RATE):
    """In decibels from an arbitrary zero, between two pitches."""
    hertz, sizes = spectrum(sound)
    power = np.sum(sizes[(hertz >= low) & (hertz < high)] ** 2) / len(sound) ** 2
    return 10 * np.log10(power + 1e-30)


def strongest_pitch(sound, low, high):
    hertz, sizes = spectrum(sound)
    return hertz[np.argmax(sizes * (hertz > low) * (hertz < high))]


def worst_click(frames):
    """The synthesizer makes nothing above 15 kHz, so whatever is there comes from a break in the wave."""
    taps = np.arange(-32, 33)
    cut = 2 * 17000 / RATE
    high_pass = (taps == 0) - cut * np.sinc(cut * taps) * np.kaiser(len(taps), 10)
    return max(np.abs(np.convolve(channel, high_pass, "valid")).max() for channel in frames.T.astype(float))


def sounding_spans(frames, gap=64):
    """(first frame, last frame) of each stretch that has no run of `gap` silent frames."""
    heard = np.flatnonzero(frames.any(axis=1))
    breaks = np.flatnonzero(np.diff(heard) > gap)
    return list(zip(heard[np.r_[0, breaks + 1]], heard[np.r_[breaks, -1]], strict=True)) if len(heard) else []

"""The real process and the real SDL device, recorded through the disk driver."""

import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import psutil
import pytest
from audio.listening import CLICK, sounding_spans, strongest_pitch, worst_click

from scroller.audio.blocks import RATE
from scroller.audio.messages import Moment, Pause, SoundSetup, Volume
from scroller.audio.shared_state import SharedState, new_address
from scroller.audio.speaker import Speaker, moment_of
from scroller.base.child_process import MOST_RESTARTS
from scroller.sim.state import Controls, Landing, State, Wheel
from scroller.theme.sound import Engine, Soundscape
from scroller_themes.forest import THEME as FOREST

WHEELS = (Wheel(0, 0, 0, True, -2.0), Wheel(2, 0, 0, False, 9.0))
STATE = State(0, 0, 0, 0, 0, 0, WHEELS, Controls(), 0, 0, False)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def start_speaker():
    others = set(psutil.Process().children())
    speaker = Speaker()
    speaker.start()
    (process,) = set(psutil.Process().children()) - others
    return speaker, process


def test_a_recording_through_revs_pause_theme_and_mute(tmp_path, monkeypatch, capfd):
    path = tmp_path / "played.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    if sys.platform != "win32":  # there SDL would take the delay for the file's name
        monkeypatch.setenv("SDL_DISKAUDIODELAY", "10")  # about twice real time
    speaker, process = start_speaker()

    def drive(seconds, revs=0.5):
        """Until that much more is recorded. Returns the frame reached."""
        end = path.stat().st_size + 4 * RATE * seconds

        def done():
            speaker.update(STATE._replace(revs=revs), -2, 0, 0)
            return path.stat().st_size >= end

        wait_until(done)
        return path.stat().st_size // 4

    try:
        engine = Engine(idle_rpm=1500, top_rpm=6000, gears=1, burble=0, exhaust=60)
        speaker.set_theme(Soundscape(music=None), engine, 1)
        wait_until(lambda: speaker.playing)
        low, high = drive(1, revs=0.2), drive(1, revs=0.9)
        speaker.pause(True)
        drive(0.7)
        speaker.pause(False)
        speaker.set_theme(FOREST.sound, FOREST.vehicle.engine, 1)
        drive(0.4)
        speaker.hear(Landing(0, 0, 8, 1))
        speaker.thunder()
        speaker.click()
        drive(0.5)
        speaker.set_volume(0.8, muted=True)
        drive(0.5)
        speaker.set_volume(1.0, muted=False)
        drive(0.4)
        assert process.memory_info().rss < 60e6
    finally:
        speaker.close()
    wait_until(lambda: not process.is_running())

    sound = np.fromfile(path, "<i2").reshape(-1, 2)
    for end, revs in ((low, 0.2), (high, 0.9)):
        firing = engine.cylinders * (1500 + revs * 4500) / 120
        assert strongest_pitch(sound[end - RATE // 4 : end], 40, 2000) == pytest.approx(firing, rel=0.06)
    assert len([1 for first, last in sounding_spans(sound) if last - first > RATE / 20]) == 3
    assert worst_click(sound) < CLICK
    assert np.abs(sound).max() < 28000
    assert capfd.readouterr() == ("", "")


def test_with_no_device_it_is_silent_and_leaves_no_process(tmp_path, monkeypatch, capfd):
    # ALSA, where there is one, complains aloud of a configuration with no devices.
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    speaker, process = start_speaker()
    wait_until(lambda: not speaker.child.alive)
    assert not process.is_running()
    others = set(psutil.Process().children())
    speaker.set_theme(FOREST.sound, FOREST.vehicle.engine, 1)
    speaker.update(STATE, 0, 0, 0)
    speaker.hear(Landing(0, 0, 5, 1))
    assert not speaker.playing
    assert set(psutil.Process().children()) <= others
    speaker.close()
    assert capfd.readouterr() == ("", "")


def test_a_dead_process_is_replaced_and_plays_as_before(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "first.raw"))
    speaker, process = start_speaker()
    path = tmp_path / "second.raw"
    try:
        speaker.set_theme(FOREST.sound, FOREST.vehicle.engine, 1)
        wait_until(lambda: speaker.playing)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
        process.kill()
        wait_until(lambda: speaker.update(STATE, 0, 0, 0) or (path.exists() and path.stat().st_size > RATE))
    finally:
        speaker.close()
    wait_until(lambda: not speaker.child.alive)
    assert any(path.read_bytes())


def test_a_process_that_keeps_dying_is_given_up_and_each_is_told_the_state(monkeypatch):
    started = []

    def start(*_):
        started.append(Mock(alive=True))
        return started[-1]

    monkeypatch.setattr("scroller.audio.speaker.Child", start)
    speaker = Speaker(0.5, music_volume=0.2)
    speaker.start()
    speaker.set_theme(FOREST.sound, FOREST.vehicle.engine, 1)
    speaker.pause(True)
    for _ in range(50):
        speaker.child.alive = False
        speaker.update(STATE, 0, 0, 0)
    assert len(started) == 1 + MOST_RESTARTS
    told = [call.args[0] for call in started[-1].send.call_args_list]
    assert told == [Volume(0.5, 0.2), Pause(True), SoundSetup(FOREST.sound, FOREST.vehicle.engine, 1)]


@pytest.mark.parametrize("module", ["audio.device", "pages.worker", "authoring.purity_check"])
def test_a_helper_loads_numpy_before_it_listens(module):
    script = f"""
import os, sys, scroller.base.child_process
scroller.base.child_process.serve = lambda _: os._exit(0 if "numpy" in sys.modules else 1)
import scroller.{module} as helper
helper.main()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0


def test_the_shared_state_gives_the_latest_moment_once_and_leaves_no_file():
    address = new_address()
    reader, writer = SharedState(address, last=False), SharedState(address, last=True)
    assert not Path(address).exists()
    assert reader.news() is None
    writer.post(Moment(revs=0.1))
    writer.post(Moment(revs=0.2, dark=1))
    assert [reader.news(), reader.news()] == [Moment(revs=0.2, dark=1), None]


def test_the_game_side_loads_neither_numpy_nor_pygame():
    script = "import sys, scroller.audio.speaker; print({'numpy', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_only_wheels_on_the_ground_slip_and_the_brake_drives_in_reverse():
    braking = STATE._replace(controls=Controls(brake=1), vx=3, vy=4)
    moment = moment_of(braking, -7, 0, 0)
    assert (moment.slip, moment.contact, moment.speed, moment.wind, moment.load) == (2, 0.5, 5, 7, 0)
    assert moment_of(braking._replace(vx=-3), 0, 0, 0).load == 1


def test_a_cave_keeps_out_the_wind_and_the_rain():
    moment = moment_of(STATE, 10, 1, 0, shelter=1)
    assert moment.wind < 1 and moment.rain < 0.1 and moment.shelter == 1

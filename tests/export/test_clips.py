import re
import signal
import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence
from support.command import SCROLLER, eventually, refusal, scroller, succeed
from support.pictures import pixels
from support.themes import write_theme

from scroller.base.errors import ScrollerError
from scroller.export.clip import plan_clip
from scroller.export.clip_sources import autopilot
from scroller.export.dither import Ditherer
from scroller.export.encoders import save_clip
from scroller.export.film import film
from scroller.modes.choice import choose_drive
from scroller.pages.bank import Bank
from scroller.render.viewport import Viewport
from scroller.scene.weather_clock import Overrides

SMALL = Viewport(320, 240)


def filmed(tmp_path, clip, mode="cruise", hud=True):
    shoot = autopilot(choose_drive(str(write_theme(tmp_path)), mode, None, 1, 0), Overrides(), None)
    return film(shoot.source, clip, shoot.overrides, Bank(), hud)


def played(path):
    """The frames, and the seconds that they last."""
    if path.suffix == ".mp4":
        with av.open(path) as movie:
            # Before version 17, PyAV heeds the source's colour space only if the two differ.
            as_rgb = {"format": "rgb24", "src_colorspace": "ITU709", "dst_colorspace": "ITU601"}
            return [frame.to_ndarray(**as_rgb) for frame in movie.decode()], movie.duration / 1e6
    with Image.open(path) as image:
        assert image.n_frames == 1 or image.info["loop"] == 0
        shown = [
            (np.array(each.convert("RGB")), each.info["duration"]) for each in ImageSequence.Iterator(image)
        ]
    return [frame for frame, _ in shown], sum(milliseconds for _, milliseconds in shown) / 1000


@pytest.mark.filterwarnings("error::DeprecationWarning")
@pytest.mark.parametrize("seconds", [0.01, 0.5])
@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.mp4"])
def test_a_clip_holds_the_frames_that_were_filmed(tmp_path, name, seconds):
    clip = plan_clip(tmp_path / name, seconds, SMALL, 30)
    save_clip(clip, filmed(tmp_path, clip))
    expected = [pixels(frame) for frame in filmed(tmp_path, clip)]
    frames, length = played(clip.path)
    assert len(frames) == len(expected) == max(round(seconds * 30), 1)
    assert length == pytest.approx(seconds, abs=0.005 if clip.frames > 1 else 0.03)
    for number, frame in enumerate(frames):
        gaps = [np.abs(frame - each).mean() for each in expected]
        assert np.argmin(gaps) == number and min(gaps) < 3


def test_a_replay_of_odd_size_becomes_an_mp4_that_browsers_play(tmp_path):
    # FFmpeg could take a colon for a protocol's. Windows allows none in a name, but has one in each path.
    run, path = tmp_path / "run", tmp_path / ("a b.MP4" if sys.platform == "win32" else "a: b.MP4")
    succeed("simulate", "--seconds", 1, "--mode", "rally", "--record", run)
    result = scroller("export", "--replay", run, "--size", "321x241", "--seconds", 99, "-o", path)
    assert (result.returncode, result.stdout) == (0, "") and "100%" in result.stderr
    with av.open(path) as movie:
        (stream,) = movie.streams
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", 322, 242)
        assert (codec.colorspace, codec.color_primaries, codec.color_range, stream.frames) == (1, 1, 1, 30)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


def test_a_rally_shows_its_fuel(tmp_path):
    clip = plan_clip(Path("a.gif"), 0.01, SMALL)
    rally, cruise, bare = (
        pixels(next(filmed(tmp_path, clip, *how)))[36:48, :70] for how in (["rally"], [], ["rally", False])
    )
    assert np.array_equal(cruise, bare) and (rally != bare).mean() > 0.3


@pytest.mark.parametrize("reduced_motion", ["false", "true"])
def test_reduced_motion_keeps_lightning_out_of_a_clip(tmp_path, reduced_motion):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_text(f"reduced_motion = {reduced_motion}")
    storm = 'weathers=(Weather(name="storm", lightning=True),), vehicle=VEHICLE'
    theme = write_theme(tmp_path, ("Light, Theme", "Light, Theme, Weather"), ("vehicle=VEHICLE", storm))
    track = "--theme", theme, "--weather", "storm", "--seed", 21  # lightning strikes after 0.92 s
    succeed("export", *track, "--size", "320x240", "--seconds", 1.3, "--fps", 10, "-o", tmp_path / "a.gif")
    sky = [frame[:60, 160:].mean() for frame in played(tmp_path / "a.gif")[0]]
    assert (np.ptp(sky) < 5) == (reduced_motion == "true")


def test_a_gif_keeps_a_gradient_smooth_and_still():
    down, across = np.mgrid[:256, :256]
    sky = np.dstack([40 + down * 0.8, 60 + across * 0.3, 200 - down * 0.5]).astype(np.uint8)
    ditherer = Ditherer()
    first = np.array(ditherer.reduce(Image.fromarray(sky)).convert("RGB"))
    plain = np.array(Image.fromarray(sky).quantize().convert("RGB"))
    banding = [
        np.abs((each - sky.astype(int)).reshape(64, 4, 64, 4, 3).mean((1, 3))).mean()
        for each in (first, plain)
    ]
    assert banding[0] < 0.7 * banding[1]

    sky[:8, :8] = sky[200, 200]
    assert np.array_equal(np.array(ditherer.reduce(Image.fromarray(sky)).convert("RGB"))[8:], first[8:])
    sky[:16, :16] = 0, 255, 0
    assert ditherer.reduce(Image.fromarray(sky)).convert("RGB").getpixel((5, 5)) == (0, 255, 0)


@pytest.mark.parametrize(
    ("name", "seconds", "size", "fps", "message"),
    [
        ("a.gif", 61, SMALL, None, "limit is 60 seconds"),
        ("a.webp", 10, Viewport(1920, 1080), None, "limit is 9.6 seconds"),
        ("a.gif", 1, None, 60, "at most 50"),
        ("a.avi", 1, None, None, "must end in"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(name, seconds, size, fps, message):
    with pytest.raises(ScrollerError, match=message):
        plan_clip(Path(name), seconds, size, fps)


@pytest.mark.parametrize("option", [("--seed", 0), ("--at", 5)])
def test_a_replay_takes_no_track_of_yours(tmp_path, option):
    assert "its own" in refusal("export", "-o", "a.gif", "--replay", "run", *option, cwd=tmp_path)


def test_mp4_without_the_extra_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(
        ScrollerError, match=rf"{re.escape(sys.executable)}.* install .cairo-scroller\[video\]"
    ):
        save_clip(plan_clip(tmp_path / "a.mp4", 1), iter([]))
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize(("name", "stop"), [("a.mp4", signal.SIGTERM), ("a.gif", signal.SIGINT)])
def test_an_interrupted_export_leaves_the_old_file_and_no_other(tmp_path, name, stop):
    path = tmp_path / "out" / name
    path.parent.mkdir()
    path.write_text("mine")
    command = [*SCROLLER, "export", "--theme", write_theme(tmp_path), "--size", "320x240", "--seconds", "60"]
    with subprocess.Popen(
        [*command, "-o", path],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    ) as export:
        eventually(lambda: list((tmp_path / "cache").glob("*.scrollerpage")))
        assert len(list(path.parent.iterdir())) == 2
        export.send_signal(stop)
        assert "Traceback" not in export.communicate()[1]
    assert export.returncode == 130
    assert list(path.parent.iterdir()) == [path] and path.read_text() == "mine"

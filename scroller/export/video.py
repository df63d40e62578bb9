"""MP4, as browsers play it: H.264 in 4:2:0, with its index first."""

from __future__ import annotations

from typing import BinaryIO

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from scroller.base.errors import ScrollerError
from scroller.export.clip import ClipPlan, Frames

# Codes from the H.273 standard.
_BT709 = 1
_SRGB_CURVE = 13
_QUALITY = {"preset": "veryfast", "crf": "18"}


def write_mp4(clip: ClipPlan, frames: Frames, file: BinaryIO) -> None:
    width, height = clip.size
    converter = VideoReformatter()
    try:
        # By name, since moving the index to the front opens the file a second time.
        with av.open(f"file:{file.name}", "w", "mp4", {"movflags": "+faststart"}) as movie:
            stream = movie.add_stream("libx264", clip.fps, _QUALITY)
            codec = stream.codec_context
            codec.width, codec.height = width, height
            codec.pix_fmt = "yuv420p"
            codec.thread_type = "FRAME"  # encodes one frame while the next is painted
            codec.colorspace = codec.color_primaries = _BT709
            codec.color_trc = _SRGB_CURVE
            codec.color_range = ColorRange.MPEG
            for number, picture in enumerate(frames):
                pixels = np.asarray(picture.get_buffer(), np.uint8).reshape(height, width, 4)
                frame = converter.reformat(
                    av.VideoFrame.from_numpy_buffer(pixels, "bgra"),
                    format="yuv420p",
                    dst_colorspace=Colorspace.ITU709,
                    dst_color_range=ColorRange.MPEG,
                )
                del pixels  # unlocks the picture for the painter
                frame.pts = number
                movie.mux(stream.encode(frame))
            movie.mux(stream.encode())
    except av.FFmpegError as error:
        raise ScrollerError(f"Cannot write {clip.path}: {error.strerror}.") from error

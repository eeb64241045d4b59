"""Measures a finished file with FFmpeg, which is not the meter that the mix was made with."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

_SILENCE = "silencedetect=noise=-50dB:duration=0.1"


@dataclass(frozen=True)
class Measured:
    seconds: float
    lufs: float
    true_peak_db: float
    longest_silence: float


def measure(path: Path) -> Measured:
    filters = f"{_SILENCE},ebur128=peak=true:framelog=verbose"
    command = ["ffmpeg", "-hide_banner", "-nostats", "-i", str(path), "-af", filters, "-f", "null", "-"]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stderr

    def figures(pattern: str) -> list[float]:
        return [float(found) for found in re.findall(pattern, report)]

    minutes, seconds = re.findall(r"Duration: 00:(\d+):([\d.]+)", report)[0]
    return Measured(
        seconds=round(60 * int(minutes) + float(seconds), 1),
        lufs=figures(r"I: +(\S+) LUFS")[-1],
        true_peak_db=figures(r"Peak: +(\S+) dBFS")[-1],
        longest_silence=round(max(figures(r"silence_duration: (\S+)"), default=0), 1),
    )

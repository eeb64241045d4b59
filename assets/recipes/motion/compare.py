"""Runs the client's own generator and plots its statistics beside the captures'."""

import subprocess
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.signal import spectrogram

from assets.recipes.motion.measure import LAGS, TRUNK, Sitting, measure
from klaverjas.motion.recording import Floats
from klaverjas.motion.retarget import JOINTS, RATE

GENERATED_SECONDS = 1800
SPECTRUM_FRAMES = 3 * RATE
PARTS = {"trunk": TRUNK, "neck and head": slice(6, 12), "shoulders": slice(12, 18)}

GENERATE = f"""
import {{ runnerImport }} from "vite";
const resolve = {{ alias: {{ "@assets": `${{process.cwd()}}/../assets/built` }} }};
const {{ module }} = await runnerImport("./src/stage/people/idle/modelled.ts", {{ resolve }});
const motion = new module.ModelledMotion(1, module.AS_CAPTURED);
const frames = Array.from({{ length: {GENERATED_SECONDS * RATE} }}, () => {{
  motion.step();
  motion.step();
  return motion.turns.join(" ");
}});
console.log(frames.join("\\n"));
"""


def generate(frontend: Path) -> Floats:
    command = ["node", "--input-type=module", "--eval", GENERATE]
    printed = subprocess.run(command, cwd=frontend, check=True, stdout=subprocess.PIPE, text=True).stdout
    return np.array(printed.split(), dtype=np.float64).reshape(-1, 3 * len(JOINTS))


def plot(captured: list[Floats], generated: Floats, path: Path) -> None:
    figure = Figure(figsize=(11, 7), layout="constrained")
    (sway, spectrum), (holds, shifts) = figure.subplots(2, 2)
    for name, stretches, line in (("captured", captured, "o"), ("model", [generated], "-")):
        sitting = measure(stretches)
        for colour, (part, channels) in enumerate(PARTS.items()):
            label, style = f"{part}, {name}", f"C{colour}{line}"
            sway.loglog(LAGS / RATE, _sway_degrees(sitting, channels), style, label=label)
            spectrum.loglog(*_spectrum(stretches, channels), style, markersize=4)
        _plot_durations(holds, sitting.hold_seconds, name)
        _plot_durations(shifts, sitting.shift_seconds, name)
        print(
            f"{name}: median hold {np.median(sitting.hold_seconds):.2f} s,",
            f"median shift {np.median(sitting.shift_seconds):.2f} s, sway over 0.6 s:",
            *(f"{part} {_sway_degrees(sitting, channels)[5]:.2f}°" for part, channels in PARTS.items()),
        )
    sway.set(title="Sway within a held posture", xlabel="interval (s)", ylabel="rms change (°)")
    spectrum.set(title="Spectrum of all motion", xlabel="frequency (Hz)", ylabel="power (°²/Hz)")
    holds.set(title="How long a posture is held", xlabel="seconds", ylabel="share", xlim=(0, 13))
    shifts.set(title="How long a shift takes", xlabel="seconds", ylabel="share", xlim=(0, 6))
    spectrum.set_xticks([0.5, 1, 2, 4], ["0.5", "1", "2", "4"])
    sway.set_xticks([0.1, 0.3, 1], ["0.1", "0.3", "1"])
    spectrum.minorticks_off()
    sway.set_ylim(bottom=0.02)
    for axes in (sway, holds, shifts):
        axes.legend(fontsize="small", ncols=2, loc="lower right")
    figure.savefig(path, dpi=80)


def _sway_degrees(sitting: Sitting, channels: slice) -> Floats:
    squares = [(sitting.changes(lag)[:, channels] ** 2).sum(axis=1).mean() for lag in LAGS]
    return np.asarray(np.degrees(np.sqrt(squares)))


def _spectrum(stretches: list[Floats], channels: slice) -> tuple[Floats, Floats]:
    windows = []
    for stretch in stretches:
        degrees = np.degrees(stretch[:, channels]).T
        hertz, _, power = spectrogram(degrees, RATE, "hann", SPECTRUM_FRAMES, SPECTRUM_FRAMES // 2)
        windows.append(power.sum(axis=0))
    shown = (hertz > 0) & (hertz <= 4)
    return hertz[shown], np.concatenate(windows, axis=1).mean(axis=1)[shown]


def _plot_durations(axes: Axes, seconds: Floats, name: str) -> None:
    axes.ecdf(seconds, label=f"{name} ({len(seconds)})", color="k" if name == "captured" else "C3")

"""python -m assets.recipes.motion CAPTURE_FOLDER"""

import argparse
import json
from pathlib import Path

from assets.recipes.motion.compare import generate, plot
from assets.recipes.motion.fit import fit
from assets.recipes.motion.measure import measure
from klaverjas.motion.recording import ClipError
from klaverjas.motion.retarget import RATE, read_recording, seated_stretches

ROOT = Path(__file__).resolve().parents[3]


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Fit the model of seated motion and plot how well it matches."
    )
    parser.add_argument("captures", type=Path, help="a folder of BVH files")
    folder = parser.parse_args().captures
    stretches = []
    for path in sorted(folder.glob("*.bvh")):
        try:
            stretches += seated_stretches(read_recording(path))
        except ClipError as error:
            parser.error(f"{path}: {error}")
    if not stretches:
        parser.error(f"{folder} holds no BVH file")
    print(f"{len(stretches)} seated stretches, {sum(map(len, stretches)) / RATE:.0f} s")
    model = json.dumps(fit(measure(stretches)), separators=(",", ":"))
    (ROOT / "assets/built/motion/seated.json").write_text(model + "\n")
    plot(stretches, generate(ROOT / "frontend"), ROOT / "docs/images/motion-model.png")


main()

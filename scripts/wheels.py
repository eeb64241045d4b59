"""Checks that the project installs without a compiler on every platform and Python that it names.

It asks the package index, and downloads no wheel. Run it as `uv run python -m scripts.wheels`.
"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
EXTRAS = ("cluster", "notebook")
# One more than exists, so that a missing upper bound fails.
PYTHONS = [f"3.{minor}" for minor in range(9, 17)]


def uv(*arguments: str, stdin: str | None = None) -> subprocess.CompletedProcess[str]:
    command = ["uv", *arguments, "--quiet", "--no-header", "--python", sys.executable]
    return subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8")


def complaint(requirements: str, platform: str, python: str) -> str:
    """Empty if there are wheels for all."""
    target = ["--python-platform", platform, "--python-version", python]
    result = uv("pip", "compile", "-", "--no-deps", "--only-binary", ":all:", *target, stdin=requirements)
    return f"{platform}, Python {python}: {result.stderr}" if result.returncode else ""


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pythons = list(SpecifierSet(project["project"]["requires-python"]).filter(PYTHONS))
    # The versions that `uv run` takes. Left to choose, the check would settle for older ones with wheels.
    chosen = uv("export", "--no-hashes", "--no-emit-project", *(f"--extra={extra}" for extra in EXTRAS))
    if chosen.returncode:
        sys.exit(chosen.stderr)
    requirements = "\n".join([chosen.stdout, *project["build-system"]["requires"]])
    with ThreadPoolExecutor(4) as pool:
        complaints = list(pool.map(lambda each: complaint(requirements, *each), product(PLATFORMS, pythons)))
    if any(complaints):
        sys.exit("".join(complaints))
    print(f"Wheels for all on {len(PLATFORMS)} platforms and Python {', '.join(pythons)}.")


if __name__ == "__main__":
    main()

import tomllib
from pathlib import Path

from hatch_build import BESIDE_THE_PACKAGE, CLIENT_SOURCES

ROOT = Path(__file__).parents[2]


def test_docker_is_sent_all_that_a_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = [*packages, project["project"]["readme"], *CLIENT_SOURCES, *BESIDE_THE_PACKAGE]
    lines = (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()
    sent = [line.removeprefix("!") for line in lines if line.startswith("!")]
    assert [path for path in needed if not any(map(Path(path).is_relative_to, sent))] == []

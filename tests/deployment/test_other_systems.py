"""What Windows and macOS do differently, as far as it can be acted out here."""

import resource

from klaverjas.web.serving.server import allow_many_connections
from tests.motion.clips import Sitter
from tests.support.server import environment, klaverjas


def test_a_command_prints_any_name_whatever_the_code_page(tmp_path):
    clip = tmp_path / "Łukasz.bvh"
    clip.write_text(Sitter().bvh(), encoding="utf-8")
    windows = environment("", media_dir=tmp_path / "media") | {"PYTHONIOENCODING": "cp1252"}
    result = klaverjas("motion", "import", clip, env=windows)
    assert (result.returncode, result.stdout.split(":")[0]) == (0, clip.name)


def test_the_server_gets_the_open_files_that_a_mac_grants(monkeypatch):
    granted = [256]

    def grant(_, limits):
        if limits[0] > 24_576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", grant)
    allow_many_connections()
    assert granted[-1] == 10_240

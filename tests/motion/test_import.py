import sys
from importlib.util import find_spec

import numpy as np
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

from klaverjas.cli.main import app
from klaverjas.motion import library, retarget
from klaverjas.motion.retarget import JOINTS, RATE, read_recording, seated_stretches
from klaverjas.web.room.motion import motion_router
from tests.motion.clips import BIPED, CMU, MIXAMO, SWING_DEGREES, Sitter
from tests.support.needs import missing

Z_UP_AND_TURNED = Rotation.from_euler("yx", [130, 90], degrees=True)


@pytest.fixture
def run_import(tmp_path):
    def run(files):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_text(text)
        arguments = ["motion", "import", *(str(tmp_path / name) for name in files)]
        return CliRunner().invoke(app, arguments, env={"KLAVERJAS_MEDIA_DIR": str(tmp_path / "media")})

    return run


@pytest.fixture
def served(tmp_path):
    site = FastAPI()
    site.include_router(motion_router(tmp_path / "media"))
    return lambda: TestClient(site).get("/_room/motion").json()


def needs_reader_of(name):
    if name.endswith(".fbx") and find_spec("ufbx") is None:
        missing("FBX import is NOT tested: install the extra `fbx`")


@pytest.mark.parametrize(
    ("sitter", "kind"),
    [
        (Sitter(MIXAMO, "chest", 0), "bvh"),
        (Sitter(MIXAMO, "head", 1, world=Z_UP_AND_TURNED, odd_bone_axes=True), "fbx"),
        (Sitter(CMU, "lumbar", 2, rate=120, odd_bone_axes=True), "bvh"),
        (Sitter(BIPED, "collar_r", 2, rate=24, world=Z_UP_AND_TURNED), "bvh"),
        (Sitter(BIPED, "neck", 0), "fbx"),
    ],
)
def test_a_turn_comes_out_on_the_same_joint_about_the_same_axis(tmp_path, sitter, kind):
    path = tmp_path / f"clip.{kind}"
    needs_reader_of(path.name)
    path.write_text(getattr(sitter, kind)())
    (stretch,) = seated_stretches(read_recording(path))
    expected = np.zeros_like(stretch)
    swing = SWING_DEGREES * np.sin(np.pi * np.arange(len(stretch)) / RATE)
    expected[:, 3 * JOINTS.index(sitter.joint) + sitter.axis] = swing
    np.testing.assert_allclose(np.degrees(stretch[:-1]), expected[:-1], atol=0.1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_bvh_file_is_read_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "clip.bvh"
    path.write_text(Sitter().bvh().replace("ROOT ", "ROOT Zoë:"), encoding=encoding, newline="\r\n")
    assert read_recording(path).names[0].startswith("Zoë:")


def test_only_the_sitting_is_kept_and_the_room_is_served_it(run_import, served):
    assert served() == []
    result = run_import({"Sits Down.bvh": Sitter(seconds=8, seated_from=2).bvh()})
    assert result.exit_code == 0, result.output
    (clip,) = served()
    assert (clip["format"], clip["name"]) == (1, "sits-down")
    (frames,) = clip["stretches"]
    assert len(frames) / 10 == pytest.approx(6 - retarget.SETTLING_SECONDS, abs=0.15)
    assert np.ptp(frames, axis=0)[3] == pytest.approx(2000 * np.radians(SWING_DEGREES), rel=0.03)


GOOD = Sitter().bvh()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("clip.glb", GOOD, "neither .bvh nor .fbx"),
        ("absent.bvh", None, "cannot be read"),
        ("clip.bvh", "", "does not begin with HIERARCHY"),
        ("clip.bvh", GOOD[: GOOD.index("MOTION")], "no MOTION section"),
        ("clip.bvh", GOOD.replace("Yrotation", "Wobble", 1), "damaged at 'CHANNELS"),
        ("clip.bvh", GOOD[:-30], "frame 120 has"),
        ("clip.bvh", GOOD.replace("Frames: 120", "Frames: 130"), "announces 130 frames and holds 120"),
        ("clip.bvh", GOOD.replace("Frames: 120", "Frames: 30000"), "the limit is 300"),
        ("clip.bvh", GOOD.replace("Time: 0.0333333", "Time: 0"), "frames a second"),
        ("clip.bvh", GOOD.replace("-90.0000", "nan", 1), "not finite"),
        ("clip.bvh", GOOD.replace("-90.0000", "x", 1), "frame 1 holds something that is not a number"),
        ("clip.bvh", GOOD.replace("RightUpLeg", "Tail"), "recognisable as the right thigh"),
        ("clip.bvh", GOOD.replace("-42.0", "0"), "no length"),
        ("clip.bvh", Sitter(seated_from=9).bvh(), "nobody sits"),
        ("clip.bvh", Sitter(seconds=2).bvh(), "no stretch of 3 seconds"),
        ("clip.fbx", GOOD, "not a readable FBX file"),
    ],
    ids=lambda value: value if value and len(value) < 60 else "",
)
def test_an_unusable_clip_is_refused_with_its_cause(run_import, served, name, text, cause):
    needs_reader_of(name)
    result = run_import({name: text, "good.bvh": GOOD})
    assert result.exit_code == 1
    assert cause in result.stderr
    assert [clip["name"] for clip in served()] == ["good"]


def test_without_the_extra_an_fbx_file_is_refused_with_the_way_to_get_it(run_import, served, monkeypatch):
    monkeypatch.setitem(sys.modules, "ufbx", None)
    result = run_import({"clip.fbx": Sitter().fbx(), "good.bvh": GOOD})
    assert (result.exit_code, "--extra fbx" in result.stderr) == (1, True)
    assert [clip["name"] for clip in served()] == ["good"]


def test_the_size_limits_are_named(run_import, monkeypatch):
    monkeypatch.setattr(library, "MAX_STORED_SECONDS", 6)
    assert run_import({"one.bvh": GOOD}).exit_code == 0
    assert run_import({"one.bvh": GOOD}).exit_code == 0
    assert "would last 8 seconds; the limit is 6" in run_import({"two.bvh": GOOD}).stderr
    monkeypatch.setattr(retarget, "MAX_FILE_BYTES", 2**20)
    assert "it is 2 MB; the limit is 1 MB" in run_import({"big.bvh": " " * 2**21}).stderr


def test_a_stored_file_of_another_format_is_skipped_with_a_warning(run_import, served, tmp_path, caplog):
    run_import({"one.bvh": GOOD, "two.bvh": GOOD})
    stored = tmp_path / "media/motion/one.json"
    stored.write_text(stored.read_text().replace('"format":1', '"format":2'))
    assert [clip["name"] for clip in served()] == ["two"]
    assert "one.json" in caplog.text


def test_a_file_that_is_no_clip_is_not_overwritten(run_import, tmp_path):
    notes = tmp_path / "media/motion/one.json"
    notes.parent.mkdir(parents=True)
    notes.write_text('{"takes": 3}')
    refused = run_import({"one.bvh": GOOD, "two.bvh": GOOD})
    assert (refused.exit_code, notes.read_text()) == (1, '{"takes": 3}')
    assert "left alone" in refused.stderr

"""Reads FBX files, binary or text, with ufbx."""

from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib.util import find_spec
from multiprocessing import get_context

import numpy as np

from klaverjas.motion.recording import ClipError, Recording, check_size
from klaverjas.motion.rotations import from_quaternions

RATE = 30

# ufbx's Python wrappers can crash the interpreter when they are collected, so the worker keeps them all.
_kept_alive: list[object] = []


def read_fbx(data: bytes) -> Recording:
    """Reads in a process of its own, so that a fault in the native reader becomes a message."""
    if find_spec("ufbx") is None:
        raise ClipError(
            'reading FBX needs the extra "fbx": run `uv run --extra fbx klaverjas …` or '
            '`pip install ".[fbx]"`, or export the clip as BVH'
        )
    with ProcessPoolExecutor(max_workers=1, mp_context=get_context("spawn")) as worker:
        try:
            return worker.submit(_sample_longest_take, data).result()
        except BrokenProcessPool:
            raise ClipError("the FBX reader crashed on it; export it again, or as BVH") from None


def _sample_longest_take(data: bytes) -> Recording:
    import ufbx

    try:
        scene = ufbx.load_memory(data, ignore_geometry=True, ignore_embedded=True)
    except ufbx.UfbxError as error:
        raise ClipError(f"it is not a readable FBX file ({error})") from None
    nodes, takes = list(scene.nodes), list(scene.anim_stacks)
    _kept_alive.extend([scene, nodes, takes])
    if not takes:
        raise ClipError("it holds no animation")
    # Mixamo's files carry an empty "Take 001" beside the real one.
    take = max(takes, key=lambda each: each.time_end - each.time_begin)
    check_size(len(nodes), take.time_end - take.time_begin)
    nodes.sort(key=lambda node: node.node_depth)
    animation, parent_nodes = take.anim, [node.parent for node in nodes]
    _kept_alive.extend([animation, parent_nodes])
    index = {node.typed_id: place for place, node in enumerate(nodes)}
    parents = [-1 if parent is None else index[parent.typed_id] for parent in parent_nodes]

    times = np.arange(take.time_begin, max(take.time_begin, take.time_end) + 0.5 / RATE, 1 / RATE)
    samples = np.empty((len(times), len(nodes), 10))
    for frame, time in enumerate(times):
        for joint, node in enumerate(nodes):
            transform = ufbx.evaluate_transform(animation, node, float(time))
            samples[frame, joint] = (*transform.translation, *transform.rotation, *transform.scale)
    if not np.isfinite(samples).all():
        raise ClipError("it holds values that are not finite")
    offsets, quaternions, scales = np.split(samples, [3, 7], axis=-1)
    for joint, parent in enumerate(parents):
        if parent >= 0:
            offsets[:, joint] *= scales[:, parent]
            scales[:, joint] *= scales[:, parent]
    return Recording([node.name for node in nodes], parents, from_quaternions(quaternions), offsets, RATE)

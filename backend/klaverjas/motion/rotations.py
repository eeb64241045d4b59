"""The few conversions of 3x3 rotation matrices that the importer needs, over any leading axes."""

import numpy as np

from klaverjas.motion.recording import Floats


def about_axis(axis: int, radians: Floats) -> Floats:
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrices = np.zeros((*radians.shape, 3, 3))
    matrices[..., axis, axis] = 1
    matrices[..., first, first] = matrices[..., second, second] = np.cos(radians)
    matrices[..., second, first] = np.sin(radians)
    matrices[..., first, second] = -np.sin(radians)
    return matrices


def from_quaternions(xyzw: Floats) -> Floats:
    vector, scalar = xyzw[..., :3], xyzw[..., 3, None, None]
    cross = np.cross(np.eye(3), vector[..., None, :])
    return np.asarray(np.eye(3) + 2 * scalar * cross + 2 * cross @ cross)


def to_vectors(matrices: Floats) -> Floats:
    """Axis times angle; sound for angles below half a turn."""
    skew = (matrices - inverse(matrices)) / 2
    axis_times_sine = np.stack([skew[..., 2, 1], skew[..., 0, 2], skew[..., 1, 0]], axis=-1)
    cosine = (np.trace(matrices, axis1=-2, axis2=-1) - 1) / 2
    angle = np.arctan2(np.linalg.norm(axis_times_sine, axis=-1), cosine)
    return np.asarray(axis_times_sine / np.sinc(angle / np.pi)[..., None])


def inverse(matrices: Floats) -> Floats:
    return np.swapaxes(matrices, -1, -2)


def mean(matrices: Floats) -> Floats:
    """The rotation nearest to the average along the first axis."""
    left, _, right = np.linalg.svd(matrices.mean(axis=0))
    left[..., 2] *= np.linalg.det(left @ right)[..., None]
    return np.asarray(left @ right)

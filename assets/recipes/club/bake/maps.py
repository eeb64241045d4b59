"""Adds bounces and occlusion to the direct light, and encodes the three maps."""

import numpy as np

from ..arrays import LUMINANCE, Array, unit
from ..model.parts import Site, Source, quarter_turn
from .atlas import Atlas
from .denoise import smoothed, with_gutters
from .direct import LIFT, direct_light
from .tracer import INSIDE, Tracer

BOUNCES = 3
OCCLUSION_REACH = 0.3
GOLDEN_RATIO = 0.618034
# Irradiance is stored as sqrt(e / (e + KNEE)); the client's shader undoes that.
KNEE = 2.0


def _look_around(atlas: Atlas, tracer: Tracer, rays: int) -> tuple[Array, Array]:
    """The texels that each texel sees, cosine-weighted, and how open it lies."""
    random = np.random.default_rng(2)
    normals = atlas.normals
    tangents = unit(np.cross(normals, np.array([0.36, 0.48, 0.8], np.float32)))
    bitangents = np.cross(normals, tangents)
    origins = atlas.points + normals * LIFT
    jitter, spin = random.random((2, len(normals), 1), np.float32)
    seen = np.empty((rays, len(normals)), np.int32)
    openness = np.zeros(len(normals))
    for ray in range(rays):
        share, angle = (ray + jitter) / rays, 2 * np.pi * (spin + ray * GOLDEN_RATIO)
        sideways = tangents * np.cos(angle) + bitangents * np.sin(angle)
        seen[ray], distance = tracer.look(origins, sideways * np.sqrt(share) + normals * np.sqrt(1 - share))
        openness += np.minimum(distance / OCCLUSION_REACH, 1) / rays
    return seen, openness


def _bounce(atlas: Atlas, seen: Array, irradiance: Array) -> Array:
    # A last row of black stands for INSIDE.
    leaving = np.concatenate(
        [atlas.image(irradiance * atlas.albedo).reshape(-1, 3), np.zeros((1, 3), np.float32)]
    )
    gathered = np.zeros_like(irradiance)
    for texels in seen:
        gathered += leaving.take(texels, axis=0)
    return gathered / len(seen)


def _encode(irradiance: Array) -> Array:
    return np.asarray(np.minimum(np.sqrt(irradiance / (irradiance + KNEE)), 0.97))


def bake(site: Site, atlas: Atlas, rays: int) -> dict[str, Array]:
    """
    light: irradiance. direction: where most of it comes from, longer the more it agrees.
    shares: the sconces' share of it, the irradiance from the screens, and openness.
    """
    tracer = Tracer(site.parts, atlas)
    seen, openness = _look_around(atlas, tracer, rays)
    exposed = (seen == INSIDE).mean(axis=0) < 0.3
    direct = direct_light(site.lights, atlas, tracer, rays)
    softness = max(1.0, 9 / np.sqrt(rays))
    steady, beam, sconces, screens = (
        smoothed(atlas, direct.irradiance[source], exposed, softness) for source in Source
    )

    bounced = np.zeros_like(steady)
    for _ in range(BOUNCES):
        # The few texels right beside a lamp would make sparks.
        bounced = _bounce(atlas, seen, np.minimum(steady + beam + sconces + bounced, 12))
    bounced = smoothed(atlas, bounced, exposed, softness * 2.4)
    light = steady + sconces + bounced + beam * ~atlas.under_lamp[:, None]
    brightness = np.maximum(light @ LUMINANCE, 1e-4)

    towards = smoothed(atlas, direct.towards, exposed, softness) / brightness[:, None]
    for turns in np.unique(atlas.turns):
        towards[atlas.turns == turns] @= quarter_turn(turns)[:3, :3]
    shares = np.stack([sconces @ LUMINANCE / brightness, _encode(screens[:, 0]), openness], axis=1)
    maps = {
        "light": _encode(light),
        "direction": smoothed(atlas, towards, exposed, softness) * 0.5 + 0.5,
        "shares": smoothed(atlas, shares, exposed, softness),
    }
    return {name: with_gutters(atlas, values) for name, values in maps.items()}

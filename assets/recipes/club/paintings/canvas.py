"""Sky, water, brushwork and varnish. Coordinates are pixels, from the top left."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter

from ..arrays import LUMINANCE, Array, blend, linear, smoothstep
from ..textures.raster import blur, lookup, noise

WIDTH, HEIGHT = 768, 432
SHAPE = HEIGHT, WIDTH
HORIZON = 310
Y, X = np.indices(SHAPE)
OVERSAMPLING = 2


@dataclass(frozen=True)
class Weather:
    seed: int
    sun: tuple[int, int]
    zenith: str
    haze: str
    light: str
    shadow: str
    cover: float


def sky(weather: Weather) -> Array:
    up = np.clip((HORIZON - Y) / HORIZON, 0, 1)
    from_sun = np.hypot(X - weather.sun[0], (Y - weather.sun[1]) * 1.4) + 1
    glow = np.exp(-from_sun / 170)
    light = linear(weather.light)
    colour = blend(blend(linear(weather.haze), linear(weather.zenith), up**0.4), light, glow**1.6)

    # Clouds flatten and crowd together towards the horizon.
    distance = 1 / (up + 0.5)
    u, v = (X - WIDTH / 2) * distance * 0.75, distance * 520
    billows = sum(np.abs(noise(SHAPE, weather.seed + n, 120 / 2**n)) / 1.9**n for n in range(1, 6))
    cloud = (
        lookup(noise(SHAPE, weather.seed, 260, 2) + 0.62 * (billows - np.mean(billows)), v, u) + weather.cover
    )
    cloud -= 1.2 * glow**3
    towards_y, towards_x = (weather.sun[1] - Y) / from_sun, (weather.sun[0] - X) / from_sun
    relief = sum(
        cloud - lookup(blur(cloud, step / 4), Y + towards_y * step, X + towards_x * step) for step in (5, 16)
    )
    lit = smoothstep(-1.1, 1.9, relief - 0.4 * cloud + 0.3) * (0.62 + 0.6 * glow)
    body = blend(linear(weather.shadow), light, lit**1.5)
    return blend(colour, body, smoothstep(-0.15, 0.5, cloud) * smoothstep(-0.03, 0.22, up))


def reflected(picture: Array, waterline: int, seed: int) -> Array:
    """The picture as rippling water mirrors it about a row."""
    near = np.clip((Y - HORIZON) / (HEIGHT - HORIZON), 0, 1)
    ripples = lookup(noise(SHAPE, seed, (5, 46), 2), 260 * np.sqrt(near), X)
    rows = np.clip(2 * waterline - Y + ripples * (1 + 9 * near), 0, HEIGHT - 1)
    columns = np.clip(X + ripples * 3 * near, 0, WIDTH - 1)
    mirror = np.stack([lookup(channel, rows, columns) for channel in np.moveaxis(picture, -1, 0)], axis=-1)
    mirror[..., :3] *= (0.78 - 0.42 * near + 0.06 * ripples)[..., None]
    return mirror


class Layer:
    """Things at one distance, which stand on one waterline."""

    def __init__(self, waterline: int, seed: int) -> None:
        self.waterline = waterline
        self.random = np.random.default_rng(seed)
        self._image = Image.new("RGBA", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    @staticmethod
    def _ink(colour: Array) -> tuple[int, ...]:
        return (*(int(value) for value in np.sqrt(np.clip(colour, 0, 1)) * 255), 255)

    def fill(self, points: ArrayLike, colour: Array) -> None:
        self._draw.polygon((np.ravel(points) * OVERSAMPLING).tolist(), self._ink(colour))

    def line(self, points: ArrayLike, colour: Array, width: float) -> None:
        pixels = (np.ravel(points) * OVERSAMPLING).tolist()
        self._draw.line(pixels, self._ink(colour), max(1, round(width * OVERSAMPLING)))

    def over(self, picture: Array, mist: float = 0) -> Array:
        layer = np.asarray(self._image.resize((WIDTH, HEIGHT), Image.Resampling.BOX)) / 255
        layer[..., :3] = layer[..., :3] ** 2 * (1 + 0.13 * noise(SHAPE, 3, 9, 3))[..., None]
        mirror = reflected(layer, self.waterline, 1)
        picture = blend(picture, mirror[..., :3], mirror[..., 3] * (self.waterline < Y) * 0.8 * (1 - mist))
        return blend(picture, layer[..., :3], layer[..., 3] * (1 - mist))


def finished(picture: Array, seed: int) -> Array:
    """Repaints the quiet passages in strokes that follow the forms, and adds an old varnish."""
    random = np.random.default_rng(seed)
    tone = np.sqrt(np.clip(picture, 0, 1))
    slope_y, slope_x = np.gradient(gaussian_filter(tone @ LUMINANCE, 4))
    heading = np.arctan2(slope_y + 1e-3, slope_x) + np.pi / 2
    image = Image.fromarray((tone * 255).astype(np.uint8))
    draw = ImageDraw.Draw(image, "RGBA")
    for y, x in random.integers(SHAPE, size=(16000, 2)):
        angle, length = heading[y, x] + random.normal(0, 0.2), random.uniform(3, 9)
        reach_x, reach_y = length * np.cos(angle), length * np.sin(angle)
        red, green, blue = (int(value) for value in np.minimum(tone[y, x] * random.normal(255, 7), 255))
        draw.line([x - reach_x, y - reach_y, x + reach_x, y + reach_y], (red, green, blue, 140), 3)
    detail = gaussian_filter(np.hypot(*np.gradient(tone @ LUMINANCE)), 2.5)
    picture = blend((np.asarray(image) / 255) ** 2, picture, smoothstep(0.004, 0.016, detail))
    corners = np.hypot(X / WIDTH - 0.5, Y / HEIGHT - 0.5)
    varnish = (1 - 0.6 * smoothstep(0.25, 0.75, corners)) * (1 + 0.03 * noise(SHAPE, seed, 2))
    return np.asarray(picture * varnish[..., None] * [1.0, 0.9, 0.7])

"""The back: moon, sun and moon in a starry sky, the same either way up."""

import shapely

from .parts.sky import glory, moon, sun_face
from .tools.palette import BLUE
from .tools.sheet import HEIGHT, WIDTH, Sheet


def draw_back(sheet: Sheet) -> None:
    with sheet.at((WIDTH / 2, HEIGHT / 2)):
        sheet.shape(shapely.box(-180, -360, 180, 360).buffer(18), BLUE)
        glory(sheet, 60, 140, 12)
        sun_face(sheet)
        for angle in (0, 180):
            with sheet.at((0, 0), angle=angle), sheet.at((0, -250)):
                moon(sheet)

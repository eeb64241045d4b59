"""Puts the club together."""

import numpy as np

from ..arrays import vectors
from ..measures import (
    CORNER_DISTANCE,
    HIPS_FROM_CENTRE,
    RUG_RADIUS,
    SCONCE_HEIGHT,
    SCONCE_OFFSET,
    SCREEN_CENTRE_HEIGHT,
    WALL_DISTANCE,
)
from . import alcove, door, walls
from .ceiling import ceiling
from .fittings import sconce, screen_frame
from .furniture.chair import chair
from .furniture.lamp import lamp
from .furniture.table import table
from .parts import AT_EVERY_SEAT, ONCE, PARQUET, RUG, Site
from .shapes import FACE_UP, arc, face, from_above, moulding
from .surface import grid, moved, place

RUG_PILE = 0.014
WALLS_WITH_A_SCREEN = (2, 1, 3)


def _floor(site: Site) -> None:
    reach = WALL_DISTANCE
    site.detailed(44).add(PARQUET, from_above(moved(face(-reach, -reach, reach, reach), FACE_UP)))
    hexagon = arc(0, 0, RUG_RADIUS, 0, 300, 6)
    edge = moulding(hexagon, [(0, 0), (0.002, RUG_PILE * 0.6), (0.008, RUG_PILE * 0.92), (0.02, RUG_PILE)])
    site.add(RUG, from_above(moved(edge, FACE_UP)))
    corner = edge[0].points[0, -1, 0]
    flat = corner * np.sqrt(3) / 2
    x = np.array([[-0.5, -1, -0.5], [0.5, 1, 0.5]]) * corner
    field = grid(vectors(x, np.array([[-flat, 0, flat]]), RUG_PILE))
    site.detailed(64).add(RUG, from_above(moved([field], FACE_UP)))


def _walls(site: Site) -> None:
    # Modelled as the wall behind the viewer, which is place 0.
    wall = site.at(place(z=WALL_DISTANCE, yaw=180))
    bay = walls.BAY_HALF_WIDTH
    with_screen, with_door = wall.repeated(WALLS_WITH_A_SCREEN), wall.repeated(ONCE)
    walls.panelling(with_screen, -bay, bay, 5)
    walls.damask(with_screen, -bay, bay)
    screen_frame(with_screen.at(place(y=SCREEN_CENTRE_HEIGHT)))
    walls.panelling(with_door, -bay, -door.HALF_WIDTH, 1)
    walls.panelling(with_door, door.HALF_WIDTH, bay, 1)
    walls.damask(with_door, -bay, bay)
    door.door(with_door)

    every_wall = wall.repeated((2, 1, 3, 0))
    walls.damask_border(every_wall)
    for side in (-1, 1):
        walls.pilaster(every_wall.at(place(side * (bay + walls.PILASTER_WIDTH / 2))))
        sconce(every_wall.at(place(side * SCONCE_OFFSET, SCONCE_HEIGHT)))

    corner = site.at(place(yaw=45) @ place(z=CORNER_DISTANCE, yaw=180))
    alcove.alcove(corner.repeated((2, 1, 3, 0)))
    alcove.library(corner.repeated((2, 0)))
    alcove.drinks(corner.repeated((3, 1)))


def club() -> Site:
    site = Site()
    _floor(site)
    _walls(site)
    ceiling(site)
    lamp(site)
    table(site)
    chair(site.repeated(AT_EVERY_SEAT).at(place(z=HIPS_FROM_CENTRE)))
    return site

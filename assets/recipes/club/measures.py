"""The club's measures in metres. Those of table, seats and lamp repeat the client's layout.ts."""

import math

TABLE_TOP = 0.76
BAIZE_RADIUS = 0.64
RAIL_INNER_RADIUS = 0.7
TABLE_RADIUS = 0.79
RAIL_TOP = 0.79
SEAT_HEIGHT = 0.48
HIPS_FROM_CENTRE = 1.05
SIDE_SEATS_DEGREES = 115  # round the table from the viewer, either way
LAMP_RIM_HEIGHT = 1.465
LAMP_RIM_RADIUS = 0.22

# The plan is a square with cut corners.
WALL_DISTANCE = 2.75
WALL_HALF_WIDTH = 1.9
CORNER_DISTANCE = (WALL_DISTANCE + WALL_HALF_WIDTH) / math.sqrt(2)
CORNER_HALF_WIDTH = (WALL_DISTANCE - WALL_HALF_WIDTH) / math.sqrt(2)
DADO_HEIGHT = 0.8
FRIEZE_HEIGHT = 2.56
CEILING_HEIGHT = 3.2
RUG_RADIUS = 1.85

SCREEN_WIDTH = 0.912
SCREEN_HEIGHT = 0.513
SCREEN_CENTRE_HEIGHT = 1.76
SCREEN_FROM_WALL = 0.06
SCONCE_OFFSET = 1.1
SCONCE_HEIGHT = 1.72

# The lamp's beam is baked with the same figures that the client lights the table with.
BEAM_HEIGHT = 1.62
BEAM_CANDELA = 4.1
BEAM_ANGLE = math.radians(75)
BEAM_PENUMBRA = 0.55
BEAM_COLOUR = (1.0, 0.83, 0.62)

# The tufting of a chair: one diamond, and the length of hide from inside over the roll to outside.
TUFT_WIDTH = 0.115
TUFT_HEIGHT = 0.15
TUFT_FIRST_ROW = 0.125
HIDE_LENGTH = 1.4

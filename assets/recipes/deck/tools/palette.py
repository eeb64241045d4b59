"""The stencil colours. White stands for bare paper, since the press multiplies colour onto it."""

BARE = "#ffffff"
RED = "#d93a2b"
BLUE = "#3274bd"
SKY = "#a5cde0"
YELLOW = "#f8c740"
STRAW = "#fde9a6"
GREEN = "#35934f"
SAGE = "#a9c878"
FLESH = "#fcd6ba"
ROSE = "#ee8c7c"
TAWNY = "#cd8440"
GREY = "#dde1e4"
BLACK = "#2b2629"

PAPER = (249, 241, 220)
INK = (27, 21, 21)

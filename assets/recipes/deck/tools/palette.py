"""The stencil colours. White stands for bare paper, since the press multiplies colour onto it."""

BARE = "#ffffff"
RED = "#d52b28"
BLUE = "#2260b8"
SKY = "#9cc8e2"
YELLOW = "#fbc734"
STRAW = "#fde9a6"
GREEN = "#1d8749"
SAGE = "#a9c878"
FLESH = "#fcd6ba"
ROSE = "#ee8c7c"
TAWNY = "#c9772f"
GREY = "#dde1e4"
BLACK = "#2b2629"

PAPER = (249, 241, 220)
INK = (27, 21, 21)

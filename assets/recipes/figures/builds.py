"""The shapes of the bodies and faces, as mixes of MakeHuman's morph targets."""

from .body import Build

WOMAN = Build(
    eyes_above_hips=0.685,
    targets={
        "macrodetails/asian-female-young": 0.8,
        "macrodetails/caucasian-female-young": 0.2,
        "macrodetails/universal-female-young-averagemuscle-minweight": 0.3,
        "macrodetails/proportions/female-young-averagemuscle-averageweight-idealproportions": 0.8,
        "macrodetails/height/female-young-averagemuscle-averageweight-maxheight": 0.15,
        "arms/measure-lowerarm-length-incr": 0.3,
        "arms/measure-upperarm-length-incr": 0.3,
        "hands/*-hand-fingers-diameter-decr": 0.3,
    },
)

MAN = Build(
    eyes_above_hips=0.705,
    targets={
        "macrodetails/caucasian-male-young": 0.8,
        "macrodetails/african-male-young": 0.1,
        "macrodetails/asian-male-young": 0.1,
        "macrodetails/universal-male-young-maxmuscle-averageweight": 0.25,
        "macrodetails/proportions/male-young-averagemuscle-averageweight-idealproportions": 0.6,
        "hands/*-hand-scale-decr": 0.45,
    },
)

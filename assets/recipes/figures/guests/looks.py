"""The six guests, by the names of their files."""

from collections.abc import Callable
from dataclasses import dataclass

from ..body import Build
from ..builds import MAN, WOMAN
from ..human.head import Head
from ..mesh import Mesh
from . import accessories
from .clothes import Outfit
from .grooming import Features
from .hairstyles import RECEDING, SQUARE, Cropped, Curls, Hairstyle, Hanging


@dataclass(frozen=True)
class Look:
    build: Build
    features: Features
    hair: Hairstyle
    outfit: Outfit
    accessories: tuple[Callable[[Head, Mesh], Mesh], ...] = ()
    weathering: float = 1


def _like(model: Build, ancestry: dict[str, float], face: dict[str, float]) -> Build:
    """Another person with the limbs of `model`, for whom the grips and the chair were laid out."""
    limbs = ("arms/", "hands/", "torso/", "breast/", "macrodetails/proportions", "macrodetails/height")
    kept = {name: strength for name, strength in model.targets.items() if name.startswith(limbs)}
    friendly = {
        "mouth/mouth-angles-up": 0.35,
        "mouthSmileLeft": 0.3,
        "mouthSmileRight": 0.33,
        "mouthShrugLower": 0.12,
    }
    macros = {f"macrodetails/{name}": strength for name, strength in ancestry.items()}
    return Build(kept | friendly | macros | face, model.eyes_above_hips)


LOOKS = {
    "guest": Look(
        MAN,
        Features(
            skin="#c59e84",
            iris=("#7a5a2c", "#4f5f52"),
            brows="#2c1d15",
            lips="#aa6660",
            lip_heights=(6, 8.5),
            stubble="#33241b",
        ),
        Cropped("#2a1d16", SQUARE),
        Outfit("#cc9440", badge=True),
    ),
    "black-curls": Look(
        _like(
            WOMAN,
            {"african-female-young": 0.85, "caucasian-female-young": 0.15},
            {
                "head/head-oval": 0.5,
                "chin/chin-width-decr": 0.2,
                "chin/chin-prominent-incr": 0.3,
                "cheek/*-cheek-bones-incr": 0.3,
                "eyes/*-eye-scale-incr": 0.6,
                "eyes/*-eye-height2-incr": 0.25,
                "eyes/*-eye-bag-decr": 0.4,
                "eyes/*-eye-corner1-up": 0.2,
                "nose/nose-scale-horiz-decr": 0.2,
                "neck/measure-neck-height-incr": 0.2,
                "ears/*-ear-flap-decr": 0.3,
                "eyebrows/eyebrows-trans-up": 0.2,
            },
        ),
        Features(
            skin="#875a42",
            palm="#bd8c72",
            iris=("#4a2814", "#2c180e"),
            brows="#150e0c",
            lips="#7c3238",
            lip_heights=(10, 11.5),
            make_up=1,
        ),
        Curls("#241915", height=44),
        Outfit("#cc5238", sleeve_end=0.5, collar="rolled", ease=0.25),
        (accessories.hoops,),
        weathering=0.3,
    ),
    "silver-beard": Look(
        _like(
            MAN,
            {"caucasian-male-old": 0.8, "caucasian-male-young": 0.2},
            {
                "hands/*-hand-scale-decr": 0.15,
                "head/head-square": 0.25,
                "head/head-scale-horiz-incr": 0.25,
                "head/head-scale-vert-decr": 0.15,
                "head/head-fat-incr": 0.2,
                "chin/chin-prominent-incr": 0.3,
                "nose/nose-scale-vert-incr": 0.1,
                "eyes/*-eye-height2-incr": 0.5,
                "eyes/*-eye-scale-incr": 0.3,
                "neck/neck-double-decr": 0.5,
                "ears/*-ear-flap-decr": 0.3,
                "cheek/*-cheek-volume-incr": 0.3,
                "mouth/mouth-angles-up": 0.6,
            },
        ),
        Features(
            skin="#c6947e",
            iris=("#6a8090", "#41607c"),
            brows="#6c6662",
            lips="#b06e68",
            lip_heights=(5, 8),
            age=1,
            stubble="#b8b2aa",
            moustache="#b0ada9",
            full_beard=True,
        ),
        Cropped("#9e9c9c", RECEDING, volume=0.6, aside=0.15),
        Outfit("#dcd8cc", sleeve_end=0.8, collar="folded", waistcoat="#3d4a60"),
        (accessories.horn_spectacles, accessories.bow_tie, accessories.waistcoat_buttons),
    ),
    "silver-bob": Look(
        _like(
            WOMAN,
            {"caucasian-female-old": 0.7, "caucasian-female-young": 0.3},
            {
                "head/head-oval": 0.5,
                "cheek/*-cheek-bones-incr": 0.35,
                "cheek/*-cheek-trans-up": 0.3,
                "eyes/*-eye-scale-incr": 0.5,
                "eyes/*-eye-height2-incr": 0.4,
                "nose/nose-scale-horiz-decr": 0.15,
                "neck/neck-double-decr": 0.5,
                "ears/*-ear-flap-decr": 0.6,
                "ears/*-ear-scale-decr": 0.4,
                "mouth/mouth-angles-up": 0.6,
                "mouth/mouth-upperlip-volume-incr": 0.3,
                "eyebrows/eyebrows-trans-up": 0.3,
            },
        ),
        Features(
            skin="#cc9c88",
            iris=("#708078", "#4c6a78"),
            brows="#6c5e58",
            lips="#b04c5c",
            lip_heights=(6.5, 8.5),
            age=0.8,
            make_up=0.6,
        ),
        Hanging("#a4a3a8", drop=88, tuck=20, waves=0),
        Outfit("#643a6c", sleeve_end=0.82, ease=0.5),
        (accessories.gold_spectacles, accessories.pearls),
        weathering=0.8,
    ),
    "moustache": Look(
        _like(
            MAN,
            {
                "african-male-young": 0.25,
                "asian-male-young": 0.2,
                "caucasian-male-young": 0.2,
                "caucasian-male-old": 0.2,
                "asian-male-old": 0.15,
            },
            {
                "head/head-round": 0.25,
                "chin/chin-width-incr": 0.3,
                "chin/chin-prominent-incr": 0.4,
                "nose/nose-hump-incr": 0.3,
                "nose/nose-scale-depth-incr": 0.2,
                "eyes/*-eye-height2-incr": 0.45,
                "eyes/*-eye-scale-incr": 0.35,
                "neck/neck-double-decr": 0.5,
                "ears/*-ear-flap-decr": 0.3,
            },
        ),
        Features(
            skin="#a87858",
            palm="#c89c80",
            iris=("#50301a", "#301c10"),
            brows="#17110f",
            lips="#8c5048",
            lip_heights=(6.5, 9.5),
            age=0.4,
            stubble="#221a16",
            moustache="#1e1816",
        ),
        Cropped("#1c1818", SQUARE, volume=0.65, aside=1.6),
        Outfit("#4a82b4", collar="folded", ease=0.8),
        (accessories.polo_buttons,),
    ),
    "copper-waves": Look(
        _like(
            WOMAN,
            {"caucasian-female-young": 0.9, "asian-female-young": 0.1},
            {
                "head/head-oval": 0.5,
                "chin/chin-width-decr": 0.2,
                "cheek/*-cheek-trans-up": 0.25,
                "eyes/*-eye-scale-incr": 0.6,
                "eyes/*-eye-height2-incr": 0.25,
                "eyes/*-eye-bag-decr": 0.4,
                "nose/nose-scale-horiz-decr": 0.15,
                "nose/nose-point-up": 0.3,
                "nose/nose-scale-vert-decr": 0.2,
                "ears/*-ear-flap-decr": 0.6,
                "ears/*-ear-scale-decr": 0.4,
                "mouth/mouth-upperlip-volume-incr": 0.3,
                "mouth/mouth-scale-horiz-incr": 0.15,
                "neck/measure-neck-height-incr": 0.25,
                "eyebrows/eyebrows-trans-up": 0.25,
            },
        ),
        Features(
            skin="#d6a68e",
            iris=("#7c7a3c", "#3e6a50"),
            brows="#6a361c",
            lips="#c0625c",
            lip_heights=(7.5, 9.5),
            make_up=0.7,
            freckles=1,
        ),
        Hanging("#703a1e", drop=132, tuck=-12, waves=9, mirrored=True),
        Outfit("#e6e0d2", sleeve_end=0.8, ease=0.35, striped=True),
        weathering=0.4,
    ),
}

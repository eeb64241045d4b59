"""The king of spades: a black-bearded warrior in armour, with his sword raised and a hand on his shield."""

from ..parts.cloth import pleats, trim, woven
from ..parts.drapery import hanging
from ..parts.faces import Face, ear, face
from ..parts.furniture import arcade, cushion, dais, lion_mask, pinnacle, post
from ..parts.hair import curls, moustache
from ..parts.hands import GRIP, REST, Hand
from ..parts.legs import leg, shoe
from ..parts.regalia import crown, jewel, sword, upright
from ..parts.sleeves import Arm, plate_sleeve
from ..suits import SPADES, pip
from ..tools.curves import block, curves, disc, limb, points, rim, stations, strip, symmetric, wave
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLACK, BLUE, GREEN, GREY, RED, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (236, 158)
BEARD_STRANDS = (
    "-24,16 -21,32 -13,47; -16,26 -11,42 -2,56; -7,34 -2,48 7,62;"
    " 2,40 6,52 13,66; 11,42 14,54 18,68; 19,43 21,53 21,63; 27,40 28,48 26,56"
)


def _throne(sheet: Sheet) -> None:
    dais(sheet, 622, GREEN)
    with carved(sheet, symmetric("236,44! 274,92 320,140! 320,470! 236,470", 236), BLUE) as back:
        woven(sheet, back, "star", STRAW, 24, 0.8)
    trim(sheet, "150,146 197,92 236,42! 275,92 322,146", 12, YELLOW, "dots")
    for x in (150, 322):
        post(sheet, x, 146, 470, STRAW)
        pinnacle(sheet, (x, 142))
    arcade(sheet, block(110, 474, 400, 630), STRAW, BLUE, 30)
    trim(sheet, "100,632 408,632", 14, YELLOW, "bars")
    cushion(sheet, 100, 402, 460, GREEN)


def _greave(sheet: Sheet, joints: str, facing: int, tilt: float) -> None:
    hip, cap, ankle = points(joints)
    leg(sheet, joints, facing, SKY)
    shoe(sheet, ankle, facing, SKY, tilt)
    with upright(sheet, ankle, cap) as size:
        trim(sheet, f"-13,{size - 8} 0,{size - 5} 13,{size - 8}", 8, YELLOW, "dots")
        solid(sheet, symmetric("0,0! 23,0! 22,28! 0,44"), SKY, 6)
    with upright(sheet, cap, hip) as size, carved(sheet, limb(f"0,0 0,{size}", 68, 62, 50), SKY, 12):
        fold(sheet, f"-30,{size - 36} 0,{size - 44} 30,{size - 36}", 5, 1.8)
    sheet.shape(disc(cap, 26, 27), YELLOW)
    solid(sheet, disc(cap, 21, 22), SKY, 8)
    jewel(sheet, cap, 8)


def _body(sheet: Sheet) -> None:
    left, right = "176,230 146,340 130,450 150,540", "300,230 346,340 370,450 376,540 394,636"
    hanging(sheet, left, right, RED, 6, bow=6, hem=YELLOW)
    _greave(sheet, "214,420 160,476 188,648", -1, 6)
    _greave(sheet, "262,420 322,470 280,640", 1, 22)
    pleats(
        sheet,
        "192,372 172,396 158,420",
        "286,372 308,394 324,416",
        (BLACK, BLUE) * 3 + (BLACK,),
        hem=YELLOW,
        bow=44,
    )
    cuirass = "206,212! 174,232 176,290 188,340 194,374! 236,388 284,374! 292,335 302,285 300,232 268,212!"
    with carved(sheet, cuirass, YELLOW, 18) as plate:
        woven(sheet, plate, "lily", TAWNY, 20, 0.8)
        fold(sheet, "232,240 222,300 232,380", 8)
        trim(sheet, "184,338 206,328 224,308! 256,328 298,336", 8, SKY, "dots")
        fold(sheet, "186,356 230,358 294,354", 5, 1.8)
        trim(sheet, "296,236 246,305 182,362", 19, RED, "pearls")
    trim(sheet, "190,372 234,384 288,372", 14, BLACK, "pearls")
    solid(sheet, "208,196! 196,228! 234,252 280,228! 266,190!", SKY, 8)
    trim(sheet, "196,228 234,251 280,228", 9, YELLOW, "dots")


def _shield(sheet: Sheet) -> None:
    with sheet.at((90, 560), 0.95, -3):
        outline = symmetric("0,-88! 28,-78 58,-84! 60,-10 46,62 0,126")
        solid(sheet, outline, YELLOW, 0)
        solid(sheet, outline.buffer(-11), BARE, 8)
        for place, _ in stations(rim(outline.buffer(-5.5)), 17):
            sheet.black(disc(place, 1.6))
        pip(sheet, SPADES, (0, -4), 94)


def _head(sheet: Sheet) -> None:
    curls(sheet, "39,-18 41,-4 38,10", 8, BLACK)
    face(
        sheet,
        Face(
            jaw=0.9, nose=0.5, age=1, brow=3.6, frown=1, lids=0.9, smile=-0.2, lips=0.7, arch=-0.5, iris=TAWNY
        ),
    )
    solid(
        sheet,
        "-32,-16! -21,-16! -20,0 -17,16 -4,29 8,37 18,38.5"
        " 27,34 34,22! 34,42 28,58 19,72! 3,65 -16,50 -28,28",
        BLACK,
        0,
    )
    for strand in curves(BEARD_STRANDS):
        sheet.fill(strip(wave(strand, 0.7, 16), 0.2, 1.3, 0.2), GREY)
    moustache(sheet, 19, BLACK, "0,0 -10,2 -19,7 -28,2", "0,0 7,1 13,5 20,0")
    curls(sheet, "-43,-16 -46,-2 -45,13 -39,26 -31,-16 -19,-20", 8.5, BLACK)
    ear(sheet, (-29, 6))
    with sheet.at((-2, -30), angle=-4):
        crown(sheet, "rays", cap=RED)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _body(sheet)
    _shield(sheet)
    sword(sheet, (376, 306), (378, 38))
    plate_sleeve(sheet, Arm((172, 262), (122, 352), Hand(REST, (98, 442), -74, flip=True)))
    plate_sleeve(sheet, Arm((298, 262), (316, 366), Hand(GRIP, (376, 306), -34)))
    for shoulder in ((170, 252), (300, 252)):
        lion_mask(sheet, shoulder, 1.25)
    with sheet.at(HEAD, 1.06, flip=True):
        _head(sheet)

"""The king of clubs: a stout, genial king in a broad hat, who leans on his knee under a canopy."""

from ..parts.cloth import ermine_band, pleats, puff, trim, woven
from ..parts.faces import Face, face, neck
from ..parts.furniture import block, cushion, dais, lion_mask, post
from ..parts.hair import curls, moustache, tresses
from ..parts.hands import GRIP, REST, Hand
from ..parts.limbs import arm, shod_leg
from ..parts.regalia import chain, crown, jewel, sceptre
from ..suits import CLUBS, pip
from ..tools.curves import curve
from ..tools.hatching import carved, rule, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (226, 172)


def _throne(sheet: Sheet) -> None:
    dais(sheet, 618, SKY, RED, "pearls")
    pleats(sheet, "140,40 140,460", "312,40 312,460", (STRAW,) * 7)
    pleats(sheet, "126,20 126,52", "326,20 326,52", (RED, BLUE) * 3 + (RED,), hem=YELLOW, sag=12)
    for x in (66, 384):
        post(sheet, x, 430, 640, YELLOW, RED)
    solid(sheet, block(77, 480, 373, 600), TAWNY)
    cushion(sheet, 80, 370, 470, RED)
    lion_mask(sheet, (66, 406), 1.0)
    lion_mask(sheet, (384, 406), 1.0)


def _body(sheet: Sheet) -> None:
    pleats(sheet, "160,250 116,400 100,610", "290,250 334,400 346,610", (BLUE,) * 6)
    shod_leg(sheet, "196,430 160,505 178,650", -1, BARE, RED, tilt=8, garter=BLUE)
    shod_leg(sheet, "254,430 298,500 262,646", 1, BARE, RED, tilt=18, garter=BLUE)
    pleats(sheet, "168,385 138,430 122,490", "286,385 320,428 336,484", (GREEN,) * 6, bow=14)
    ermine_band(sheet, "120,492 172,510 228,512 284,506 338,486", 22)
    doublet = "196,216! 164,240 166,310 164,360 170,394! 230,410 286,394! 296,350 290,300 288,240 258,216!"
    with carved(sheet, doublet, RED, 14) as cloth:
        woven(sheet, cloth, "spot", YELLOW, 15)
        trim(sheet, "232,230 242,330 236,410", 15, YELLOW, "pearls")
    trim(sheet, "166,388 232,404 290,388", 14, YELLOW, "bars")
    jewel(sheet, (237, 404), 13, GREEN)
    ermine_band(sheet, "196,216 176,262 178,330 164,386", 27)
    ermine_band(sheet, "258,216 282,262 288,330 294,386", 22)
    chain(sheet, "194,228 204,276 238,296 264,272 264,226", (240, 305), GREEN)


def _head(sheet: Sheet) -> None:
    brim = "-84,-6 -72,-34 -30,-48 20,-52 62,-56 84,-44 70,-20 36,-12 -20,0 -60,8"
    with carved(sheet, brim, BLUE, 0) as under:
        rule(sheet, under, 70, 4.5)
    trim(sheet, curve(brim, closed=True), 7, YELLOW, "plain")
    curls(sheet, "42,-10 46,4 44,19 38,32", 8.5, TAWNY)
    neck(sheet, 21)
    trim(sheet, "-30,48 2,64 30,52", 13, BARE, "bars")
    face(sheet, Face(turn=0.8, jaw=1.4, nose=0.2, age=1, brow=3, frown=-0.2, smile=1.2, lids=0.8, iris=GREEN))
    tresses(sheet, "8,40 8,52 14,68", "19,40 20,52 17,68", 2, TAWNY)
    moustache(sheet, 16, TAWNY, "0,0 -11,3 -22,4 -30,-5", "0,0 9,2 17,2 23,-6", 8)
    curls(
        sheet,
        "-44,-12 -49,3 -48,19 -42,33 -33,-10 -35,5 -34,21 -29,35 28,-28 14,-30 0,-30 -14,-27 -26,-22",
        8.5,
        TAWNY,
    )
    with sheet.at((-3, -40), 0.95, -7):
        crown(sheet, "lilies", cap=GREEN)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _body(sheet)
    sceptre(sheet, (358, 520), (368, 130), "pearls")
    pip(sheet, CLUBS, (368, 128), 84)
    arm(sheet, "156,272 100,356", Hand(REST, (136, 424), 58), YELLOW, (42, 38, 33, 25), BARE)
    arm(sheet, "298,272 310,352", Hand(GRIP, (364, 322), -16), YELLOW, (42, 38, 33, 25), BARE)
    puff(sheet, "166,238 144,276 122,318", 66, GREEN, YELLOW)
    puff(sheet, "292,240 304,278 308,316", 52, GREEN, YELLOW)
    with sheet.at(HEAD):
        _head(sheet)

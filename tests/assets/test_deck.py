"""The built deck keeps the promises that the card shader and the players rely on."""

from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

DECK = Path(__file__).parents[2] / "assets/built/deck"
RANKS, SUITS = "789TJQKA", "CDHS"
FACES = [rank + suit for suit in SUITS for rank in RANKS]
CODES = [*FACES, "back"]

SIZE = (440, 800)
TRUMP_RIM = 14
SHOWN_IN_FAN = np.s_[:242, :119]
PICTURE = np.s_[:706, :]
HEIGHT_ON_TABLE = 105
RANK_SHARE = 0.15  # of the height of a card; the test of the picture from your seat counts on it
RAISED = 150  # halfway up the bevel, which a thin stem reaches too
PURE_COLOURS = {"C": (0, 128, 0), "D": (0, 64, 255), "H": (255, 0, 0), "S": (0, 0, 0)}


def colour(code):
    return np.asarray(Image.open(DECK / f"{code}.webp").convert("RGB"), dtype=float)


def height(code):
    return np.asarray(Image.open(DECK / f"{code}.height.webp").convert("L"), dtype=float)


def raised_shapes(relief):
    """The bounding boxes of what is embossed, from top to bottom."""
    return ndimage.find_objects(ndimage.label(relief > RAISED)[0])


def test_every_card_has_two_opaque_pictures_within_the_budget():
    files = sorted(DECK.glob("*.webp"))
    assert {file.name for file in files} == {
        code + end for code in CODES for end in (".webp", ".height.webp")
    }
    assert {(Image.open(file).size, Image.open(file).mode) for file in files} == {(SIZE, "RGB")}
    assert sum(file.stat().st_size for file in files) <= 3_000_000


def test_every_card_has_a_light_copy_of_its_present_picture():
    assert sum((DECK / "light" / f"{code}.webp").stat().st_size for code in CODES) <= 1_000_000
    for code in CODES:
        full, light = (Image.open(folder / f"{code}.webp") for folder in (DECK, DECK / "light"))
        blurred = [
            np.asarray(each.resize((22, 40), Image.Resampling.BOX), dtype=float) for each in (full, light)
        ]
        assert np.abs(blurred[0] - blurred[1]).max() < 20, code


@pytest.mark.parametrize("code", CODES)
def test_the_margin_under_the_trump_rim_is_plain_flat_paper(code):
    margin = np.ones(SIZE[::-1], dtype=bool)
    margin[TRUMP_RIM:-TRUMP_RIM, TRUMP_RIM:-TRUMP_RIM] = False
    assert colour(code)[margin].min() > 165
    assert np.abs(height(code)[margin] - 40).max() < 8


@pytest.mark.parametrize("code", FACES)
def test_the_index_is_big_and_in_the_colour_of_its_suit(code):
    relief = height(code)[SHOWN_IN_FAN]
    *letters, sign = (rows.stop - rows.start for rows, _ in raised_shapes(relief))
    assert max(letters) >= RANK_SHARE * SIZE[1]
    assert min(letters) >= 0.97 * max(letters)
    assert sign >= 0.095 * SIZE[1]
    printed = colour(code)[SHOWN_IN_FAN][relief > RAISED].mean(axis=0)
    assert min(SUITS, key=lambda suit: np.linalg.norm(printed - PURE_COLOURS[suit])) == code[1]


def test_no_two_ranks_look_alike_at_the_size_of_a_card_on_the_table():
    step = round(SIZE[1] / HEIGHT_ON_TABLE)
    letters = [
        ndimage.uniform_filter(colour(rank + "S")[:147, :119, 1], step)[::step, ::step] for rank in RANKS
    ]
    for one, other in combinations((letter < 128 for letter in letters), 2):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


@pytest.mark.parametrize("code", FACES)
def test_the_picture_has_as_many_pips_as_the_rank_says(code):
    relief = height(code)
    relief[SHOWN_IN_FAN] = 0
    assert len(raised_shapes(relief[PICTURE])) == {"7": 7, "8": 8, "9": 9, "T": 10}.get(code[0], 1)


def test_the_back_is_the_same_upside_down():
    for layer in (colour("back"), height("back")):
        assert layer.std() > 30
        assert np.abs(layer - layer[::-1, ::-1]).mean() < 5  # what compression leaves


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_sign_is_one_path_that_takes_any_colour(suit):
    (path,) = ElementTree.parse(DECK / f"suit-{suit}.svg").getroot()
    assert path.tag.endswith("path")
    assert set(path.attrib) == {"d"}

import csv
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klaverjas.players.errors import AccountError
from klaverjas.players.lists.listings import as_csv
from klaverjas.players.lists.roster import MOST_NAMES, Choice, read_roster
from klaverjas.players.lists.sheets import Row, Sheet

WORKBOOKS = Path(__file__).parent / "workbooks"
NAMES = ["Zoë de Wit", "Jansen, Piet"]
COMMAS = 'name,town\nZoë de Wit,Delft\n"Jansen, Piet",Gouda\n'
SEMICOLONS = "Nr;Naam;Inleg\r\n1;Zoë de Wit;2,50\r\n2;Jansen, Piet;3,00\r\n"
SAVED_AS = {
    "UTF-8": COMMAS.encode(),
    "with a byte order mark": COMMAS.encode("utf-8-sig"),
    "Dutch Excel": SEMICOLONS.encode("cp1252"),
    "Unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "bars": SEMICOLONS.replace(";", "|").encode(),
    "old Mac line ends": COMMAS.replace("\n", "\r").encode(),
    "a sep line": f"sep=;\r\n{SEMICOLONS}".encode(),
    "a title, gaps and a total": f"VIPs;;\r\n;;\r\n{SEMICOLONS};;\r\n;Totaal;5,50\r\n".encode(),
    "a bare title": f"VIPs\n\n{COMMAS}".encode(),
    "a title with commas": f"Leden, stand 1 mei, 2026\n\n{SEMICOLONS}".encode(),
    "the heading on each page": f"{SEMICOLONS}Pagina 1\r\n{SEMICOLONS}".encode(),
    "one column": "Naam\r\n Zoe\u0308\u00a0de Wit \r\nJansen, Piet\r\nZOË DE WIT\r\n".encode(),
    "a title for a heading": 'VIPs\nZoë de Wit\n"Jansen, Piet"'.encode(),
    "a title and no heading": 'Ledenlijst 2026\nZoë de Wit\n"Jansen, Piet"\n2 leden'.encode(),
    "no heading": 'Zoë de Wit\n"Jansen, Piet"'.encode(),
    "names in parts": 'Achternaam,Tussenvoegsel,Voornaam\nWit,de,Zoë\nPiet,,"Jansen,"\n'.encode(),
}
DIJK = ["Wim van Dijk", "Wim Dijk"]
KEPT_AS = [
    "Voornaam;Tussenv.;Achternaam\nWim;van;Dijk\nWim;;Dijk",
    "Roepnaam *;Voorvoegsel(s);Achternaam lid\nWim;van;Dijk\nWim;-;Dijk",
    "Voornaam;Familienaam\nWim;van Dijk\nWim;Dijk",
    "Naam;Voornaam\nDijk, van;Wim\nDijk;Wim",
    "Naam;Voornaam\nDijk van;Wim\nDijk;Wim",
    "Voornaam;Tv;Achternaam\nWim;van;van Dijk\nWim;;Dijk",
    "Given name,Middle name,Surname\nWim,van,Dijk\nWim,,Dijk",
    "name,surname\nWim,van Dijk\nWim,Dijk",
    "NOM;PRÉNOM\nvan Dijk;Wim\nDijk;Wim",
    "Nombre,Apellidos\nWim,van Dijk\nWim,Dijk",
    "Voornaam;Naam\nWim;Wim van Dijk\nWim;Wim Dijk",
    "Rol;Lid\nSpeler;Wim van Dijk\nBestuur;Wim Dijk",
    "Lid;Naam\nja;Wim van Dijk\nnee;Wim Dijk",
    "Leden;2026\nSpeler;Punten\nWim van Dijk;5\nWim Dijk;3\nTotaal;8",
    "Nr;Voornaam;Achternaam\n1;Wim;van Dijk\n2;Wim;Dijk\nAantal leden;2;",
    "Naam;Inleg\nWim van Dijk;1\nEreleden;\nWim Dijk;1\n2;2",
    "name,state,since\nWim van Dijk,active,2026-01-02\nKees,revoked,2026-01-02\nWim Dijk,plain,2026-01-02",
]


def read(content, **choice):
    return read_roster(content.encode() if isinstance(content, str) else content, Choice(**choice))


def names(content, **choice):
    roster = read(content, **choice)
    assert roster.doubts + roster.problems == []
    return roster.names


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_the_same_names_come_out_however_the_file_was_saved(content):
    assert names(content) == NAMES


@pytest.mark.parametrize("content", KEPT_AS)
def test_the_same_names_come_out_however_the_club_keeps_them(content):
    assert names(content) == DIJK


def test_a_surname_may_be_a_word_that_headings_use():
    assert names("Voornaam;Achternaam\nJan;Last\nEls;Lid") == ["Jan Last", "Els Lid"]


@pytest.mark.parametrize(
    "content", ["name,nickname\nAnna,An\nBert,B", "player,level\nAnna,good\n\nBert,", "Anna\nBert"]
)
def test_first_names_will_do_where_a_list_has_no_more(content):
    assert names(content) == ["Anna", "Bert"]


def test_initials_serve_where_there_is_no_first_name():
    assert names("Voorl.;Voornaam;Tussenvoegsel;Naam\nW.;;van;Dijk\nJ.;;d';Arc") == [
        "W. van Dijk",
        "J. d'Arc",
    ]


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_from_the_visible_sheet_that_has_names(suffix):
    content = (WORKBOOKS / f"members.{suffix}").read_bytes()
    assert names(content) == [*DIJK, "Zoë 't Hart"]
    assert read(content).notes == ["Only the sheet 'Leden' was read.", "Skipped, a total: line 8."]
    assert names(content, sheet="kas", columns=["Post"]) == ["Koffie"]
    with pytest.raises(AccountError, match="no workbook that can be read"):
        read(content[: len(content) // 3])


@pytest.mark.parametrize(
    ("cover", "doubts"),
    [
        (["Ledenlijst", "Exported on 2026-10-06"], []),
        (["Ledenlijst", "Bert Smit"], ["The names may be on the sheet 'Voor' or on 'Leden'."]),
    ],
)
def test_another_sheet_is_a_doubt_only_if_it_may_hold_names(monkeypatch, cover, doubts):
    book = [
        Sheet([Row(line, [text]) for line, text in enumerate(lines, start=1)], name)
        for name, lines in (("Voor", cover), ("Leden", ["Naam", "Anna Bos"]))
    ]
    monkeypatch.setattr("klaverjas.players.lists.roster.read_sheets", lambda _: book)
    roster = read(b"")
    assert roster.doubts == doubts
    assert doubts or roster.names == ["Anna Bos"]


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/sharedStrings.xml", bytes(101 * 2**20))
    with pytest.raises(AccountError, match="unpacks to more"):
        read(packed.getvalue())


def test_the_operator_can_say_where_the_names_are():
    unknown = "Wie;Erbij;Van\nWim;van;Dijk\nWim;;Dijk"
    assert names(COMMAS, columns=["Town"]) == ["Delft", "Gouda"]
    assert names(unknown, columns=["wie", "erbij", "van"]) == DIJK
    assert names(unknown, columns=["A", "B", "C"], first_line=2) == DIJK
    assert "Line 1 may be a heading" in read(unknown, columns=["A", "C"]).doubts[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("who,town\nAnna,Delft\n", "No column is headed 'name'"),
        ("Anna,VIP\nBert,VIP\n", "B (VIP) may not hold whole names"),
        ("Aafke Zwaluw;Speler\nBram Vlier;Kassier", "column A (Aafke Zwaluw) may be needed"),
        ("Voornaam;Van wie\nJan;Smit\nKees;Bos", "column B (Van wie) may be needed"),
        ("Naam;V.naam\nSmit;Jan\nBos;Kees", "column B (V.naam) may be needed"),
        ("Voornaam;Erbij;Achternaam\nWim;van;Dijk\nJan;;Bos", "B (Erbij) seems to hold words like 'van der'"),
        ("Achternaam;Plaats\nDijk;Delft", "only a part of the name"),
        ("Voornaam;Naam\n;Dijk\n;Smit", "only a part of the name"),
        ("Naam\nDijk, van", "Line 2: 'Dijk, van' may not be a name"),
        ("Plaats\nDelft\nGouda", "Line 1: 'Plaats' may not be a name"),
        ("Naam;Naam\nAnna;Bert", "More than one column"),
        ("De Vrolijke Boer\n\nAnna\nBert\nCor", "Line 1: 'De Vrolijke Boer' may not be a name"),
        ("Wie\nAnna Bos\nBert Smit", "Line 1: 'Wie' may not be a name"),
        ("Naam;Plaats\nAnna Bos;Delft\nJeugd;\nBert Smit;Gouda", "Line 3: 'Jeugd' may not be a name"),
        ("Naam\nanna@example.org", "may not be a name"),
    ],
)
def test_a_reading_in_doubt_names_its_cause(content, cause):
    assert cause in read(content).doubts[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Naam;Plaats\nJan Bos;Delft\nJAN BOS;Gouda", "Line 3: It gives the name 'JAN BOS', as line 2"),
        ("Naam;Nr\nAnna;1\n\u0410nna;2", "as line 2"),
        ("Naam\n6\nAnna", "Line 2: '6' is a number"),
        ("Naam;Plaats\nAnna;Delft\nPlaats;Naam\nGouda;Bert", "Line 3: It looks like the heading"),
        ("name,town\nJansen, Piet,Gouda\n", "Line 2: It has more cells"),
        ("name\nAnna\n#NAME?\n", "Line 3: The spreadsheet has spoilt"),
        ("name\nZoë\n".encode() + "Corné\n".encode("cp1252"), "Line 2: The spreadsheet has spoilt"),
        ("name\nZoë\n".encode("cp850"), "Line 2: The spreadsheet has spoilt"),
        ("name\nAnna\n" + "x" * 41, "longer than 40"),
    ],
)
def test_a_row_that_is_wrong_is_named(content, cause):
    assert cause in read(content).problems[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04", "no workbook that can be read"),
        (b"<html><table>", "not a CSV file"),
        (b"\x89PNG\r\n\x1a\n\0\x81", "not text"),
        (b'name,town\nAnna,"Delft\nBert,Gouda\n', "Line 2: A quotation mark is never closed"),
        (b"x" * (2**20 + 1), "larger than 1024 kB"),
        ("".join(f"Anna {number}\n" for number in range(MOST_NAMES + 1)), "more than 2000 names"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_is_refused(content, cause):
    with pytest.raises(AccountError, match=cause):
        read(content)


PIECES = [
    *';;,,\t\n\n\n" -6é',
    "Naam",
    "Voornaam",
    "Achternaam",
    "Lid",
    "van",
    "Totaal",
    "Anna",
    "sep=",
    "# ",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=30), st.lists(st.sampled_from(["A", "Naam", 1]), max_size=2)
)
def test_any_text_gives_names_or_a_cause(pieces, columns):
    try:
        roster = read("".join(pieces), columns=columns)
    except AccountError:
        return
    assert roster.names or roster.doubts or roster.problems


@pytest.mark.parametrize("delimiter", ",;")
def test_no_exported_cell_is_a_formula_and_names_come_back_whole(delimiter):
    odd = ["=1+1", "+31 6", "-Anna", "@Bert", "x;=1+1", 'y;"=1', "\uff1d1", "'t Hart"]
    saved = as_csv([("id", "name"), *((number, name) for number, name in enumerate(odd))])
    cells = [cell for row in csv.reader(io.StringIO(saved.decode()), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@\uff1d"))] == []
    assert names(saved) == odd

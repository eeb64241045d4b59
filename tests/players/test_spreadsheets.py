import csv
import io

import pytest

from klaverjas.players.errors import AccountError
from klaverjas.players.lists.listings import as_csv
from klaverjas.players.lists.roster import read_roster

NAMES = ["Zoë de Wit", "Jansen, Piet"]
COMMAS = 'name,town\nZoë de Wit,Delft\n"Jansen, Piet",Gouda\n'
SEMICOLONS = "Nr;Naam;Inleg\r\n1;Zoë de Wit;2,50\r\n2;Jansen, Piet;3,00\r\n"
SAVED_AS = {
    "UTF-8": COMMAS.encode(),
    "with a byte order mark": COMMAS.encode("utf-8-sig"),
    "Dutch Excel": SEMICOLONS.encode("cp1252"),
    "Unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "old Mac line ends": COMMAS.replace("\n", "\r").encode(),
    "a sep line": f"sep=;\r\n{SEMICOLONS}".encode(),
    "a title, gaps and a total": f"VIPs;;\r\n;;\r\n{SEMICOLONS};;\r\n;Totaal;5,50\r\n".encode(),
    "a bare title": f"VIPs\n\n{COMMAS}".encode(),
    "one column": "Naam\r\n Zoe\u0308\u00a0de Wit \r\nJansen, Piet\r\nZOË DE WIT\r\n".encode(),
    "a title for a heading": 'VIPs\nZoë de Wit\n"Jansen, Piet"'.encode(),
    "no heading": 'Zoë de Wit\n"Jansen, Piet"'.encode(),
    "names in parts": 'Achternaam,Tussenvoegsel,Voornaam\nWit,de,Zoë\nPiet,,"Jansen,"\n'.encode(),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_the_same_names_come_out_however_the_file_was_saved(content):
    assert read_roster(content).names == NAMES


def test_the_operator_can_say_which_column():
    assert read_roster(COMMAS.encode(), "Town").names == ["Delft", "Gouda"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "has 0"),
        (b"PK\x03\x04", "workbook"),
        (b"who,town\nAnna,Delft\n", "No column is headed 'name'"),
        (b"Anna,VIP\nBert,VIP\n", "No column is headed 'name'"),
        (b"name,town\nJansen, Piet,Gouda\n", "Line 2: It has more cells"),
        (b'name,town\n"Anna,Delft\nBert,Gouda\n', "quotation mark"),
        (b"name\nAnna\n#NAME?\n", "Line 3: The spreadsheet has spoilt"),
        (b"name\nAnna\n" + b"x" * 41, "Line 3: .* longer than 40"),
    ],
)
def test_a_file_that_cannot_be_read_for_certain_is_refused(content, cause):
    with pytest.raises(AccountError, match=cause):
        read_roster(content)


@pytest.mark.parametrize("delimiter", ",;")
def test_no_exported_cell_is_a_formula_and_names_come_back_whole(delimiter):
    names = ["=1+1", "+31 6", "-Anna", "@Bert", "x;=1+1", 'y;"=1', "\uff1d1", "'t Hart"]
    saved = as_csv([("id", "name"), *((number, name) for number, name in enumerate(names))])
    cells = [cell for row in csv.reader(io.StringIO(saved.decode()), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@\uff1d"))] == []
    assert read_roster(saved).names == names

"""The words that clubs put in their lists, in the club's five languages."""

import re
import unicodedata
from functools import lru_cache


def _all(words: str) -> tuple[str, ...]:
    return tuple(words.split())


# Headings, as `heading_word` gives them. Within a group the earlier one is preferred.
FULL_NAME = _all(
    "fullname displayname volledigenaam weergavenaam nomcomplet nombrecompleto vollstandigername "
    "voorenachternaam vorundnachname nomprenom prenomnom nometprenom nombreyapellidos naamvoornaam "
    "spelersnaam spielername lidnaam membername playername vipname vipnaam"
)
# A whole name, unless another column holds the first or the last.
NAME = _all("name names naam namen nom noms nombre nombres")
FIRST_NAME = _all("firstname givenname forename first voornaam roepnaam voornamen vorname prenom prenoms")
INITIALS = _all("voorletters voorletter voorl initials initialen initiales")
INFIX = _all(
    "tussenvoegsel tussenvoegsels tussenv tussenvoeg tussen tussenvgsl tussenvoegs tussennaam tv tvg tvs tsv "
    "tuss voorvoegsel voorvoegsels voorv middlename middle infix namenszusatz particule"
)
LAST_NAME = _all(
    "lastname surname familyname last achternaam familienaam famnaam geslachtsnaam nachname familienname "
    "zuname nomdefamille apellido apellidos primerapellido apellido1"
)
SECOND_LAST_NAME = _all("segundoapellido apellido2")
# These may head the names, but they may as well be a title, a role or a tick.
PERSON = _all(
    "player speler spieler joueur jugador member lid mitglied membre socio miembro deelnemer participant "
    "teilnehmer vip players spelers joueurs jugadores members leden mitglieder membres socios deelnemers vips"
)
STATE = _all("state status")
NO_NAME = STATE + _all(
    "id nr no nummer number lidnr lidnummer email mail emailadres telefoon tel telefoonnummer phone mobiel "
    "adres address adresse straat street straatnaam postcode plaats woonplaats plaatsnaam town city ort "
    "ville ciudad land country taal language sprache rol role rolle functie team teamnaam club tafel punten "
    "points score geslacht gender opmerking opmerkingen notes since login username gebruikersnaam betaald "
    "level niveau klasse poule groep group afdeling"
)
NAME_LIKE = re.compile(
    "^(?!.*(nick|bij|team|club|user|partner|straat|bank)).*(na+m|nom|apell|tussen|voor|init)"
)

# What a surname is not filed under: van der Wiek stands at the W.
PARTICLES = frozenset(
    _all("van von v v. vd v.d. v/d de den der d' d. het 't t ten ter te in op aan bij uit 's zu du la le del")
)
TICKS = frozenset(_all("x j n y ja nee nein yes no oui non si sí true false waar onwaar"))
NOTHING = re.compile(r"[-\u2013\u2014=_*`.\s]*|n\.?v\.?t\.?|n/a|NULL|null|NaN|None")
ERROR_VALUE = re.compile(r"#(N/[AB]|[A-Z/0]+[!?])")
TOTAL = re.compile(
    r"(grand |sub|eind|tussen|zwischen|gesamt)?"
    r"(totaa?ls?|summe|gesamt|aantal|anzahl|gemiddelde?)\b.*"
    r"|(som|sum|count|average)[\s:\d]*|\d+ (leden|members|spelers|players|personen|rows|rijen|records)\b.*",
    re.IGNORECASE | re.DOTALL,
)
TITLE = re.compile(
    r"\b(\w*lijst|\w*liste|lista|list of|(members?|players?|guest|vip)\W*list|\w*overzicht|(ere|oud-)?leden"
    r"|ledenbestand|members|mitglieder|membres|socios|spelers|players|deelnemers|vips|bestuur|\w+club"
    r"|\w*vereniging|\w*verein|klaverjas\w*|\w*toernooi|\w+drive|gasten|afgedrukt|bijgewerkt|printed|updated|exported"
    r"|(pagina|page|seizoen|season|saison) \d+|(bron|source)(?=:))\b",
    re.IGNORECASE,
)

_LONGEST_HEADING = 80


@lru_cache(maxsize=4096)
def heading_word(cell: str) -> str:
    """`Prénom *`, `Naam (verplicht)` and `Naam lid` give `prenom`, `naam` and `naam`."""
    if ERROR_VALUE.fullmatch(cell):
        return ""
    plain = unicodedata.normalize("NFKD", cell[:_LONGEST_HEADING]).casefold()
    words = re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]|\(.*\)|\[.*\]", "", plain))
    telling = [word for word in words if word not in PERSON]
    return "".join(telling if "".join(telling) in NAME + FIRST_NAME + LAST_NAME else words)

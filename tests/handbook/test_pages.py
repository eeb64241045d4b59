import re
from html import unescape
from pathlib import Path

import pytest

from klaverjas.catalogue import LANGUAGES, translate
from klaverjas.handbook.chapters import EMBLEMS, TEXTS
from klaverjas.handbook.examples import examples
from klaverjas.rules.house import HOUSE_RULES
from tests.support.quiet_club import QuietClub

PARTNER = "<i>*Bep*"
RULE_LINK = Path(__file__).parents[2] / "frontend/src/hud/windows/handbook/rule-link.tsx"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with QuietClub(f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}", partner_name=PARTNER) as club:
        yield club.browser()


def get(http, address, language="en", **query):
    return http.get(address, params=query, headers={"Accept-Language": language})


@pytest.fixture(scope="module")
def book(http):
    """Every chapter's page, by language."""
    return {
        language: {slug: get(http, f"handbook/{slug}", language).raise_for_status().text for slug in EMBLEMS}
        for language in LANGUAGES
    }


def values(attribute, html):
    return re.findall(rf' {attribute}="([^"]*)"', html)


def article(html):
    return html[html.index("<article") : html.index("</article>")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_anchors_examples_and_links(book, language):
    assert {path.stem for path in (TEXTS / language).iterdir()} == set(EMBLEMS)
    for slug, page in book[language].items():
        for attribute in ("id", "data-example", "href"):
            assert values(attribute, article(page)) == values(attribute, article(book["en"][slug])), slug
        assert not re.search(r"[{}]|\*\*|\]\(|<code|\sstyle=|(href|src)=\"/", page), slug
        assert "<script" not in page[page.index("<body") :], slug


def test_every_example_is_shown(book):
    assert {name for page in book["en"].values() for name in values("data-example", page)} == set(examples())


def test_links_and_pictures_resolve(http, book):
    pages = [article(page) for page in (*book["en"].values(), get(http, "handbook").text)]
    for address in {address for page in pages for address in values("(?:href|src)", page)}:
        path, _, anchor = address.partition("#")
        if anchor:
            assert anchor in values("id", book["en"][path.removeprefix("handbook/")]), address
        else:
            assert http.get(path).status_code == 200, address


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_is_listed_and_has_the_choosers_words(book, language):
    assert list(values("data-house-rule", book[language]["house-rules"])) == [
        rule.name for rule in HOUSE_RULES
    ]
    for rule, others in examples()["house-rules"].facts["rules"].items():
        keys = [f"{choice}.{part}" for choice in others for part in ("option", "label", "hint")]
        for key in (*keys, "name", "usual", *["moot"] * bool(rule.moot_with)):
            assert translate(language, f"house.{rule.name}.{key}")


def test_the_rooms_links_from_refused_cards_resolve(book):
    usual, rotterdam = (
        set(
            re.findall(r'"([a-z-]+)"', re.search(rf"{name} = \[(.*?)\]", RULE_LINK.read_text(), re.DOTALL)[1])
        )
        for name in ("CARD_RULES", "ROTTERDAM_RULES")
    )
    refused = {code for example in examples().values() for code in example.facts.get("refused", ())}
    assert usual | rotterdam == refused
    assert usual <= set(values("id", book["en"]["tricks"]))
    assert "rotterdam" in values("id", book["en"]["house-rules"])
    assert "play" in values("id", book["en"]["klaberjass"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_glossary_keeps_the_dutch_words(book, language):
    terms = {code: re.findall("<strong>(.*?)</strong>", book[code]["glossary"]) for code in (language, "nl")}
    assert terms[language] == terms["nl"]
    assert {"Troef", "Kleintje boer", "Verplicht spelen"} <= set(terms[language])


def test_the_rules_answers_reach_the_page(book):
    assert "You must follow suit: clubs were led." in book["en"]["tricks"]
    assert '<td translate="no">728</td><td translate="no">0</td>' in book["fr"]["kraken"]
    assert "Je kunt niet bekennen: je moet introeven." in book["nl"]["klaberjass"]


def test_the_operators_names_stay_text(book):
    assert "You and &lt;i&gt;*Bep*, across" in book["en"]["quick-start"]
    assert not any(PARTNER in page for page in book["en"].values())


def test_the_room_gets_the_same_content_without_the_page(http, book):
    window = get(http, "_room/handbook/roem", "de").text
    assert window.strip() in book["de"]["roem"]
    assert "<html" not in window


@pytest.mark.parametrize(
    ("language", "query", "first"),
    [
        ("nl", "ONDERTROEVEN", "tricks#no-undertrump"),
        ("en", "kleintje boer", "signals#kleintje-boer"),
        ("en", "overtrump", "glossary#words"),
        ("de", "tastatur", "room#keyboard"),
        ("fr", "reseau neurones", "computer-players#card"),
        ("es", "Róterdam", "tricks#partner-winning"),
        ("nl", "wanneer moet ik introeven?", "tricks#must-trump"),
        ("nl", "wat is de nel", "glossary#words"),
        ("nl", "overtroefen", "tricks#must-overtrump"),
        ("en", "how do I invite friends", "friends#inviting"),
    ],
)
def test_search_finds_the_section(http, language, query, first):
    assert values("href", article(get(http, "handbook", language, q=query).text))[0] == f"handbook/{first}"


WHAT_IS_NAT = {
    "nl": ["Wat betekent nat?", "wanneer ga je nat"],
    "en": ["what is nat", "What's nat?"],
    "de": ["was ist nat", "Was heißt nat?"],
    "fr": ["qu'est-ce que nat", "que veut dire nat ?"],
    "es": ["que es nat", "¿Qué significa nat?"],
}


@pytest.mark.parametrize("address", ["handbook", "_room/handbook"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_about_nat_finds_nat_first_and_only_as_a_word(http, language, address):
    for query in ("nat", "wat is nat", "what does nat mean", *WHAT_IS_NAT.get(language, ())):
        results = article(get(http, address, language, q=query).text)
        assert values("href", results)[0] == "handbook/scoring#nat", query
        assert set(re.findall(r"\w*<mark>.*?</mark>\w*", results.lower())) == {"<mark>nat</mark>"}, query


def test_whole_words_come_before_longer_ones(http):
    marked = re.findall("<mark>(.*?)</mark>", get(http, "handbook", "nl", q="code").text)
    assert (marked[0], marked[-1]) == ("code", "herstelcode")


def test_search_marks_the_words_as_they_are_written(http):
    assert re.findall("<mark>(.*?)</mark>", get(http, "handbook", "fr", q="reseau").text) == ["réseau"]


@pytest.mark.parametrize("query", ['"><b>xyzzy', "(*[\\", "troef " * 500 + "x", "İß\u0301 한"])
def test_search_takes_any_text(http, query):
    page = get(http, "handbook", q=query).raise_for_status().text
    assert unescape(values("value", page)[0]) == query[:80].strip()
    assert "<b>xyzzy" not in page


def test_an_unknown_chapter_offers_the_contents(http):
    page = get(http, "handbook/poker")
    assert page.status_code == 404
    assert values("href", article(page.text)) == [f"handbook/{slug}" for slug in EMBLEMS]

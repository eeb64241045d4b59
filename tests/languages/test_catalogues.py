"""The five catalogues agree with each other and with the code that reads them."""

import fnmatch
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from klaverjas.catalogue import LANGUAGES, texts_in
from klaverjas.web.table.messages import Refused

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "backend" / "klaverjas"

# Wherever the English text has one of these, every language has it, or a form of it.
DUTCH_STEMS = (
    *("troef", "voorhand", "verplicht spelen", "wij", "zij", "maat", "slag", "roem", "stuk", "nat", "pit"),
    *("kraa?k", "rekraa?k", "superkraa?k", "schoppen dubbel", "amsterdams", "overtroeven", "ondertroeven"),
    *("seinen", "smeren", "kleintje boer"),
)
# What a translator would be tempted to put in their place.
TRANSLATED = {
    "en": r"trumps?|tricks?|partner|melds?",
    "de": r"trumpf\w*|trümpfe\w*|stiche?|partner|vorhand|kontra",
    "fr": r"atouts?|plis?|levées?|partenaire|capot|belote",
    "es": r"triunfos?|bazas?|compañer[oa]|capote",
}


def placeholders(text):
    return set(re.findall(r"{{(.*?)}}", text))


def words_of(text):
    return re.sub(r"{{.*?}}", "", text).lower()


ENGLISH = texts_in("en")


def sources():
    for folder, suffixes in (
        (ROOT / "frontend" / "src", (".ts", ".tsx")),
        (PACKAGE / "web", (".html", ".py")),
        (PACKAGE / "players", (".py",)),
    ):
        for path in folder.rglob("*"):
            if path.suffix in suffixes:
                yield path.read_text(encoding="utf-8")


def test_the_five_languages_are_there():
    assert {"nl", "en", "de", "fr", "es"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_key_with_the_same_placeholders(language):
    texts = texts_in(language)
    assert set(texts) == set(ENGLISH)
    assert [key for key, text in texts.items() if placeholders(text) != placeholders(ENGLISH[key])] == []
    assert [key for key, text in texts.items() if not text or re.search("[{}]", words_of(text))] == []


def test_a_games_own_wording_replaces_a_common_one():
    own = [key.removeprefix("klaberjass.") for key in ENGLISH if key.startswith("klaberjass.")]
    assert own
    assert [key for key in own if key not in ENGLISH] == []


def test_a_text_that_a_game_words_itself_is_not_asked_for_without_the_game():
    own = [key.removeprefix("klaberjass.") for key in ENGLISH if key.startswith("klaberjass.")]
    common = [
        source for source in sources() if re.search(r'import {[^}]*\bt\b[^}]*} from "[./]*i18n"', source)
    ]
    named = {
        re.sub(r"\$\{.*?}", "*", key)
        for source in common
        for key in re.findall(r'(?<![\w.])t\(["`](.*?)["`]', source)
    }
    assert "panel.music" in named
    assert [pattern for pattern in named if fnmatch.filter(own, pattern)] == []


def test_every_key_that_the_code_names_exists():
    """A key that is put together, such as `suit.${suit}`, must fit at least one."""
    groups = "|".join({key.split(".")[0] for key in ENGLISH if "." in key})
    called = r"""\bt\(["'`]([a-z][^"'`]*)["'`](\s*~)?"""
    passed_on = rf"""["`]((?:{groups})\.(?!html)[\w.${{}}-]*)["`](\s*~)?"""
    named = {
        re.sub(r"\$?\{.*?(\}|$)", "*", key) + ("*" if joined else "")
        for source in sources()
        for key, joined in re.findall(called, source) + re.findall(passed_on, source)
    }
    assert {"button.deal", "line.plays", "suit.*", "pages.games", "handbook.part.*"} <= named
    assert [pattern for pattern in sorted(named) if not fnmatch.filter(ENGLISH, pattern)] == []


def test_every_refusal_has_a_sentence():
    codes = {code for group in get_args(get_type_hints(Refused)["code"]) for code in get_args(group)}
    assert {"follow-suit", "stale", "too-fast"} <= codes
    assert [code for code in codes if f"refusal.{code}" not in ENGLISH] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_dutch_words_stay_dutch(language):
    texts = {key: words_of(text) for key, text in texts_in(language).items()}
    outside_glossary = (key for key in texts if not key.startswith("word."))
    assert [key for key in outside_glossary if re.search(rf"\b({TRANSLATED[language]})\b", texts[key])] == []
    lost = [
        (key, stem)
        for key, text in texts.items()
        for stem in DUTCH_STEMS
        if re.search(rf"\b{stem}(en)?\b", words_of(ENGLISH[key])) and not re.search(stem, text)
    ]
    assert lost == []


@pytest.mark.parametrize(("language", "contracting"), [("fr", "de|à"), ("es", "de|a")])
def test_no_preposition_runs_into_a_cards_article(language, contracting):
    """A card's name brings its article along, and "de le valet" or "a el rey" would be wrong."""
    clash = re.compile(
        rf"\b({contracting}) {{{{(card|instead|best|higher|kept|prey|third|fourth)}}}}", re.IGNORECASE
    )
    assert [key for key, text in texts_in(language).items() if clash.search(text)] == []

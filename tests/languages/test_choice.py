import pytest

from tests.support.quiet_club import QuietClub


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with QuietClub(f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}") as running:
        yield running


def language_of(page):
    return page.text.split('<html lang="')[1][:2]


@pytest.mark.parametrize(
    ("wish", "language"),
    [
        ("fr-CH, de", "fr"),
        ("en;q=0.3, es;q=0.9, de;q=0.8", "es"),
        ("nl;q=0.9, DE-at", "de"),
        ("de ; q=0.5, fr ; q=0.5", "de"),
        ("nl;q=0, ja", "en"),
        ("frr, est, nl;q=0.1", "nl"),
        ("de;q=much, ;;, *, fr;q=0.2", "fr"),
    ],
)
def test_the_browsers_weights_are_honoured(club, wish, language):
    assert language_of(club.browser().get("/games", headers={"Accept-Language": wish})) == language


def test_a_language_chosen_on_a_page_is_kept_for_the_room(club):
    http = club.browser(headers={"Accept-Language": "nl"})
    assert language_of(http.get("/handbook/roem?lang=es")) == "es"
    assert language_of(http.get("/")) == "es"
    assert language_of(http.get("/games?lang=klingon")) == "es"
    assert language_of(http.get("/games")) == "es"


def test_the_browsers_preference_is_not_taken_for_a_choice(club):
    http = club.browser()
    http.get("/games", headers={"Accept-Language": "nl"})
    assert language_of(http.get("/games", headers={"Accept-Language": "fr"})) == "fr"

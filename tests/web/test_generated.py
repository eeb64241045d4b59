"""Files that scripts write from the Python code must be up to date."""

from scripts import http_types, message_types, rehearsal, written_booms


def test_the_clients_message_types():
    assert message_types.TARGET.read_text(encoding="utf-8") == message_types.generate()


def test_the_clients_rulebook():
    assert message_types.RULEBOOK.read_text(encoding="utf-8") == message_types.generate_rulebook()


def test_the_clients_http_types():
    assert http_types.TARGET.read_text(encoding="utf-8") == http_types.generate()


def test_the_client_tests_rehearsal():
    assert rehearsal.FIXTURE.read_text(encoding="utf-8") == rehearsal.fixture_text()


def test_the_score_sheets_types():
    assert message_types.SCORESHEET.read_text(encoding="utf-8") == message_types.generate_scoresheet()


def test_the_booms_that_the_score_sheets_sums_are_held_to():
    assert written_booms.FIXTURE.read_text(encoding="utf-8") == written_booms.fixture_text()

import pytest

from tests.support.secretary import Secretary


@pytest.fixture
def club(open_club):
    return open_club()


@pytest.fixture
def secretary(club):
    return Secretary(club.browser(), club.database)

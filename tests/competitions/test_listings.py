from types import SimpleNamespace

import pytest

from klaverjas.catalogue import in_language
from klaverjas.competitions.listings import tables_in_words


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ([4], "4"),
        ([10, 4, 4, 5], "4, 5 en 10"),
        (range(1, 14), "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, …"),
    ],
)
def test_awaited_tables_are_named_as_one_says_them(numbers, words):
    assert in_language("nl", tables_in_words(SimpleNamespace(number=each) for each in numbers)) == words

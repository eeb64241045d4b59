from hypothesis import given
from hypothesis import strategies as st

from klaverjas.daily.days import DEALS
from klaverjas.daily.matchpoints import Field

ENTRIES = st.lists(st.lists(st.integers(-3, 3), min_size=DEALS, max_size=DEALS), min_size=1, max_size=8)


def by_hand(entry, others):
    points = sum(2 * (a > b) + (a == b) for other in others for a, b in zip(entry, other, strict=True))
    return 100 * points / (2 * DEALS * len(others))


@given(st.lists(ENTRIES, min_size=2, max_size=4))
def test_a_field_that_grows_agrees_with_comparing_every_pair(batches):
    field, entries = Field(), [entry for batch in batches for entry in batch]
    for batch in batches:
        field = field.joined_by(batch)
    expected = [by_hand(entry, entries[:at] + entries[at + 1 :]) for at, entry in enumerate(entries)]
    numbers = range(len(entries))
    assert [field.percent_of(at) for at in numbers] == expected
    assert [field.place_of(at) for at in numbers] == [
        1 + sum(it > own for it in expected) for own in expected
    ]
    assert field.best(3) == sorted(numbers, key=lambda at: -expected[at])[:3]
    by_deal = [field.percent_in(deal, lead, is_entered=True) for deal, lead in enumerate(entries[0])]
    assert abs(sum(by_deal) / DEALS - expected[0]) < 1e-9


def test_the_size_of_a_lead_does_not_count():
    field = Field().joined_by([[2592] + [0] * 7, [2] + [1] * 7, [-162] * 8])
    assert [field.percent_of(at) for at in range(3)] == [56.25, 93.75, 0]
    assert field.percent_in(0, 2, is_entered=False) == 50
    assert (Field().best(3), Field().percent_in(0, 2, is_entered=False)) == ([], 50)

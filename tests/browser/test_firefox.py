"""One hand in a second engine. `scripts.other_browsers` plays both games, in WebKit and in the room too."""

from tests.support.needs import missing
from tests.support.other_browsers import Firefox, play_a_hand, problems


def test_a_hand_at_the_flat_table_is_played_with_the_mouse_and_fits(club):
    if not Firefox.program:
        missing("Firefox is NOT tested: install firefox-esr")
    with Firefox() as firefox:
        firefox.start(740, 360)
        found = {}
        for phase in play_a_hand(firefox, f"{club.origin}/?view=flat&tempo=instant"):
            found[phase] = found[phase] if phase in found else problems(firefox)
        assert {"idle", "draw", "play"} < set(found)
        assert (problems(firefox), *found.values()) == ([],) * (1 + len(found))

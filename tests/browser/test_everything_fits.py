import pytest

from tests.support import windows
from tests.support.fitting import SCREENS, misfits, on_each_screen
from tests.support.room import Room

_ADD_STYLE = """(rules) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.replaceAll(";", " !important;"));
  document.adoptedStyleSheets = [sheet];
}"""
_FAULTS = {
    ".window { max-height: 60px; }": "cut off",
    ".window p { white-space: nowrap; }": "cut off",
    ".window .button { width: 30px; flex: none; min-width: 0; overflow-wrap: normal; }": "sticks out",
    ".window p { width: 2em; }": "broken",
    ".window p { font-size: 9px; }": "type of 9 px",
    ".window { translate: 60px; }": "off the screen",
    ".piece { translate: -150px; }": "off the screen: <div.piece",
    ".plate .name { translate: 0 50px; }": "overlap: <div.piece",
    ".window .primary { translate: 0 -40px; }": "overlap",
    ".toolbar .tool { font-size: 0; }": "type of 0 px",
    ".window-body { padding-top: 600px; }": "out of sight",
}


@pytest.fixture
def german(browser, club):
    with Room(browser, club.origin, locale="de", reduced_motion="reduce") as room:
        room.skip_painting()
        yield room


def test_every_window_fits_every_screen(german, club):
    found, components, addresses = [], set(), set()
    for stop in windows.tour(german, club):
        components.add(stop.component)
        addresses.add(stop.address)
        for screen in on_each_screen(german.page):
            found += [f"{stop.name} at {screen}: {misfit}" for misfit in misfits(german.page, screen)]
    assert not found, "\n".join(found)
    assert components - {None} == windows.components_of_the_client()
    assert addresses - {None} == windows.addresses_of_the_client()


def test_each_kind_of_misfit_is_noticed(german):
    page = german.open_flat()
    for phone in on_each_screen(page, SCREENS[:1]):
        assert misfits(page, phone) == []
        for fault, complaint in _FAULTS.items():
            page.evaluate(_ADD_STYLE, fault)
            assert any(misfit.startswith(complaint) for misfit in misfits(page, phone)), fault


def test_large_type_is_the_size_of_a_windows_text(german):
    page = german.open_flat()
    for screen in on_each_screen(page):
        size = page.eval_on_selector(".window p", "(text) => parseFloat(getComputedStyle(text).fontSize)")
        assert size >= screen.type

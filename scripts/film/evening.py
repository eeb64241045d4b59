"""A made-up club evening, entered through the organiser's own forms, on the hall's screen and on a phone."""

import random
from itertools import count
from typing import Any

import httpx

from klaverjas.scoresheet import WrittenHand
from scripts.film import examples
from scripts.film.set import Set
from scripts.film.shot import HEIGHT, WIDTH
from tests.support.secretary import Secretary

_PHONE = (360, 560)
_CARD_POINTS_OF_A_BOOM = 16 * 162
_EVENINGS = count(1)
# The players, their card points and each side's roem.
_HANDS = ((0, 104, (20, 0)), (1, 96, (0, 50)), (0, 71, (0, 20)), (1, 118, (20, 20)), (0, 131, (40, 0)))


class Evening:
    """Its methods are a shot's setup and cues."""

    def in_the_hall(self, on: Set) -> None:
        self._draw(on)
        self._page = on.other_page(f"{self._secretary.home}/hall", WIDTH, HEIGHT)
        on.show_page(self._page)

    def results_come_in(self, on: Set) -> None:
        chance = random.Random(1)
        for boom in self._booms:
            own, roem = chance.randint(1050, 1540), [10 * chance.randint(8, 34) for _ in range(2)]
            points = own + roem[0], _CARD_POINTS_OF_A_BOOM - own + roem[1]
            self._secretary.type_in(boom, points, roem)
        self._page.reload()
        self._page.wait_for_selector(".hall-lines")
        on.show_page(self._page)

    def on_a_phone(self, on: Set) -> None:
        self._draw(on)
        sheet = f"/sheets/{self._booms[0].id}"
        for number, (players, points, roem) in enumerate(_HANDS, start=1):
            hand = WrittenHand(players=players, points=points, roem=roem, pit=None, kraak=0, spades=False)
            change = {"type": "hand", "number": number, "hand": hand.model_dump(), "replacing": None}
            self._secretary.http.post(f"/api{sheet}", json={"change": change}).raise_for_status()
        self._page = on.other_page(sheet, *_PHONE)
        self._page.click("[data-action=next]")
        self._page.locator("[data-part=players] button").last.click()
        self._page.locator("[data-part=roem]").get_by_text("+20").last.click()
        self._page.locator("[data-part=points] input").last.fill("97")
        on.show_page(self._page)

    def write_the_hand(self, on: Set) -> None:
        self._page.click("[data-action=write]")
        self._page.wait_for_selector("[data-action=next]")
        self._page.wait_for_load_state("networkidle")
        on.show_page(self._page)

    def _draw(self, on: Set) -> None:
        http = httpx.Client(base_url=on.address, timeout=None)
        self._secretary = Secretary(http, on.database, f"Secretary {next(_EVENINGS)}")
        self._booms: list[Any] = self._secretary.found(examples.MEMBERS, "De Nel").begin().draw(1)

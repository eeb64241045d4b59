"""The views of the club, the cards and the HUD, along the rehearsal hand."""

from math import pi, sin
from pathlib import Path

from PIL import Image

from klaverjas.rules.cards import DECK
from scripts.studio import LAPTOP, TABLET, own_turn
from scripts.views.shoot import Shoot

_DECK = Path(__file__).parents[2] / "assets" / "built" / "deck"


KLABERJASS = ("klaberjass-bid", "klaberjass-swap", "klaberjass-play")


def along_the_hand(shoot: Shoot) -> None:
    studio = shoot.studio
    shoot.page("idle")
    studio.play_until(lambda update: update["view"]["phase"] == "draw")
    studio.advance(1)
    shoot.page("draw")
    studio.play_until(lambda update: update["view"]["phase"] == "kraak" and update["view"]["turn"] == 2)
    studio.play_until(lambda update: update["view"]["phase"] == "play")
    shoot.page("roem")
    studio.play_until(lambda update: update["view"]["turn"] == 0)
    studio.advance(1.5)
    shoot.page("seat")
    if shoot.wants("tablet"):
        for size in (TABLET, LAPTOP):
            studio.page.set_viewport_size(size)
            studio.direct("stage.fit")
            if size == TABLET:
                shoot.page("tablet")
    if shoot.wants("screens"):
        studio.direct("stage.club.showScreens", _example_prices())
        shoot.page("screens")
        studio.direct("stage.club.showScreens", {"kind": "paintings"})
    shoot.turned("left", pi / 2.6, 0)
    shoot.turned("right", -pi / 2.6, 0)
    shoot.turned("behind", pi, 0)
    shoot.turned("ceiling", 0, 1.1)
    shoot.turned("leaning-in", 0, 0, 1)
    if shoot.wants("late") or shoot.wants("sum"):
        studio.play_until(lambda update: update["view"]["turn"] == 0 and len(update["view"]["hand"]) == 4)
        studio.advance(1.5)
        shoot.page("late")
        studio.play_until(lambda update: update["view"]["phase"] == "hand-over")
        shoot.page("sum")


def _example_prices() -> dict[str, object]:
    def quote(status: str, price: float, change: float) -> dict[str, object]:
        history = [price * (1 + change * (step / 96 - 1) + 0.004 * sin(step / 3)) for step in range(97)]
        return {"status": status, "price": price, "change": change, "history": history}

    coins = {
        "BTC": quote("live", 50_000, 0.02),
        "ETH": quote("live", 2000, -0.03),
        "SOL": quote("stale", 100, 0.01),
    }
    words = {"unavailable": "No price feed", "stale": "Out of date", "period": "Example"}
    return {"kind": "prices", "locale": "en", "words": words, "coins": coins}


def klaberjass(shoot: Shoot) -> None:
    studio = shoot.studio
    for name in KLABERJASS:
        studio.play_until(own_turn(name.removeprefix("klaberjass-")))
        studio.direct("table.pacer.proceed")
        studio.advance(1.5)
        shoot.page(name)


def deck_sheet(path: Path) -> None:
    width, height, gap = 220, 400, 12
    sheet = Image.new("RGB", (9 * (width + gap) + gap, 4 * (height + gap) + gap), "#0d3524")
    places = {card: (index % 8, index // 8) for index, card in enumerate(DECK)} | {"back": (8, 0)}
    for card, (column, row) in places.items():
        picture = Image.open(_DECK / f"{card}.webp").resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(picture, (gap + column * (width + gap), gap + row * (height + gap)))
    sheet.save(path)

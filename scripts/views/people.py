"""Close-ups of the figures and their hands, and strips of consecutive frames of what they do."""

from collections.abc import Callable
from math import cos, radians, sin

from PIL import Image
from playwright.sync_api import ViewportSize

from assets.recipes.club.measures import SIDE_SEATS_DEGREES
from klaverjas.tables.figures import GUESTS
from scripts.studio import LAPTOP
from scripts.views.shoot import Lens, Point, Shoot

NEAR, LEFT, FAR, RIGHT = range(4)
NAMES = {LEFT: "mars", FAR: "cheng-yi", RIGHT: "volt"}
SEAT_DEGREES = (0, SIDE_SEATS_DEGREES, 180, -SIDE_SEATS_DEGREES)
HOUSE_CAST = ["guest", "tesla-mars", "cheng-yi", "tesla-volt"]
NINE = ["AS", "KS", "KH", "QH", "9H", "JC", "7C", "AD", "8D"]
TRICK = ["QS", "9S", "JS", "7S"]
EMPTY = {"own": [], "held": [0] * 4, "laid": [None] * 4, "won": [0] * 4} | dict.fromkeys(
    ["dealer", "stock", "winning", "toMove", "trump", "playable"]
)
TILE: ViewportSize = {"width": 456, "height": 342}
STEP = 1 / 60

View = Callable[[Shoot], Image.Image]

EYE = (0, 1.46, 1.3)
# Laid out for the near place.
PORTRAIT = Lens((0.15, 1.25, -0.28), (0, 1.13, 0.92), 42)
FACE = Lens((0, 1.35, -0.4), (0.04, 1.22, 0.86), 20)
OWN_GRIP = Lens(EYE, (-0.215, 1.13, 0.93), 30)
GRIP_SIDES = [Lens(eye, (-0.05, 0.97, 0.69), 42) for eye in ((-0.1, 1.1, 0.33), (0.24, 1.15, 0.85))]
TABLE_FROM_EYE = Lens(EYE, (0, 0.84, 0.1), 54)
DECK_FROM_EYE = Lens(EYE, (0, 0.8, 0.47), 24)
DECK_FROM_AHEAD = Lens((0.08, 1.2, -0.5), (0, 0.96, 0.6), 44)


def around_the_table(shoot: Shoot) -> None:
    stills: dict[str, View] = {
        **{f"figure-{name}": _portrait(place) for place, name in NAMES.items()},
        **{f"figure-{name}": _guest_portrait(name) for name in GUESTS},
        "shuffle": _mid_riffle,
        "beam": _mid_beam,
    }
    sheets: dict[str, View] = {
        "figure-faces": _faces,
        "grip-own": _own_grips,
        "grip-others": _other_grips,
        "strip-shuffle": _dealing_strip(NEAR, DECK_FROM_EYE, start=1.1, steps=6),
        "strip-deal": _dealing_strip(FAR, DECK_FROM_AHEAD, start=2.6, steps=5),
        "strip-pick-up": _pick_up_strip,
        "strip-play": _play_strip,
        "strip-gather": _gather_strip,
        "strip-talon": _talon_strip,
    }
    for name, view in (stills | sheets).items():
        if shoot.wants(name):
            shoot.studio.page.set_viewport_size(TILE if name in sheets else LAPTOP)
            shoot.studio.direct("stage.fit")
            view(shoot).save(shoot.path(name))


def seat_opposite(shoot: Shoot, name: str) -> None:
    shoot.studio.direct("stage.people.invite", name)
    shoot.studio.direct("stage.people.seat", [None, None, name, None])


def _guest_portrait(name: str) -> View:
    def view(shoot: Shoot) -> Image.Image:
        seat_opposite(shoot, name)
        picture = _portrait(FAR)(shoot)
        shoot.studio.direct("stage.people.seat", HOUSE_CAST)
        return picture

    return view


def _faces(shoot: Shoot) -> Image.Image:
    """In thought, at ease, and after the partner's good card."""
    frames = []
    for place in (FAR, LEFT):
        lens, partner, before = _at(place, FACE), (place + 2) % 4, (place + 1) % 4
        laid: list[str | None] = ["TS" if each == before else None for each in range(4)]
        for to_move in (place, partner):
            _settle(shoot, **_holding(8), toMove=to_move, laid=laid, winning=before, trump="H")
            frames.append(shoot.frame(lens))
        laid[partner] = NINE[0]
        _show(shoot, 1.7, own=NINE[1:8], held=[7] * 4, laid=laid, winning=partner, trump="H")
        frames.append(shoot.frame(lens))
    return _sheet(frames, columns=3)


def _portrait(place: int) -> View:
    def view(shoot: Shoot) -> Image.Image:
        _settle(shoot, **_holding(8), toMove=NEAR)
        return shoot.frame(_at(place, PORTRAIT))

    return view


def _own_grips(shoot: Shoot) -> Image.Image:
    frames = []
    for count in range(9, 0, -1):
        _settle(shoot, own=NINE[:count], held=[count, 0, 0, 0])
        frames.append(shoot.frame(OWN_GRIP))
    return _sheet(frames, columns=3)


def _other_grips(shoot: Shoot) -> Image.Image:
    _settle(shoot, held=[0, 8, 5, 2])
    return _sheet([shoot.frame(_at(place, lens)) for lens in GRIP_SIDES for place in NAMES], columns=3)


def _mid_riffle(shoot: Shoot) -> Image.Image:
    _settle(shoot)
    _show(shoot, 1.75, dealer=NEAR)
    return shoot.frame()


def _mid_beam(shoot: Shoot) -> Image.Image:
    _settle(shoot, **_holding(8), toMove=RIGHT)
    _show(shoot, 0.5, own=NINE[:8], held=[8, 8, 8, 7], laid=[None, None, None, TRICK[RIGHT]])
    return shoot.frame()


def _dealing_strip(dealer: int, lens: Lens, start: float, steps: int) -> View:
    def view(shoot: Shoot) -> Image.Image:
        _settle(shoot)
        _show(shoot, start, dealer=dealer)
        return _strip(shoot, _at(dealer, lens), steps)

    return view


def _pick_up_strip(shoot: Shoot) -> Image.Image:
    _settle(shoot)
    _show(shoot, 5.4, dealer=LEFT)
    _show(shoot, 0, **_holding(8))
    return _strip(shoot, TABLE_FROM_EYE, steps=6)


def _play_strip(shoot: Shoot) -> Image.Image:
    _settle(shoot, **_holding(8), toMove=NEAR, playable=NINE[2:5])
    _show(shoot, 0, own=NINE[:3] + NINE[4:8], held=[7, 8, 8, 8], laid=[NINE[3], None, None, None])
    return _strip(shoot, TABLE_FROM_EYE, steps=4)


def _gather_strip(shoot: Shoot) -> Image.Image:
    _settle(shoot, **_holding(7), laid=TRICK)
    _show(shoot, 0, **_holding(7), won=[0, 0, 4, 0])
    return _strip(shoot, TABLE_FROM_EYE, steps=4)


def _talon_strip(shoot: Shoot) -> Image.Image:
    _settle(shoot, own=NINE[:6], held=[6, 0, 6, 0], stock={"turned": "KC", "bottom": None})
    _show(shoot, 0, own=NINE, held=[9, 0, 9, 0], stock={"turned": "KC", "bottom": "9S"})
    return _strip(shoot, TABLE_FROM_EYE, steps=6)


def _holding(count: int) -> dict[str, object]:
    return {"own": NINE[:count], "held": [count] * 4}


def _show(shoot: Shoot, seconds: float, **tableau: object) -> None:
    shoot.studio.direct("stage.show", EMPTY | tableau, False)
    shoot.studio.advance(seconds)


def _settle(shoot: Shoot, **tableau: object) -> None:
    shoot.studio.direct("stage.show", EMPTY | tableau, True)
    shoot.studio.advance(1)


def _at(place: int, lens: Lens) -> Lens:
    def turned(point: Point) -> Point:
        (x, y, z), yaw = point, -radians(SEAT_DEGREES[place])
        return (x * cos(yaw) + z * sin(yaw), y, z * cos(yaw) - x * sin(yaw))

    return Lens(turned(lens.eye), turned(lens.target), lens.fov)


def _strip(shoot: Shoot, lens: Lens, steps: int) -> Image.Image:
    """Twelve frames, `steps` sixtieths of a second apart."""
    frames = []
    for _ in range(12):
        shoot.studio.advance(steps * STEP)
        frames.append(shoot.frame(lens))
    return _sheet(frames, columns=4)


def _sheet(frames: list[Image.Image], columns: int) -> Image.Image:
    width, height = frames[0].size
    sheet = Image.new("RGB", (columns * width, len(frames) // columns * height))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number % columns * width, number // columns * height))
    return sheet

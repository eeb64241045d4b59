"""The film, shot by shot. Lenses are in metres: the viewer sits at +Z, Tesla Mars at -X."""

from collections.abc import Callable

from scripts.film import examples
from scripts.film.set import Set
from scripts.film.shot import FRAMES_A_SECOND, SEAT, Cue, Shot, dolly, eased, held
from scripts.studio import Update, own_turn
from scripts.views.shoot import Lens

Moment = Callable[[Update], object]

POSTER = ("farewell", 0)  # a shot and one of its frames
LEANING = Lens(SEAT.eye, (0, 0.86, 0), 55)


def in_phase(phase: str) -> Moment:
    return lambda update: update["view"]["phase"] == phase


def cards_played(count: int) -> Moment:
    return lambda update: in_phase("play")(update) and sum(update["view"]["card_counts"]) == 32 - count


def at(moment: Moment, then: int = 0, skip: float = 0) -> Cue:
    """Opens at that moment of the hand, or `skip` seconds into the `then` actions that follow it."""

    def setup(on: Set) -> None:
        on.jump_to(moment)
        on.play(then, skip)

    return setup


def empty_chair(on: Set) -> None:
    others = on.studio.updates[0]["cast"][1:]
    on.studio.direct("stage.people.seat", [None, *(each["figure"] for each in others)])


def with_prices(on: Set) -> None:
    empty_chair(on)
    on.studio.direct("stage.club.showScreens", examples.prices())


def window(name: str, loaded: str) -> Cue:
    def setup(on: Set) -> None:
        on.click(f'[data-panel="{name}"]')
        on.page.wait_for_selector(loaded)

    return setup


def roem_is_announced(on: Set) -> None:
    on.jump_to(lambda update: update["seq"] == on.first(in_phase("play"))["seq"] - 1)
    on.play()


def as_a_guest(on: Set) -> None:
    on.click('[data-action="logout"]')
    on.page.wait_for_selector('[data-panel="login"]')


def typing(share: float) -> Cue:
    return lambda on: on.page.fill('[name="login"]', on.login[: round(share * len(on.login))])


def scrolled(pixels: float) -> Cue:
    return lambda on: on.page.eval_on_selector(".book article", "(page, y) => page.scrollTo(0, y)", pixels)


def klaberjass(on: Set) -> None:
    on.turn_to_klaberjass()
    on.jump_to(own_turn("swap"))
    on.play()


SHOTS = (
    Shot(
        "club",
        5,
        dolly(Lens((1.65, 1.75, 2.25), (0, 1.3, 0), 48), Lens((0.55, 1.42, 1.9), (0, 1.15, 0), 45)),
        with_prices,
        caption="club",
        black=((0, 1), (0.8, 0)),
        title=((0.3, 0), (1.1, 1), (2.7, 1), (3.4, 0)),
    ),
    Shot(
        "screens",
        3.5,
        dolly(
            Lens((0.75, 1.6, -1.2), (0.05, 1.74, -2.75), 40),
            Lens((0.3, 1.62, -1.35), (-0.1, 1.74, -2.75), 40),
        ),
        with_prices,
        caption="screens",
        cues={2.4: Set.show_paintings},
    ),
    Shot(
        "draw",
        2.25,
        dolly(Lens((0.14, 1.46, 1.42), (0, 0.93, 0), 50), Lens((0.04, 1.44, 1.33), (0, 0.92, 0), 49)),
        lambda on: on.play(skip=0.7),
        caption="draw",
    ),
    Shot(
        "courts",
        2.5,
        dolly(
            Lens((-0.1, 1.22, 0.9), (-0.07, 0.88, 0.17), 36),
            Lens((0.04, 1.22, 0.9), (0.06, 0.88, 0.17), 36),
        ),
        at(in_phase("draw")),
        caption="deck",
    ),
    Shot(
        "shuffle",
        1.5,
        dolly(Lens((0.3, 1.14, -0.33), (0, 0.99, 0.77), 43), Lens((0.22, 1.12, -0.29), (0, 0.98, 0.77), 43)),
        at(in_phase("draw"), then=1, skip=0.95),
        caption="deal",
    ),
    Shot(
        "deal",
        1.5,
        dolly(Lens((1.08, 1.42, 1.1), (0, 0.99, 0.05), 46), Lens((1.0, 1.42, 1.13), (0, 0.99, 0.05), 45)),
        at(in_phase("draw"), then=1, skip=3.2),
    ),
    Shot(
        "fan",
        2,
        dolly(
            Lens((-0.1, 1.39, 1.28), (-0.2, 1.15, 0.91), 33),
            Lens((-0.16, 1.37, 1.26), (-0.2, 1.15, 0.91), 30),
        ),
        at(in_phase("kraak")),
        caption="trump",
    ),
    Shot(
        "kraak",
        2.75,
        dolly(SEAT, LEANING),
        at(own_turn("kraak")),
        caption="kraak",
        clicks={1.2: '[data-kraak="yes"]'},
        cues={1.25: Set.play},
        hud=True,
    ),
    Shot("roem", 3.5, held(LEANING), roem_is_announced, "roem", hud=True),
    Shot(
        "beam-mars",
        1.5,
        dolly(
            Lens((0.1, 1.2, 0.8), (-0.6, 1.08, -0.25), 42), Lens((0.06, 1.18, 0.76), (-0.55, 1.02, -0.2), 46)
        ),
        at(cards_played(0)),
        caption="beams",
        cues={0.3: Set.play},
    ),
    Shot(
        "beam-cheng-yi",
        1.5,
        dolly(Lens((0.3, 1.2, 0.7), (0, 1.05, -0.75), 32), Lens((0.26, 1.2, 0.68), (0, 0.99, -0.7), 38)),
        at(cards_played(1)),
        cues={0.3: Set.play},
    ),
    Shot(
        "beam-volt",
        1.25,
        dolly(
            Lens((-0.1, 1.2, 0.8), (0.6, 1.08, -0.25), 42), Lens((-0.06, 1.18, 0.76), (0.55, 1.02, -0.2), 46)
        ),
        at(cards_played(2)),
        cues={0.15: Set.play},
    ),
    Shot(
        "turn",
        2.75,
        dolly(SEAT, LEANING),
        at(cards_played(3)),
        caption="turn",
        clicks={0.9: '[data-card][data-legal="false"]'},
        hud=True,
    ),
    Shot(
        "tip",
        3,
        dolly(LEANING, Lens(SEAT.eye, (0, 0.83, 0), 53)),
        at(cards_played(3)),
        caption="tip",
        clicks={0.6: '[data-action="tip"]'},
        cues={0.7: lambda on: on.studio.direct("receive", on.hand.tip_message())},
        hud=True,
    ),
    Shot(
        "rests",
        3,
        dolly(Lens((0.24, 1.3, 1.1), (0, 0.86, 0.3), 37), Lens((0.14, 1.33, 1.1), (0, 0.85, 0.3), 40)),
        at(cards_played(3), then=1, skip=0.1),
        caption="rests",
    ),
    Shot(
        "fifth-trick",
        1.5,
        dolly(Lens((1.0, 1.45, 1.4), (0, 0.98, 0), 40), Lens((0.9, 1.43, 1.4), (0, 0.98, 0), 40)),
        at(cards_played(19), then=1, skip=1),
        caption="tricks",
    ),
    Shot(
        "last-trick",
        2.25,
        dolly(SEAT, LEANING),
        at(cards_played(31), then=1, skip=0.1),
        hud=True,
    ),
    Shot("pit", 4.25, held(LEANING), at(in_phase("hand-over")), "pit", hud=True, freezes_at=0, magnify=1.12),
    Shot(
        "vip",
        4.25,
        held(SEAT),
        as_a_guest,
        caption="vip",
        clicks={0.9: '[data-panel="login"]', 3.1: ".login [type=submit]"},
        cues={1.3 + step / 12: typing(step / 12) for step in range(1, 13)}
        | {3.2: lambda on: on.page.wait_for_selector('[data-action="logout"]')},
        hud=True,
        freezes_at=0,
        magnify=1.25,
    ),
    Shot(
        "scoreboard",
        3,
        held(Lens((1.65, 1.75, 2.1), (0, 1.4, 0), 48)),
        window("scoreboard", ".board table"),
        caption="scoreboard",
        hud=True,
        freezes_at=0,
        magnify=1.25,
        note="Example scores",
    ),
    Shot(
        "handbook",
        4.5,
        held(Lens((0, 1.4, -1.4), (-2.3, 1.5, -2.3), 50)),
        window("handbook", ".book article"),
        caption="handbook",
        clicks={1.2: '.book a[href$="/tricks"]'},
        cues={1.25: lambda on: on.page.wait_for_selector('.book [id="follow-suit"]')}
        | {2.2 + step / FRAMES_A_SECOND: scrolled(440 * eased(step / 30)) for step in range(31)},
        hud=True,
        freezes_at=0,
    ),
    Shot(
        "music",
        3,
        held(Lens((-1.65, 1.75, 2.1), (0, 1.4, 0), 48)),
        window("music", ".stations"),
        caption="music",
        clicks={1: '.stations label:has([value="jazz"])'},
        hud=True,
        freezes_at=0,
        magnify=1.3,
    ),
    Shot(
        "klaberjass",
        2.75,
        dolly(LEANING, Lens(SEAT.eye, (0.06, 0.86, 0), 51)),
        klaberjass,
        caption="klaberjass",
    ),
    Shot(
        "farewell",
        5.5,
        dolly(Lens((-0.2, 1.38, 1.75), (0, 1.12, 0), 46), Lens((-0.4, 1.55, 2.25), (0, 1.15, 0), 46)),
        empty_chair,
        caption="farewell",
        freezes_at=2.5,
        title=((1.7, 0), (2.8, 1)),
        black=((4.5, 0), (5.45, 1)),
    ),
)

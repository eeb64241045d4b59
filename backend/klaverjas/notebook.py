"""A recorded hand on a table in Jupyter. `show_hand` is public; it needs the `notebook` extra."""

import base64
import json
from collections.abc import Iterator, Mapping
from math import pi
from typing import Any

from klaverjas.engine import requests
from klaverjas.engine.played import positions
from klaverjas.rules.cards import Card, for_holding
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import score_hand, tally
from klaverjas.web.shared.bundle import BUILT_CLIENT, Bundle

try:
    import ipywidgets
    import pythreejs as three
except ImportError as error:
    raise ImportError('klaverjas.notebook needs the notebook extra: pip install ".[notebook]"') from error

__all__ = ["show_hand"]

# In card widths, with the table's centre as the origin, clockwise from seat 0 in front.
_CARD_HEIGHT = 20 / 11
_HANDS = ((0.0, 3.7), (-4.6, 0.0), (0.0, -3.7), (4.6, 0.0))
_TRICK = ((0.0, 1.1), (-1.2, 0.0), (0.0, -1.1), (1.2, 0.0))
_CARD_STEP = 0.46
_SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def show_hand(record: Mapping[str, Any] | str) -> Any:
    """A widget with all cards open and a slider through the play.

    `record` is one line of `klaverjas hands export`, as text or parsed. One that is no whole,
    legal hand raises a ValueError that names the cause.
    """
    fields = json.loads(record) if isinstance(record, str) else record
    if not isinstance(fields, Mapping):
        raise ValueError("a recorded hand is a JSON object")
    request = requests.parse(json.dumps({**fields, "op": "score"}))
    assert isinstance(request, requests.AnyScore)
    hands = positions(request)

    bundle = Bundle(BUILT_CLIENT)
    meshes = {card: _card_mesh(card, bundle) for cards in request.hands for card in cards}
    slider = ipywidgets.IntSlider(max=len(request.plays), description="Cards", layout={"width": "860px"})
    caption = ipywidgets.Label()

    def show(_: object = None) -> None:
        spots = dict(_spots(hands[slider.value]))
        for card, mesh in meshes.items():
            mesh.visible = card in spots
            mesh.position = spots.get(card, mesh.position)
        caption.value = _caption(hands[slider.value])

    slider.observe(show, "value")
    show()
    return ipywidgets.VBox([_table(list(meshes.values())), slider, caption])


def _spots(hand: Hand) -> Iterator[tuple[Card, tuple[float, float, float]]]:
    course = hand.course
    stride = len(_HANDS) // course.seats
    for seat in range(course.seats):
        held = for_holding(hand.held_by(seat), course.trump)
        x, z = _HANDS[seat * stride]
        for index, card in enumerate(held):
            yield card, (x + (index - (len(held) - 1) / 2) * _CARD_STEP, 0.01 * (index + 1), z)
    for laid in course.trick or (course.tricks[-1].cards if course.tricks else ()):
        x, z = _TRICK[laid.seat * stride]
        yield laid.card, (x, 0.01, z)


def _caption(hand: Hand) -> str:
    course = hand.course
    assert course.trump is not None
    gathered = tally(course)
    parts = [
        f"Seat {course.maker} plays {_SUIT_SIGNS[course.trump]}",
        f"points {gathered.points}",
        f"roem {gathered.roem}",
    ]
    parts.append(
        f"score {score_hand(course).score}" if course.is_played_out else f"seat {course.turn} to play"
    )
    return " · ".join(parts)


def _card_mesh(card: Card, bundle: Bundle) -> Any:
    picture = (bundle.folder / bundle.address(f"../assets/built/deck/{card}.webp")).read_bytes()
    texture = three.ImageTexture(
        imageUri=f"data:image/webp;base64,{base64.b64encode(picture).decode()}", anisotropy=8
    )
    return _lying(three.PlaneBufferGeometry(1, _CARD_HEIGHT), three.MeshBasicMaterial(map=texture))


def _table(cards: list[Any]) -> Any:
    baize = _lying(
        three.CircleBufferGeometry(7, 96), three.MeshStandardMaterial(color="#17603c", metalness=0)
    )
    rail = _lying(three.TorusBufferGeometry(7.2, 0.45, 12, 96), three.MeshStandardMaterial(color="#5a2f18"))
    lamp = three.PointLight(color="#ffe9c4", position=(0, 7, 1), intensity=1.1)
    camera = three.PerspectiveCamera(position=(0, 13.5, 6.5), fov=38, aspect=860 / 560)
    camera.lookAt((0, 0, 0))
    scene = three.Scene(
        children=[baize, rail, lamp, three.AmbientLight(intensity=0.4), *cards], background="#120c08"
    )
    controls = [three.OrbitControls(controlling=camera)]
    return three.Renderer(
        scene=scene, camera=camera, controls=controls, width=860, height=560, antialias=True
    )


def _lying(geometry: Any, material: Any) -> Any:
    mesh = three.Mesh(geometry, material)
    mesh.rotateX(-pi / 2)
    return mesh

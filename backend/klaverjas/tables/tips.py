"""The Tip: the computer player's choice, made from the asking seat's own view."""

from dataclasses import dataclass
from typing import Literal

from klaverjas.rules.actions import Move
from klaverjas.tables.friends import FriendsTable
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.visit import Visit
from klaverjas.thinking.pool import BotPool


@dataclass(frozen=True)
class Tip:
    seq: int
    move: Move
    reason: str
    params: dict[str, str | int | float]
    type: Literal["tip"] = "tip"


async def tip_for(visit: Visit, game_id: str, seq: int, bots: BotPool) -> Tip:
    table, seat = visit.seated_at(game_id)
    if isinstance(table, FriendsTable):
        raise DeclinedError("no-tip", "there is no Tip among friends")
    if not visit.visitor.gets_tips:
        raise DeclinedError("tip-for-members", "the Tip is for members and VIPs")
    table.check_moment(seq)
    view = table.view_of(seat)
    if not view.legal:
        raise DeclinedError("not-your-turn", "there is nothing for you to decide")
    decision = await bots.decide(view, "master")
    if decision is None:
        raise DeclinedError("no-tip", "no computer player was free to think about it")
    return Tip(seq, decision.action, decision.reason.code, dict(decision.reason.params))

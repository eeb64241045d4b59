"""The Tip: the computer player's choice, made from the asking seat's own view."""

from dataclasses import dataclass
from typing import Literal

from klaverjas.bots.levels import ADVICE_DEALS
from klaverjas.bots.reasons import Explanation
from klaverjas.players.visitor import Visitor
from klaverjas.rules.actions import Move
from klaverjas.rules.view import seat_view
from klaverjas.tables.changes import play
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import TableState
from klaverjas.thinking.pool import BotPool


@dataclass(frozen=True)
class Tip:
    seq: int
    move: Move
    why: Explanation
    type: Literal["tip"] = "tip"


async def tip_for(visitor: Visitor, table: TableState, moment: tuple[str, int], bots: BotPool) -> Tip:
    seat = play.own_seat(table, visitor.player)
    if not table.terms.tip:
        raise DeclinedError("no-tip", "there is no Tip at this table")
    if not (visitor.gets_tips or table.terms.coached):
        raise DeclinedError("tip-for-members", "the Tip is for members and VIPs")
    play.check_moment(table, moment)
    view = seat_view(table.game, seat)
    if not view.legal:
        raise DeclinedError("not-your-turn", "there is nothing for you to decide")
    move = await bots.decide(view, "master", ADVICE_DEALS[view.game])
    why = await bots.explain(view, move) if move else None
    # A Tip must not argue against itself, nor teach an odd card where the plain one is as good.
    if why and why.outdone_by:
        move, why = why.outdone_by, await bots.explain(view, why.outdone_by)
    if move is None or why is None:
        raise DeclinedError("no-tip", "no computer player was free to think about it")
    return Tip(table.seq, move, why)

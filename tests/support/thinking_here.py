"""Computer players that think in the test's own process, briefly, for a club without workers."""

from klaverjas.bots.levels import ADVICE_DEALS, STEADY_DEALS
from klaverjas.bots.player import warm_up
from klaverjas.thinking import pool
from klaverjas.thinking.local import LocalWorkers


def think_here(monkeypatch):
    async def analyse(_pool, function, *arguments):
        return function(*arguments)

    async def run(_workers, _seconds, function, *arguments):
        return function(*arguments)

    monkeypatch.setattr(pool.BotPool, "analyse", analyse)
    monkeypatch.setattr(LocalWorkers, "run", run)
    for game, deals in {"klaverjassen": 30, "klaberjass": 6}.items():
        monkeypatch.setitem(ADVICE_DEALS, game, deals)
        monkeypatch.setitem(STEADY_DEALS, game, 2)
    warm_up()

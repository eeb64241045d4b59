"""The policy's network in floats, as PyTorch learns it, and its rounding to the whole numbers that play."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from klaverjas.bots.board.position import Array
from klaverjas.bots.models.policy.features import (
    CARD_FEATURES,
    FEATURE_VALUES,
    SITUATION_FEATURES,
    SUIT_FEATURES,
)
from klaverjas.bots.models.policy.network import (
    FRACTION_BITS,
    POINTS_PER_UNIT,
    SECOND_WIDTH,
    Weights,
    weights_from,
)

_PEAK_RATE, _LAST_RATE = 2e-3, 2e-5
_WEIGHT_DECAY = 0.04
# Large, so that a row which few examples pick moves little.
_EPSILON = 0.3
# Errors count most for cards rated within about this many points of the best.
_FOCUS = 5.0
_LEAST_ATTENTION = 0.1
_TABLES = {"situation": SITUATION_FEATURES, "suit": SUIT_FEATURES, "card": CARD_FEATURES}


class _SumOfRows(torch.autograd.Function):
    """A bag of rows whose gradient is a bag too. PyTorch's own takes half of a step on a processor."""

    @staticmethod
    def forward(context: Any, table: Tensor, bags: Array) -> Tensor:
        context.bags, context.height = bags, len(table)
        return embedding_bag(torch.from_numpy(bags).to(table.device).int(), table, mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = context.bags.ravel()
        bags_by_row = np.argsort(rows, kind="stable") // context.bags.shape[1]
        counts = np.bincount(rows, minlength=context.height)
        bags, starts = (
            torch.from_numpy(each).to(gradient.device) for each in (bags_by_row, counts.cumsum() - counts)
        )
        return embedding_bag(bags, gradient, starts, mode="sum"), None


class Network(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.rows = nn.ModuleDict(
            {name: nn.Embedding(n * FEATURE_VALUES, width) for name, n in _TABLES.items()}
        )
        for rows in self.rows.parameters():
            nn.init.normal_(rows, std=0.03)
        self.first_bias = nn.Parameter(torch.zeros(width))
        self.second = nn.Linear(width, SECOND_WIDTH)
        self.output = nn.Linear(SECOND_WIDTH, 1, bias=False)
        nn.init.kaiming_normal_(self.second.weight)

    def tensor(self, values: Array) -> Tensor:
        return torch.from_numpy(values.copy()).to(self.first_bias.device)

    def _summed(self, name: str, picks: Array) -> Tensor:
        rows = picks + FEATURE_VALUES * np.arange(_TABLES[name], dtype=np.int16)
        summed: Tensor = _SumOfRows.apply(self.rows[name].weight, rows.reshape(len(rows), -1))
        return summed

    def forward(self, choices: Array, options: Array) -> Tensor:
        """Each option's rating, in points."""
        shared = self._summed("situation", choices["situation"]) + self._summed("suit", choices["suits"])
        shared = (shared + self.first_bias).index_select(0, self.tensor(options["choice"]).long())
        first = (shared + self._summed("card", options["card"])).relu_()
        ratings: Tensor = POINTS_PER_UNIT * self.output(self.second(first).relu_())[:, 0]
        return ratings

    @torch.no_grad()
    def rounded(self) -> Weights:
        one = 1 << FRACTION_BITS
        rows = dict(zip(_TABLES, self.rows.parameters(), strict=True))
        layers = {name: rows[name].view(n, FEATURE_VALUES, -1) for name, n in _TABLES.items()} | {
            "first_bias": self.first_bias,
            "second": self.second.weight.view(SECOND_WIDTH, -1, 2).transpose(0, 1),
            "second_bias": self.second.bias * one,
            "output": self.output.weight[0],
        }
        return weights_from({name: (layer * one).round_().cpu().numpy() for name, layer in layers.items()})


class Learner:
    """A network in training, with the state of its optimiser."""

    def __init__(self, width: int) -> None:
        torch.manual_seed(0)
        self.network = Network(width).to("cuda" if torch.cuda.is_available() else "cpu")
        self._optimiser = torch.optim.AdamW(
            self.network.parameters(),
            betas=(0.9, 0.998),
            eps=_EPSILON,
            weight_decay=_WEIGHT_DECAY,
            fused=True,
        )

    def learn(self, choices: Array, options: Array, progress: float) -> None:
        """One step. The rate warms up, and then falls as `progress` goes from 0 to 1."""
        rate = min(progress * 200 + 0.01, 1) * (_LAST_RATE + (_PEAK_RATE - _LAST_RATE) * (1 - progress))
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        torch.autograd.backward(self._loss(choices, options))
        self._optimiser.step()

    def _loss(self, choices: Array, options: Array) -> Tensor:
        """The squared gaps between ratings and results, less the offset that a choice's options share."""
        ratings = self.network(choices, options)
        choice = self.network.tensor(options["choice"]).long()

        def by_choice(values: Tensor, reduce: str) -> Tensor:
            room = values.new_zeros(len(choices))
            return room.scatter_reduce(0, choice, values, reduce, include_self=False)[choice]

        gaps = (ratings - self.network.tensor(options["result"])) / POINTS_PER_UNIT
        with torch.no_grad():
            attention = _LEAST_ATTENTION + ((ratings - by_choice(ratings, "amax")) / _FOCUS).exp()
            attention /= by_choice(attention, "sum")
            offsets = by_choice(attention * gaps, "sum")
        return (attention * (gaps - offsets) ** 2).sum() / 2

    def state(self) -> dict[str, Any]:
        return {"network": self.network.state_dict(), "optimiser": self._optimiser.state_dict()}

    def take_up(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        self._optimiser.load_state_dict(state["optimiser"])

"""A run of self-play and learning, which can be stopped and taken up again."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import torch

from klaverjas.bots.board.position import Array
from klaverjas.bots.models.policy.network import Weights
from klaverjas.files.writing import replacing
from klaverjas.lab.training.policy.examples import examples
from klaverjas.lab.training.policy.learner import Learner
from klaverjas.lab.training.records import Record

HANDS_PER_STEP = 256
_SECONDS_BETWEEN_CHECKPOINTS = 60


class OtherRunError(Exception):
    """The checkpoint is not of the run that was asked for."""


def train_policy(
    hands: int, width: int, records: Sequence[Record], checkpoint: Path, report: Callable[[int], None]
) -> Weights:
    """Learn from so many self-played hands, with the recorded ones spread over the second half.

    The next two steps' hands are played while this one's are learned. `report` gets the hands done so far.
    """
    torch.set_num_threads(1)
    steps, learner, first = max(hands // HANDS_PER_STEP, 2), Learner(width), 0
    run, half = [hands, width, len(records)], steps // 2
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location="cpu")
        if state["run"] != run:
            hands, width, recorded = state["run"]
            raise OtherRunError(
                f"{checkpoint} is of a run with --hands {hands} --width {width} and {recorded} recorded "
                "hands. Give those to go on with it, or delete it."
            )
        learner.take_up(state)
        first = state["step"]

    with ThreadPoolExecutor(2) as player:

        def play(step: int) -> Future[tuple[Array, Array]]:
            recorded = records[step - half :: steps - half] if step >= half else ()
            return player.submit(examples, learner.network.rounded(), HANDS_PER_STEP, step, recorded)

        coming, saved = [play(first), play(first + 1)], time.monotonic()
        for step in range(first, steps):
            played = coming.pop(0).result()
            coming.append(play(step + 2))
            learner.learn(*played, progress=step / steps)
            if time.monotonic() - saved >= _SECONDS_BETWEEN_CHECKPOINTS:
                with replacing(checkpoint) as file:
                    torch.save({"run": run, "step": step + 1, **learner.state()}, file)
                saved = time.monotonic()
            report((step + 1) * HANDS_PER_STEP)
    return learner.network.rounded()

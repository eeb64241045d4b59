"""The matters in which clubs' regulations differ. The first choice of each is the default."""

from typing import Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from klaverjas.rules.house import HouseRules

MOST_ROUNDS: Final = 20
MOST_EVENINGS: Final = 200
MOST_POINTS: Final = 99_999

AS_CLUBS_PLAY: Final = HouseRules(length="boom", kraken=False, schoppen_dubbel=False, roem_in_hand=False)


class Regulations(BaseModel):
    model_config = ConfigDict(frozen=True)

    partners: Literal["changing", "fixed"] = "changing"
    rounds: int = Field(default=3, ge=1, le=MOST_ROUNDS)
    bench: Literal["mean", "fixed"] = "mean"
    bench_points: int = Field(default=1600, ge=0, le=MOST_POINTS)
    absent: Literal["nothing", "fixed", "lowest"] = "nothing"  # for those who have announced it
    absent_points: int = Field(default=5000, ge=0, le=MOST_POINTS)
    season: Literal["sum", "best-sum", "best-mean"] = "sum"
    best: int = Field(default=10, ge=1, le=MOST_EVENINGS)
    least: int = Field(default=5, ge=1, le=MOST_EVENINGS)  # evenings played, where only the best count
    ties: Literal["marsen", "shared"] = "marsen"

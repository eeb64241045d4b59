"""The standings of an evening and of a season, each with how its totals came about."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from klaverjas.competitions.model import Competition, Evening, Minute, Placing
from klaverjas.competitions.regulations import Regulations


@dataclass(frozen=True)
class RoundScore:
    # Someone who sits out and has played no round yet has no mean of their own, and gets that of the others.
    how: Literal["played", "awaited", "missed", "bench-fixed", "bench-mean", "bench-others"]
    points: int = 0
    marsen: int = 0
    penalties: tuple[Minute, ...] = ()

    @property
    def net(self) -> int:
        return self.points - sum(minute.penalty or 0 for minute in self.penalties)


@dataclass(frozen=True)
class EveningScore:
    evening: str
    how: Literal["played", "absent", "absent-fixed", "absent-lowest"]
    total: int = 0
    rounds: tuple[RoundScore, ...] = ()
    counts: bool = True  # for the season

    @property
    def marsen(self) -> int:
        return sum(each.marsen for each in self.rounds)

    @property
    def missed(self) -> int:
        return sum(each.how == "missed" for each in self.rounds)


@dataclass(frozen=True)
class Line:
    people: tuple[str, ...]  # two for a fixed pair whose figures are the same
    total: Fraction
    evenings: tuple[EveningScore, ...]
    is_ranked: bool = True
    place: int | None = None
    is_tied: bool = False  # someone else has the same total
    is_poedel: bool = False

    @property
    def marsen(self) -> int:
        return sum(each.marsen for each in self.evenings)

    @property
    def played(self) -> int:
        return sum(each.how == "played" for each in self.evenings)

    @property
    def best_round(self) -> int:
        rounds = (each for evening in self.evenings for each in evening.rounds)
        return max((each.net for each in rounds if each.how == "played"), default=0)


def of_evening(competition: Competition, evening: Evening) -> list[Line]:
    """Someone who has missed a round has no place, or coming late would win the poedelprijs."""
    scores = _scores_of(evening, competition.regulations)
    fewest = min((score.missed for score in scores.values()), default=0)
    lines = []
    for entrant, score in scores.items():
        has_only_sat_out = evening.is_over and all(each.how != "played" for each in score.rounds)
        is_ranked = score.missed == fewest and not has_only_sat_out
        lines.append(Line((entrant,), Fraction(score.total), (score,), is_ranked))
    return _ranked(competition, lines, is_final=evening.is_over)


def of_season(competition: Competition, evenings: Sequence[Evening]) -> list[Line]:
    """An evening counts once it is over."""
    regulations = competition.regulations
    over = [(evening, _scores_of(evening, regulations)) for evening in evenings if evening.is_over]
    lowest = {evening.id: _lowest(scores.values()) for evening, scores in over}
    lines = []
    for entrant in competition.entrants:
        own = [
            scores.get(entrant) or _absent(evening, entrant, lowest[evening.id], regulations)
            for evening, scores in over
        ]
        if any(each.how != "absent" for each in own):
            lines.append(_season_line(entrant, own, regulations))
    return _ranked(competition, lines, is_final=True)


def by_marsen(lines: Iterable[Line]) -> list[Line]:
    return sorted((line for line in lines if line.marsen), key=lambda line: -line.marsen)


@lru_cache(maxsize=256)
def _scores_of(evening: Evening, regulations: Regulations) -> dict[str, EveningScore]:
    placed: dict[str, dict[int, Placing]] = defaultdict(dict)
    for placing in evening.placings:
        placed[placing.entrant][placing.round] = placing
    penalties, everyones = defaultdict(list), _mean(evening.placings)
    for minute in evening.penalties:
        penalties[minute.entrant, minute.round].append(minute)
    scores = {}
    for entrant, own in placed.items():
        if evening.attendance.get(entrant) != "here" and not any(each.number for each in own.values()):
            continue  # ticked by mistake, and drawn to sit out
        bench = _bench(_mean(own.values()), everyones, regulations)
        rounds = tuple(
            replace(_round(own.get(number), bench), penalties=tuple(penalties[entrant, number]))
            for number in range(1, evening.drawn + 1)
        )
        scores[entrant] = EveningScore(evening.id, "played", sum(each.net for each in rounds), rounds)
    return scores


def _mean(placings: Iterable[Placing]) -> int | None:
    """A half goes up."""
    points = [placing.points for placing in placings if placing.points is not None]
    return (2 * sum(points) + len(points)) // (2 * len(points)) if points else None


def _bench(own_mean: int | None, everyones: int | None, regulations: Regulations) -> RoundScore:
    if regulations.bench == "fixed":
        return RoundScore("bench-fixed", regulations.bench_points)
    return (
        RoundScore("bench-others", everyones or 0) if own_mean is None else RoundScore("bench-mean", own_mean)
    )


def _round(placing: Placing | None, bench: RoundScore) -> RoundScore:
    if placing is None:
        return RoundScore("missed")
    if placing.number is None:
        return bench
    if placing.points is None:
        return RoundScore("awaited")
    return RoundScore("played", placing.points, placing.marsen or 0)


def _lowest(scores: Iterable[EveningScore]) -> int:
    """Of those who missed no round, or someone who came for the last would set it."""
    return min((each.missed, each.total) for each in scores)[1]


def _absent(evening: Evening, entrant: str, lowest: int, regulations: Regulations) -> EveningScore:
    if evening.attendance.get(entrant) != "announced" or regulations.absent == "nothing":
        return EveningScore(evening.id, "absent", counts=False)
    if regulations.absent == "fixed":
        return EveningScore(evening.id, "absent-fixed", regulations.absent_points)
    return EveningScore(evening.id, "absent-lowest", lowest)


def _season_line(entrant: str, own: list[EveningScore], regulations: Regulations) -> Line:
    best = sorted((each for each in own if each.counts), key=lambda each: -each.total)
    if regulations.season != "sum":
        best = best[: regulations.best]
    counted = {each.evening for each in best}
    line = Line(
        (entrant,),
        Fraction(sum(each.total for each in best), len(best) if regulations.season == "best-mean" else 1),
        tuple(replace(each, counts=each.evening in counted) for each in own),
    )
    return replace(line, is_ranked=regulations.season == "sum" or line.played >= regulations.least)


def _ranked(competition: Competition, singles: Iterable[Line], *, is_final: bool) -> list[Line]:
    def merit(line: Line) -> tuple[object, ...]:
        tie_break = (line.marsen, line.best_round) if competition.regulations.ties == "marsen" else ()
        return line.is_ranked, line.total, *tie_break

    by_name = sorted(singles, key=lambda line: competition.name_of(line.people[0]).casefold())
    lines = sorted(_paired(competition, {line.people[0]: line for line in by_name}), key=merit, reverse=True)
    places: dict[object, int] = {}
    for number, line in enumerate(lines, start=1):
        if line.is_ranked:
            places.setdefault(merit(line), number)
    totals, last = Counter(line.total for line in lines if line.is_ranked), max(places.values(), default=1)
    return [
        replace(line, place=place, is_tied=totals[line.total] > 1, is_poedel=is_final and 1 < place == last)
        if (place := places.get(merit(line)))
        else line
        for line in lines
    ]


def _paired(competition: Competition, lines: Mapping[str, Line]) -> list[Line]:
    found: dict[str, Line] = {}
    for entrant, line in lines.items():
        partner = (
            competition.entrants[entrant].partner if competition.regulations.partners == "fixed" else None
        )
        if partner in found and _figures(found[partner]) == _figures(line):
            found[partner] = replace(line, people=(partner, entrant))
        else:
            found[entrant] = line
    return list(found.values())


def _figures(line: Line) -> list[object]:
    return [
        (it.how, it.total, it.marsen, [(each.points, each.net) for each in it.rounds]) for it in line.evenings
    ]

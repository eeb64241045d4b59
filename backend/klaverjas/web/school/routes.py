"""What the pages `/learn` and `/puzzles` ask for. All of it is free for guests."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from klaverjas import presets
from klaverjas.bots.reasons import Theme
from klaverjas.players.credentials import guests
from klaverjas.results.school import COACHED_GAME
from klaverjas.review import kept
from klaverjas.review.analyses import BusyError
from klaverjas.review.kept import Mistake
from klaverjas.rules.actions import Move
from klaverjas.rules.counting import Count, count_of
from klaverjas.rules.game import GameSettings
from klaverjas.school.exercise import Exercise
from klaverjas.school.lessons import Lesson, Texts, lessons
from klaverjas.school.own_puzzles import exercise_of, id_of, next_mistake
from klaverjas.school.puzzles import level_after, next_puzzle, puzzles
from klaverjas.school.teacher import Answer, Teacher, Updates
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players import schooling
from klaverjas.tables import opening
from klaverjas.tables.notices import Character
from klaverjas.tables.state import Chair
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import TheVisitor
from klaverjas.web.shared.security import refuse_other_sites
from klaverjas.web.table.own_tables import Link, open_by_link

router = APIRouter(prefix="/_room/school", include_in_schema=False)

_OWN_PAGES = [Depends(refuse_other_sites)]


class Attempt(BaseModel):
    model_config = ConfigDict(extra="forbid")

    move: Annotated[Move, Field(discriminator="type")]
    is_first: bool = True


@dataclass(frozen=True)
class Listed:
    name: str
    title: Texts
    is_done: bool


@dataclass(frozen=True)
class School:
    cast: tuple[Character, ...]
    lessons: list[Listed]
    has_played_game: bool
    themes: list[Theme]  # of the puzzles


@dataclass(frozen=True)
class LessonStep:
    ask: Texts
    done: Texts
    updates: Updates
    known: Count | None  # where the step turns on tricks that the pupil has not seen


@dataclass(frozen=True)
class SetPuzzle:
    id: str
    theme: Theme
    difficulty: int | None  # None for one from the player's own game
    updates: Updates
    known: Count
    # The player's.
    level: int
    solved: int


@router.get("")
async def school(visitor: TheVisitor, site: TheSite) -> School:
    done = await transact(site.database, schooling.lessons_of, visitor.player)
    listed = [Listed(name, lesson.title, name in done) for name, lesson in lessons().items()]
    themes = sorted({puzzle.theme for puzzle in puzzles().values()})
    return School(site.teacher.cast, listed, COACHED_GAME in done, themes)


@router.get("/lessons/{name}")
async def lesson(name: str, site: TheSite) -> list[LessonStep]:
    return [
        LessonStep(
            step.ask,
            step.done,
            step.exercise.opening(site.teacher.cast),
            count_of(step.exercise.view) if step.shows_known else None,
        )
        for step in _lesson(name).steps
    ]


@router.post("/lessons/{name}/{step}", dependencies=_OWN_PAGES)
async def try_step(name: str, step: int, attempt: Attempt, visitor: TheVisitor, site: TheSite) -> Answer:
    steps = _lesson(name).steps
    if not 0 <= step < len(steps):
        raise HTTPException(404, f"This lesson's steps are 0 to {len(steps) - 1}.")

    def finish(connection: Connection) -> None:
        guests.enrol(connection, visitor, site.now())
        schooling.finish_lesson(connection, visitor.player, name, site.now())

    answer = await _answer(site.teacher, steps[step].exercise, attempt.move)
    if answer.is_right and step == len(steps) - 1:
        await transact(site.database, finish)
    return answer


@router.post("/game", dependencies=_OWN_PAGES)
async def coached_game(request: Request, visitor: TheVisitor, site: TheSite) -> Link:
    chairs = {0: Chair(visitor.player, site.now())}
    table = opening.lay(presets.COACHED, GameSettings(level="beginner"), chairs, site.now())
    return await open_by_link(table, visitor, request, site)


@router.get("/puzzle")
async def puzzle(
    visitor: TheVisitor, site: TheSite, theme: Theme | Literal["own"] | None = None
) -> SetPuzzle:
    tries = await transact(site.database, schooling.tries_of, visitor.player)
    level, solved = level_after(tries), sum(each.solved for each in tries)
    mistakes = (
        await transact(site.database, kept.wrong_cards_of, visitor.player) if theme in (None, "own") else []
    )
    if mistake := next_mistake(mistakes, tries, site.now(), is_asked=theme == "own"):
        exercise, about, difficulty = await _own_exercise(site, mistake), mistake.theme, None
    else:
        found = next_puzzle(visitor.player, tries, level, None if theme == "own" else theme)
        exercise, about, difficulty = found.exercise, found.theme, found.difficulty
    updates = exercise.opening(site.teacher.cast)
    return SetPuzzle(exercise.id, about, difficulty, updates, count_of(exercise.view), level, solved)


@router.post("/puzzles/{name}", dependencies=_OWN_PAGES)
async def try_puzzle(name: str, attempt: Attempt, visitor: TheVisitor, site: TheSite) -> Answer:
    if name in puzzles():
        exercise = puzzles()[name].exercise
    else:
        mistakes = await transact(site.database, kept.wrong_cards_of, visitor.player)
        exercise = await _own_exercise(site, next((it for it in mistakes if id_of(it) == name), None))
    answer = await _answer(site.teacher, exercise, attempt.move)
    tried = schooling.Try(name, answer.is_right, site.now())

    def note(connection: Connection) -> None:
        guests.enrol(connection, visitor, site.now())
        schooling.note_try(connection, visitor.player, tried)

    if attempt.is_first:
        await transact(site.database, note)
    return answer


async def _own_exercise(site: Site, mistake: Mistake | None) -> Exercise:
    try:
        hand = await site.replays.of((mistake.game_id, mistake.seat, mistake.hand)) if mistake else None
    except BusyError as error:
        raise HTTPException(503, str(error)) from None
    if mistake is None or hand is None:
        raise HTTPException(404, "There is no such puzzle.")
    return exercise_of(mistake, hand)


def _lesson(name: str) -> Lesson:
    if name not in lessons():
        raise HTTPException(404, "There is no such lesson.")
    return lessons()[name]


async def _answer(teacher: Teacher, exercise: Exercise, move: Move) -> Answer:
    if move not in exercise.view.legal:
        raise HTTPException(422, "move: the rules do not allow it here")
    return await teacher.answer(exercise, move)

"""Worksheets, and the pictures that a notebook shows."""
from collections.abc import Iterable
from contextlib import suppress
from ctypes import c_size_t, c_void_p

from ._library import Option, PuzzleError, Session, checked
from ._signatures import Puzzles, Sheet, takes


def text_of(puzzles: Puzzles) -> str:
    """A result stands for its puzzle, and a repair or a minimum for the one that it made."""
    if isinstance(puzzles, Iterable) and not isinstance(puzzles, str | bytes):
        return "\n\n".join(map(text_of, puzzles))
    texts = (getattr(puzzles, name, None) for name in ("repaired", "minimized", "puzzle"))
    return checked(next(filter(None, texts), puzzles))


def result_for_key(session: Session, puzzle: c_void_p) -> c_void_p:
    if session.options.get("steps"):
        with suppress(PuzzleError):  # a puzzle that has no steps still has an answer
            return session.make("result", "explain", puzzle, session.settings)
    return session.make("result", "solve", puzzle, session.settings)


@takes(Sheet)
def sheet(puzzles: Puzzles, **options: Option) -> str:
    """A worksheet with its answer key, which points out any puzzle that is not good.
    `puzzles` may be what `generate` gave, or hold texts and results. "## Text" opens a section."""
    with Session({**options, "limit": 1}) as session:
        read, results = [], []
        for puzzle in session.read(text_of(puzzles)):
            if isinstance(puzzle, PuzzleError):
                raise puzzle
            read.append(puzzle)
            results.append(result_for_key(session, puzzle))
        pointers = c_void_p * len(read)
        return session.text("sheet", pointers(*read), pointers(*results), c_size_t(len(read)),
                            session.settings)


def picture(puzzle: str) -> str:
    """It has no key, so no time is spent on solving."""
    return sheet(puzzle, format="svg", budget=1)

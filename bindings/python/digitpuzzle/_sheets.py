"""Worksheets, and the pictures that a notebook shows."""
from collections.abc import Iterable
from ctypes import c_size_t, c_void_p

from ._library import Option, PuzzleError, Session, joined


def sheet(puzzles: str | Iterable[str], **options: Option) -> str:
    """A worksheet with its answer key, which points out any puzzle that is not good.
    A line "## Text" opens a section."""
    with Session({**options, "limit": 1}) as session:
        read, results = [], []
        for puzzle in session.read(joined(puzzles, "\n\n")):
            if isinstance(puzzle, PuzzleError):
                raise puzzle
            task = "explain" if options.get("steps") else "solve"
            read.append(puzzle)
            results.append(session.make("result", task, puzzle, session.settings))
        pointers = c_void_p * len(read)
        return session.text("sheet", pointers(*read), pointers(*results), c_size_t(len(read)),
                            session.settings)


def picture(puzzle: str) -> str:
    """It has no key, so no time is spent on solving."""
    return sheet(puzzle, format="svg", budget=1)

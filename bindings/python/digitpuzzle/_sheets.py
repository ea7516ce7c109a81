"""Worksheets, and the pictures that a notebook shows."""
import warnings
from collections.abc import Iterable
from ctypes import c_size_t, c_void_p

from ._library import Option, PuzzleError, Session, checked
from ._signatures import Puzzles, Sheet, takes


def text_of(puzzles: Puzzles) -> str:
    """A result stands for its puzzle, and a repair or a minimum for the one that it made."""
    if isinstance(puzzles, Iterable) and not isinstance(puzzles, str | bytes):
        return "\n\n".join(map(text_of, puzzles))
    texts = (getattr(puzzles, name, None) for name in ("repaired", "minimized", "puzzle"))
    comment = getattr(puzzles, "comment", None)
    return (f"{comment}\n" if comment else "") + checked(next(filter(None, texts), puzzles))


def _write(puzzles: Puzzles, options: dict[str, Option]) -> tuple[str, list[str]]:
    with Session("sheet", options) as session:
        read, results = [], []
        for puzzle in session.read(text_of(puzzles)):
            if isinstance(puzzle, PuzzleError):
                raise puzzle
            read.append(puzzle)
            results.append(session.make("result", "key", puzzle, session.settings))
        pointers = c_void_p * len(read)
        return (session.text("sheet", pointers(*read), pointers(*results), c_size_t(len(read)),
                             session.settings),
                [session.text("result_warning", result) for result in results])


@takes(Sheet)
def sheet(puzzles: Puzzles, **options: Option) -> str:
    """A worksheet with its answer key. Each puzzle that is not good gives a UserWarning.
    `puzzles` may be what `generate` gave, or hold texts and results. "## Text" opens a section."""
    text, faults = _write(puzzles, options)
    for number, fault in enumerate(faults, 1):
        if fault:
            warnings.warn(f"{number}: {fault}", stacklevel=2)
    return text


def picture(puzzle: str) -> str:
    """It has no key, so no time is spent on solving."""
    return _write(puzzle, {"format": "svg", "budget": 1})[0]

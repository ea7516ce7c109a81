"""Solve, check, repair, generate and explain arithmetic puzzles with missing digits.

Options are those of the command, with underscores: `lone_zero=True`, `class_="P=2357"`,
`time_limit=2.5`. An option of another task is an error. A task uses one thread.
"""
import random
from collections.abc import Mapping, Sequence
from ctypes import c_size_t
from dataclasses import replace
from typing import Any, get_args

from . import _signatures
from ._contest import cases, contest, grade
from ._library import Option, PuzzleError, Session, encoded, joined, library
from ._sheets import sheet
from ._signatures import Style, Words, takes
from .results import (Check, Count, Explanation, Fault, Generated, Grades, Item, Listing, Minimum,
                      NewPuzzle, Puzzle, Repair, Solutions, Step)

__all__ = [
    "Check", "Count", "Explanation", "Fault", "Generated", "Grades", "Listing", "Minimum",
    "NewPuzzle", "Puzzle", "PuzzleError", "Repair", "Solutions", "Step", "cases", "check",
    "compose", "contest", "count", "discover", "draw", "explain", "generate", "grade", "minimize",
    "parse", "read", "repair", "sheet", "solve",
]
__version__: str = library.dpz_version().decode()

_STYLES = get_args(Style)
_WITH_RULES = 1 << 8


@takes(_signatures.Text)
def parse(text: str, **options: Option) -> Puzzle:
    """Reads a text that holds exactly one puzzle, in any notation."""
    with Session("read", options) as session:
        return Puzzle(**session.fields("puzzle_json", session.parse(text)))


@takes(_signatures.Text)
def read(text: str, **options: Option) -> list[Puzzle | PuzzleError]:
    """Reads any number of puzzles. One that is bad gives an error in its place."""
    with Session("read", options) as session:
        return [puzzle if isinstance(puzzle, PuzzleError)
                else Puzzle(**session.fields("puzzle_json", puzzle))
                for puzzle in session.read(text)]


@takes(_signatures.Draw)
def draw(text: str, style: Style = "line", fill: str = "", **options: Option) -> str:
    """`fill` has a character for each cell: what it shows, or a space to leave it."""
    if style not in _STYLES:
        raise PuzzleError(f"the style is one of {', '.join(_STYLES)}")
    with Session("read", options) as session:
        puzzle = session.parse(text)
        if len(fill) > (cells := library.dpz_puzzle_cell_count(puzzle)):
            raise PuzzleError(f"the fill takes one character a cell, {cells} at most")
        return session.text("draw", puzzle, encoded(fill), None, _STYLES.index(style) | _WITH_RULES)


def _answer(task: str, text: str, options: dict[str, Option]) -> Any:
    with Session(task, options) as session:
        puzzle = session.parse(text)
        result = session.make("result", task, puzzle, session.settings)
        return session.fields("result_json", puzzle, result, session.settings)


@takes(_signatures.Solve)
def solve(text: str, **options: Option) -> Solutions:
    """Lists solutions, up to `limit`, and answers the puzzle's question."""
    return Solutions(**_answer("solve", text, options))


@takes(_signatures.Play)
def count(text: str, **options: Option) -> Count:
    """Counts solutions, often without going through them."""
    return Count(**_answer("count", text, options))


@takes(_signatures.Text)
def check(text: str, **options: Option) -> Check:
    """Says whether there is exactly one solution, and what is loose or spare."""
    return Check(**_answer("check", text, options))


@takes(_signatures.Repair)
def repair(text: str, **options: Option) -> Repair:
    """The first good puzzle at the fewest changes. With `all` or a `limit`, also a list of them."""
    return Repair(**_answer("repair", text, options))


@takes(_signatures.Minimize)
def minimize(text: str, **options: Option) -> Minimum:
    """The first good puzzle with the fewest of the shown digits."""
    return Minimum(**_answer("minimize", text, options))


def _with_steps(fields: Any) -> Any:
    return fields | {"steps": [Step(**_with_steps(step)) for step in fields.get("steps", [])]}


@takes(_signatures.Play)
def explain(text: str, **options: Option) -> Explanation:
    """Solves as a person would."""
    return Explanation(**_with_steps(_answer("explain", text, options)))


def _listing(item: type[Item], function: str, options: dict[str, Option],
             *arguments: object) -> Listing[Item]:
    with Session("generate" if item is Generated else function, options) as session:
        series = session.make("series", function, *arguments, session.settings)
        found = session.drain(series, limit_is_for_each=item is Generated)
        return Listing(puzzles=[item(**fields) for fields in found.pop("puzzles")], **found)


@takes(_signatures.Generate)
def generate(kind: str | Sequence[str] | None = None, *, seed: int | str | None = None,
             **options: Option) -> Listing[Generated]:
    """New good puzzles, by `kind` or by `curriculum` and `year`.
    The time limit is for each. Without a `seed`, each call draws one, and the result has it."""
    seed = random.getrandbits(63) if seed is None else seed
    made = _listing(Generated, "series_new", {"kind": kind, "seed": seed, **options})
    return replace(made, seed=seed)


@takes(_signatures.Compose)
def compose(words: Words, **options: Option) -> Listing[NewPuzzle]:
    """Every good sum of these words. With values for them, every doubly true one."""
    if isinstance(words, Mapping):
        words = [f"{word} {value}" for word, value in words.items()]
    text = encoded(joined(words, "\n"))
    return _listing(NewPuzzle, "compose", options, text, c_size_t(len(text)))


@takes(_signatures.Discover)
def discover(kind: str, **options: Option) -> Listing[NewPuzzle]:
    """Every good puzzle of a kind and size that has the `clues`, `only` or `theme` asked for."""
    return _listing(NewPuzzle, "discover", {"kind": kind, **options})

"""What the functions give. A result has the fields of the command's --json."""
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from html import escape
from typing import Any, Generic, Literal, TypeVar

from ._sheets import picture

Verdict = Literal["unique", "none", "many", "unknown"]


def _in_html(value: object) -> str:
    if isinstance(value, Step):
        return escape(value.text) + _in_html(value.steps)
    if isinstance(value, list) and value and not isinstance(value[0], int):
        return "<ol>" + "".join(f"<li>{_in_html(item)}</li>" for item in value) + "</ol>"
    return "" if value == [] else escape(str(value))


@dataclass(frozen=True, kw_only=True)
class Result:
    """`puzzle` is the canonical line. A notebook shows it as a picture, above the fields."""
    puzzle: str
    note: str | None = None

    def _pictured(self) -> str:
        return self.puzzle

    def _repr_svg_(self) -> str:
        return picture(self._pictured())

    def _repr_html_(self) -> str:
        cell = 'style="text-align: left; vertical-align: top"'
        shown = [one.name for one in fields(self)
                 if one.repr and not (one.default is None and getattr(self, one.name) is None)]
        rows = [f"<tr><th {cell}>{name}</th><td {cell}>{_in_html(getattr(self, name))}</td></tr>"
                for name in shown]
        return f'{self._repr_svg_()}<table>{"".join(rows)}</table>'


@dataclass(frozen=True, kw_only=True)
class Puzzle(Result):
    """The cells, the numbers and the grid are as docs/library.md describes them."""
    line: int
    heading: str | None
    comment: str | None
    base: int
    rules: str
    cells: list[dict[str, Any]] = field(repr=False)
    numbers: list[dict[str, int]] = field(repr=False)
    grid: list[list[dict[str, Any]]] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Count(Result):
    count: int
    exact_count: str
    complete: bool


@dataclass(frozen=True, kw_only=True)
class Reply(Result):
    """These are None unless the puzzle has a question."""
    answers: list[str] | None = None
    answers_complete: bool | None = None
    answer_verdict: Verdict | None = None


@dataclass(frozen=True, kw_only=True)
class Solutions(Count, Reply):
    solutions: list[str]
    letters: list[dict[str, int | str]]


@dataclass(frozen=True, kw_only=True)
class Check(Reply):
    verdict: Verdict
    solutions: list[str]
    complete: bool
    spare: list[int] | None = None
    loose: list[int] | None = None


@dataclass(frozen=True, kw_only=True)
class Change(Reply):
    solution: str | None
    proven: bool
    lower_bound: int | None


@dataclass(frozen=True, kw_only=True)
class Repair(Change):
    repaired: str | None
    changes: int | None
    repairs: list[str] | None = None
    """With `all`: the good puzzles at the fewest changes, and whether those are all."""
    complete: bool | None = None

    def _pictured(self) -> str:
        return self.repaired or self.puzzle


@dataclass(frozen=True, kw_only=True)
class Minimum(Change):
    minimized: str | None
    clues: int | None

    def _pictured(self) -> str:
        return self.minimized or self.puzzle


@dataclass(frozen=True, kw_only=True)
class Step:
    rule: str
    text: str
    cells: list[dict[str, Any]]
    reads: list[int]
    steps: list["Step"]


@dataclass(frozen=True, kw_only=True)
class Explanation(Reply):
    verdict: Verdict
    level: int | None
    solution: str | None
    steps: list[Step]
    open: list[int]
    complete: bool


@dataclass(frozen=True, kw_only=True)
class NewPuzzle(Result):
    """It has no level if grading was cut short."""
    solution: str
    clues: int
    level: int | None


@dataclass(frozen=True, kw_only=True)
class Generated(NewPuzzle):
    blanks: int
    steps: int | None
    comment: str | None = None
    """The request, or the start of a sheet. `sheet` reads it."""


Item = TypeVar("Item", bound=NewPuzzle)


@dataclass(frozen=True, kw_only=True)
class Listing(Generic[Item]):
    """It is not complete if the time ran out. The note says which words were left out.
    The seed of generated puzzles gives them again."""
    puzzles: list[Item]
    complete: bool
    note: str | None
    seed: int | str | None = None

    def __iter__(self) -> Iterator[Item]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)


@dataclass(frozen=True, kw_only=True)
class Fault:
    """A stray `line` of the output has no `case`, and a case that was skipped has no `line`."""
    case: int | None
    input: str | None
    line: int | None
    why: str


@dataclass(frozen=True, kw_only=True)
class Grades:
    """The output is accepted if there are no faults."""
    right: int
    wrong: int
    faults: list[Fault]

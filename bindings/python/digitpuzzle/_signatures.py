"""What each function takes. They are classes so that the tasks can share their keywords."""
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, ParamSpec, Protocol, TypeVar

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

Span = int | str  # or a range, such as "1-3"
Numbers = int | Sequence[int] | str
Style = Literal["line", "typed", "columns", "letters", "rules", "html"]  # as the DPZ_AS_ values


class HasPuzzle(Protocol):
    @property
    def puzzle(self) -> str: ...


Puzzles = str | HasPuzzle | Iterable[str | HasPuzzle]
Words = str | Iterable[str] | Mapping[str, int]


def takes(parameters: Callable[Parameters, object]) -> Callable[
        [Callable[..., Returned]], Callable[Parameters, Returned]]:
    """Gives a function these parameters, for editors, type checkers and help()."""
    def declare(function: Callable[..., Returned]) -> Callable[Parameters, Returned]:
        returned = inspect.signature(function).return_annotation
        signature = inspect.signature(parameters).replace(return_annotation=returned)
        vars(function)["__signature__"] = signature
        return function
    return declare


@dataclass(kw_only=True)
class Always:
    time_limit: float | None = None
    budget: int | None = None
    lang: str | None = None


@dataclass(kw_only=True)
class Reading(Always):
    find: str | None = None
    largest: int | None = None
    smallest: int | None = None
    skip_text: bool = False
    blank: str | None = None
    class_: str | Sequence[str] | None = None
    base: int | None = None
    cards: str | None = None
    from_: str | None = None
    whole: bool | str = False
    lone_zero: bool = False
    leading_zeros: bool = False
    equal_letters: bool = False
    exclusive: bool = False
    distinct: bool = False
    fractions: bool = False
    signs: str | None = None
    join: bool = False
    brackets: bool = False
    any_order: bool = False
    any_number: bool = False
    left_to_right: bool = False
    products: bool = False
    tiles: str | None = None


@dataclass
class Text(Reading):
    text: str


@dataclass
class Draw(Text):
    style: Style = "line"
    fill: str = ""


@dataclass(kw_only=True)
class Play(Text):
    entered: str | None = None


@dataclass(kw_only=True)
class Solve(Play):
    limit: float | None = None
    all: bool = False


@dataclass(kw_only=True)
class Minimize(Text):
    lock: Numbers | None = None


@dataclass(kw_only=True)
class Repair(Minimize):
    all: bool = False
    limit: float | None = None
    reveal_only: bool = False
    hints: bool = False
    answer: str | None = None


@dataclass
class Sheet(Reading):
    puzzles: Puzzles
    _: KW_ONLY
    format: Literal["html", "latex", "svg"] | None = None
    title: str | None = None
    instructions: str | None = None
    no_name: bool = False
    steps: bool = False
    part: Literal["puzzles", "key", "both"] | None = None
    columns: int | None = None
    zeros: bool | None = None
    no_zeros: bool | None = None
    layout: Literal["auto", "line", "columns"] | None = None
    paper: Literal["a4", "letter"] | None = None


@dataclass(kw_only=True)
class Listing(Always):
    level: Span | None = None
    count: int | None = None


@dataclass
class Generate(Listing):
    kind: str | Sequence[str] | None = None
    _: KW_ONLY
    curriculum: Literal["england", "us", "japan", "china"] | None = None
    year: int | None = None
    age: int | None = None
    table: Span | None = None
    sheets: int | None = None
    digits: Numbers | None = None
    decimals: Numbers | None = None
    max: int | None = None
    size: int | None = None
    signs: str | None = None
    blanks: Span | None = None
    carries: Literal["none", "some", "any"] | None = None
    remainder: bool = False
    like: str | None = None
    seed: int | str | None = None


@dataclass
class Compose(Listing):
    words: Words
    _: KW_ONLY
    terms: Span | None = None
    total: str | None = None
    repeat: bool = False
    base: int | None = None


@dataclass
class Discover(Listing):
    kind: str
    _: KW_ONLY
    digits: Numbers | None = None
    clues: int | None = None
    only: int | None = None
    theme: int | str | None = None

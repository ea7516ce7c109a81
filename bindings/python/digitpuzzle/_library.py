"""Calls into the C library, as its headers declare it. ctypes releases the GIL around each."""
import ctypes
import json
import math
import time
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_size_t, c_uint64, c_void_p
from importlib.resources import files
from typing import Any

Option = str | int | float | bool | Sequence[int] | Sequence[str] | None
OK, END, BAD_INPUT = range(3)
DEFAULT_SECONDS = 10.0
NO_LIMIT = 2 ** 64 - 1

library = ctypes.CDLL(str(files("digitpuzzle") / "libdigitpuzzle.so"))
# Arguments are passed as ctypes values or bytes, so only results other than int need declaring.
for returned, names in [
    (c_void_p, "options_new error_new contest_new draw sheet"),
    (c_void_p, "puzzle_json result_json result_warning error_json grades_json"),
    (c_uint64, "contest_sample"),
    (c_char_p, "version series_note"),
    (c_size_t, "contest_write"),
]:
    for function in names.split():
        getattr(library, f"dpz_{function}").restype = returned


class PuzzleError(ValueError):
    """Bad input. The line and the column count from 1, and are 0 if the fault has no place."""

    def __init__(self, message: str, line: int = 0, column: int = 0, excerpt: str = ""):
        super().__init__(f"line {line}, column {column}: {message}" if line else message)
        self.message, self.line, self.column, self.excerpt = message, line, column, excerpt


def checked(text: object) -> str:
    if isinstance(text, str):
        return text
    advice = "; its text is in .puzzle" if hasattr(text, "puzzle") else ""
    raise TypeError(f"expected a str, not {type(text).__name__}{advice}")


def joined(texts: str | Iterable[str], separator: str) -> str:
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        return checked(texts)
    return separator.join(map(checked, texts))


def encoded(text: str) -> bytes:
    """C would stop at a NUL and never see the rest, so it becomes a character that gets refused."""
    return checked(text).replace("\0", "\ufffd").encode(errors="surrogatepass")


def spelled(value: Option) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(NO_LIMIT if value == math.inf else value)


def seconds_in(limit: Option) -> float:
    if limit is None:
        return DEFAULT_SECONDS
    if isinstance(limit, int | float) and limit >= 0:
        return limit
    raise PuzzleError(f"`time_limit` takes a number of seconds from 0 to math.inf, not {limit!r}")


class Session:
    """One set of options, and what calls under them have taken from the library."""

    def __init__(self, task: str, options: Mapping[str, Option]):
        self.cleanups = ExitStack()
        self.options: dict[str, Option] = {"option_names": "python", "task": task, **options}
        self.seconds = seconds_in(self.options.pop("time_limit", None))
        self.deadline = math.inf
        self.interruption: BaseException | None = None

    def __enter__(self) -> "Session":
        try:
            self.error = self.own(library.dpz_error_new(), "error_free")
            self.settings = self.own(library.dpz_options_new(), "options_free")
            watcher = self.watch()
            next(watcher)
            self.progress = ctypes.CFUNCTYPE(ctypes.c_bool)(watcher.__next__)
            library.dpz_options_on_progress(self.settings, self.progress, None)
            for name, value in self.options.items():
                if value not in (None, [], ()):
                    flag = encoded(name.rstrip("_").replace("_", "-"))
                    self.attempt("options_set", self.settings, flag, encoded(spelled(value)))
        except BaseException:
            self.cleanups.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.cleanups.close()

    def watch(self) -> Generator[bool, None, None]:
        """The progress callback. Python raises KeyboardInterrupt on entering a function, where
        ctypes would swallow it. A generator is entered inside its own `try`."""
        try:
            while True:
                yield time.monotonic() < self.deadline
        except GeneratorExit:
            raise
        except BaseException as interruption:
            self.interruption = interruption
        while True:
            yield False

    def start_clock(self, seconds: float | None = None) -> None:
        self.deadline = time.monotonic() + (self.seconds if seconds is None else seconds)

    def own(self, pointer: int | None, free: str) -> c_void_p:
        if not pointer:
            raise MemoryError
        self.cleanups.callback(getattr(library, f"dpz_{free}"), c_void_p(pointer))
        return c_void_p(pointer)

    def pass_on_interruption(self) -> None:
        if self.interruption:
            raise self.interruption

    def text(self, function: str, *arguments: object) -> str:
        """Calls a function that returns a string for dpz_free."""
        pointer = c_void_p(getattr(library, f"dpz_{function}")(*arguments))
        try:
            self.pass_on_interruption()
            if not pointer:
                raise MemoryError
            return ctypes.string_at(pointer).decode(errors="replace")
        finally:
            library.dpz_free(pointer)

    def fields(self, function: str, *arguments: object) -> Any:
        return json.loads(self.text(function, *arguments))

    def attempt(self, function: str, *arguments: object) -> bool:
        """Calls a function whose last argument is a dpz_error. False stands for DPZ_END."""
        status = getattr(library, f"dpz_{function}")(*arguments, self.error)
        if status == BAD_INPUT:
            raise PuzzleError(**self.fields("error_json", self.error))
        if status not in (OK, END):
            raise MemoryError
        return bool(status == OK)

    def make(self, thing: str, function: str, *arguments: object) -> c_void_p:
        """Likewise, for one that makes a thing. It gives NULL for DPZ_END."""
        made = c_void_p()
        self.start_clock()
        if self.attempt(function, *arguments, byref(made)):
            self.own(made.value, f"{thing}_free")
        self.pass_on_interruption()
        return made

    def parse(self, text: str) -> c_void_p:
        return self.make("puzzle", "parse", encoded(text), self.settings)

    def read(self, text: str) -> list[c_void_p | PuzzleError]:
        data = encoded(text)
        # The reader points into `data`, but it is not used after this call.
        reader = self.make("reader", "reader_new", data, c_size_t(len(data)), self.settings)
        puzzles: list[c_void_p | PuzzleError] = []
        while True:
            try:
                if not (puzzle := self.make("puzzle", "reader_next", reader)):
                    return puzzles
                puzzles.append(puzzle)
            except PuzzleError as error:
                puzzles.append(error)

    def drain(self, series: c_void_p, limit_is_for_each: bool) -> dict[str, Any]:
        puzzles: list[Any] = []
        note = library.dpz_series_note(series)
        found = {"puzzles": puzzles, "note": note and note.decode(errors="replace")}
        end = time.monotonic() + self.seconds
        while True:
            puzzle, result = c_void_p(), c_void_p()
            self.start_clock(None if limit_is_for_each else end - time.monotonic())
            try:
                goes_on = self.attempt("series_next", series, byref(puzzle), byref(result))
                self.pass_on_interruption()
                if not puzzle:
                    return found | {"complete": not goes_on}
                self.start_clock()  # so that the last puzzle too is graded
                puzzles.append(self.fields("result_json", puzzle, result, self.settings))
            finally:
                library.dpz_puzzle_free(puzzle)
                library.dpz_result_free(result)

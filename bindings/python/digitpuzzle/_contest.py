"""UVa 12107: the calls of contest.h."""
import ctypes
import random
from ctypes import Array, byref, c_char_p, c_size_t, c_uint64, c_void_p

from ._library import PuzzleError, Session, encoded, library
from .results import Fault, Grades

CASE_LINE, EMPTY_LINE, END_LINE, BAD_LINE = range(4)
CASE_ROOM = 48
DEFAULT_CASES = 200


def new_solver(session: Session) -> c_void_p:
    return session.own(library.dpz_contest_new(), "contest_free")


def cases_in(text: str) -> "Array[c_uint64]":
    lines = encoded(text).splitlines()
    data = ctypes.create_string_buffer(b"\n".join(lines) + b"\n")
    cursor = c_void_p(ctypes.addressof(data))
    end = c_void_p(ctypes.addressof(data) + len(data) - 1)
    found, case, why = [], c_uint64(), c_char_p()
    for number, line in enumerate(lines, 1):
        kind = library.dpz_contest_parse(byref(cursor), end, byref(case), byref(why))
        if kind == BAD_LINE:
            raise PuzzleError((why.value or b"").decode(), number, 1, line.decode(errors="replace"))
        if kind == END_LINE:
            break
        if kind == CASE_LINE:
            found.append(case.value)
    return (c_uint64 * len(found))(*found)


def written(patterns: "Array[c_uint64]", first_number: int) -> str:
    text = ctypes.create_string_buffer(CASE_ROOM * len(patterns))
    count = c_size_t(len(patterns))
    length = library.dpz_contest_write(patterns, count, c_uint64(first_number), text)
    return text.raw[:length].decode()


def contest(text: str) -> str:
    """The judge's output for UVa 12107 input."""
    with Session("read", {}) as session:
        patterns = cases_in(text)
        library.dpz_contest_solve(new_solver(session), patterns, c_size_t(len(patterns)))
        return written(patterns, 1)


def cases(count: int = DEFAULT_CASES, *, seed: int | None = None) -> str:
    """Contest input that breaks weak solutions. Without a `seed`, each call gives other cases."""
    seed = random.getrandbits(64) if seed is None else seed
    for name, value in ("count", count), ("seed", seed):
        if not isinstance(value, int) or not 0 <= value < 2 ** 64:
            raise PuzzleError(f"`{name}` takes a whole number from 0, not {value!r}")
    with Session("read", {}) as session:
        solver = new_solver(session)
        patterns = (c_uint64 * count)()
        for index in range(count):
            patterns[index] = library.dpz_contest_sample(solver, c_uint64(seed), c_uint64(index))
        return written(patterns, 0) + "0\n"


def grade(input: str, output: str, *, lang: str | None = None) -> Grades:
    """Says why each wrong answer in a program's `output` for this contest `input` is wrong."""
    with Session("grade", {"lang": lang}) as session:
        patterns = cases_in(input)
        fields = session.fields("grades_json", new_solver(session), patterns,
                                c_size_t(len(patterns)), encoded(output), session.settings)
        return Grades(faults=[Fault(**fault) for fault in fields.pop("faults")], **fields)

"""The calls of contest.h."""
import ctypes
from ctypes import byref, c_char_p, c_size_t, c_uint64, c_void_p

from ._library import PuzzleError, Session, encoded, library


def answer_contest(session: Session, text: str) -> str:
    case_line, _, end_line, bad_line = range(4)
    case_room = 48
    lines = encoded(text).splitlines()
    data = ctypes.create_string_buffer(b"\n".join(lines) + b"\n")
    cursor = c_void_p(ctypes.addressof(data))
    end = c_void_p(ctypes.addressof(data) + len(data) - 1)
    cases, why, count = (c_uint64 * len(lines))(), c_char_p(), 0
    for number, line in enumerate(lines, 1):
        place = byref(cases, count * ctypes.sizeof(c_uint64))
        kind = library.dpz_contest_parse(byref(cursor), end, place, byref(why))
        if kind == bad_line:
            raise PuzzleError((why.value or b"").decode(), number, 1, line.decode(errors="replace"))
        if kind == end_line:
            break
        count += kind == case_line
    solver = session.own(library.dpz_contest_new(), "contest_free")
    library.dpz_contest_solve(solver, cases, c_size_t(count))
    output = ctypes.create_string_buffer(case_room * count)
    length = library.dpz_contest_write(cases, c_size_t(count), c_uint64(1), output)
    return output.raw[:length].decode()
